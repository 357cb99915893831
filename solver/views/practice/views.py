"""The practice page."""

from dataclasses import replace

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRedirect

from solver.engine.games import named
from solver.engine.types import InputError
from solver.game import stored
from solver.game.game import CUSTOM
from solver.game.history import Move
from solver.language import gettext_lazy
from solver.players import keeping, session
from solver.players.saving import save, save_practice
from solver.practice.screen import Picked, PracticeScreen
from solver.sentences import practice as sentences

from ..board.waiting import wait_for_first_game
from ..support.request import Request, page_or_form, playing, saved_screen
from ..support.spelled import render_words
from .page import PracticePage

LONGEST_TYPED = 40
DAMAGED = gettext_lazy("That request was damaged, so nothing changed.")


class PressForm(forms.Form):
    """What the player pressed, and which game the page was showing, with how many rows."""

    press = forms.CharField(required=False, max_length=20, empty_value="add")
    game = forms.RegexField(rf"^{stored.KEY.pattern}\Z")
    turn = forms.IntegerField(min_value=0)


def saved_practice(request: Request) -> PracticeScreen:
    """Return the page as it is stored, with whatever has been typed into it."""
    _, solver = saved_screen(request)
    screen = PracticeScreen.of(session.read_practice(request.device), solver)
    return replace(screen, typed=request.POST.get("guess", "")[:LONGEST_TYPED])


@page_or_form
@never_cache
def practice(request: Request) -> HttpResponse:
    if request.method != "POST":
        picked = request.GET.get("game")
        return _pick(request, picked) if picked else _open(request)
    before = saved_practice(request)
    if not (form := PressForm(request.POST)).is_valid():
        raise InputError(DAMAGED)
    press, name, turn = (form.cleaned_data[field] for field in ("press", "game", "turn"))
    if press == "sync":  # This is the picker's button.
        return _pick(request, request.POST.get("chosen_game", ""))
    if not before.practice.words:
        before = replace(before, played=keeping.answers(request.player))
    screen = save_practice(request.device, before, before.pressed(press, name, turn), request.today)
    if not request.htmx:
        return show(request, screen) if screen.error or screen.typed else redirect("practice")
    # The keys are never replaced, so a page that needs others, or none, is loaded afresh.
    if screen.practice.over or before.practice.over or name != screen.practice.game.id:
        return HttpResponseClientRedirect(reverse("practice"))
    return show(request, screen, has_new_row=screen.practice.boards != before.practice.boards)


def _open(request: Request) -> HttpResponse:
    """A game with given rows cannot be shown until its words are hidden, and so stored."""
    has_a_game = session.read_practice(request.device).practice  # A link may have brought one.
    if not has_a_game and (waiting := wait_for_first_game(request)):
        return waiting
    screen = saved_practice(request)
    if screen.practice.game.lacks_given_rows:
        dealt = replace(screen, played=keeping.answers(request.player)).dealt()
        screen = save_practice(request.device, screen, dealt, request.today)
    return show(request, screen, has_new_row=True)


def _pick(request: Request, name: str) -> HttpResponse:
    """The choice is Solve's too, unless that has a game in play. Neither page loses a game."""
    saved, solver = saved_screen(request)
    is_in_play = bool(solver.game.rows) and not solver.game.over
    if name == CUSTOM:
        chosen = (
            solver if is_in_play else solver.after(Move.GAME, replace(solver.game, custom=True))
        )
    else:
        chosen = playing(solver, named(name))
    before = saved_practice(request)
    picked = Picked(name, solver.game.id) if is_in_play else None
    screen = replace(before.turning_to(chosen.game), picked=picked)
    screen = save_practice(request.device, before, screen, request.today)
    if screen.error:
        return show(request, screen)
    if not is_in_play:
        save(request.device, saved, chosen)
    return redirect("practice")


def show(request: Request, screen: PracticeScreen, *, has_new_row: bool = False) -> HttpResponse:
    context = {"page": PracticePage(request, screen), "flips": has_new_row, "say": sentences}
    return render_words(request, "practice/page.html", context, screen.lexicon.spelling)
