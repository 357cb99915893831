"""The practice page."""

from dataclasses import replace

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from solver.engine.types import InputError
from solver.game import stored
from solver.players import keeping, session
from solver.players.saving import save_practice
from solver.practice.screen import PracticeScreen
from solver.sentences import practice as sentences

from ..support.request import Request, saved_screen
from ..support.spelled import render_words
from .page import PracticePage

LONGEST_TYPED = 40
DAMAGED = "That request was damaged, so nothing changed."


class PressForm(forms.Form):
    """What the player pressed, and which game the page was showing, with how many rows."""

    press = forms.CharField(required=False, max_length=20, empty_value="add")
    game = forms.RegexField(rf"^{stored.KEY.pattern}\Z")
    turn = forms.IntegerField(min_value=0)


def saved_practice(request: Request) -> PracticeScreen:
    """Return the page as it is stored, with whatever has been typed into it."""
    _, solver = saved_screen(request)
    screen = PracticeScreen.of(session.read_practice(request.player), solver)
    return replace(screen, typed=request.POST.get("guess", "")[:LONGEST_TYPED])


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def practice(request: Request) -> HttpResponse:
    before = saved_practice(request)
    if request.method != "POST":
        return show(request, before, has_new_row=True)
    if not (form := PressForm(request.POST)).is_valid():
        raise InputError(DAMAGED)
    press, name, turn = (form.cleaned_data[field] for field in ("press", "game", "turn"))
    if not before.practice.word:
        before = replace(before, played=keeping.answers(request.player))
    screen = save_practice(request.player, before, before.pressed(press, name, turn), request.today)
    if not request.htmx:
        return show(request, screen) if screen.error or screen.typed else redirect("practice")
    # The keys are never replaced, so a page that needs others, or none, is loaded afresh.
    if screen.practice.over or before.practice.over or name != screen.practice.game.id:
        return HttpResponseClientRedirect(reverse("practice"))
    return show(request, screen, has_new_row=screen.practice.board != before.practice.board)


def show(request: Request, screen: PracticeScreen, *, has_new_row: bool = False) -> HttpResponse:
    context = {"page": PracticePage(request, screen), "flips": has_new_row, "say": sentences}
    return render_words(request, "practice/page.html", context, screen.lexicon.spelling)
