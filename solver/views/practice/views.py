"""The practice page, and the link that challenges a friend to the same word."""

from dataclasses import replace

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect, trigger_client_event

from solver.engine.types import InputError
from solver.game import stored
from solver.game.rows import new_key
from solver.links.challenge import read_challenge
from solver.links.link import read_link
from solver.players import session
from solver.players.saving import save_practice
from solver.practice.game import Practice, can_be_hidden
from solver.practice.screen import PracticeScreen
from solver.runtime import lexicons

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


class TurnForm(forms.Form):
    turn = forms.IntegerField()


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
        return show(request, before)
    if not (form := PressForm(request.POST)).is_valid():
        raise InputError(DAMAGED)
    press, name, turn = (form.cleaned_data[field] for field in ("press", "game", "turn"))
    screen = save_practice(request.player, before, before.pressed(press, name, turn), request.today)
    if not request.htmx:
        return show(request, screen) if screen.error or screen.typed else redirect("practice")
    # The field is never replaced, so a page that needs another, or none, is loaded afresh.
    if screen.practice.over or before.practice.over or name != screen.practice.game.id:
        return HttpResponseClientRedirect(reverse("practice"))
    response = show(request, screen)
    return response if screen.typed else trigger_client_event(response, "played")


def show(request: Request, screen: PracticeScreen) -> HttpResponse:
    context = {"page": PracticePage(request, screen)}
    return render_words(request, "practice/page.html", context, screen.lexicon.spelling)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def challenge(request: Request, token: str) -> HttpResponse:
    game, word = read_challenge(token)
    if not (listing := lexicons.published().get(game.word_list)):
        raise lexicons.UnknownListError("This challenge needs a word list that this site lacks.")
    if not can_be_hidden(word, lexicons.load(listing)):
        raise InputError("The word list has changed, and no longer has this challenge's word.")
    before = saved_practice(request)
    own = before.practice
    is_taken_up = (own.game.word_list, own.word) == (game.word_list, word)
    # A game in play stays quiet about a match, or a made-up link could test for its word.
    if is_taken_up and (own.challenge or own.over):
        return redirect("practice")
    if request.method == "POST":
        return _take_up(request, Practice(replace(game, id=new_key()), word, challenge=True))
    context = {"listing": listing, "rules": game.rules, "replaces": own.game.rows and not own.over}
    return render(request, "practice/challenge.html", context)


@require_POST
def try_again(request: Request, token: str) -> HttpResponse:
    """Open practice at a turn of the finished game that a review's link holds."""
    link = read_link(token)
    if not (form := TurnForm(request.POST)).is_valid() or not link.game.boards.only:
        raise InputError(DAMAGED)
    if not (listing := lexicons.published().get(link.game.word_list)):
        raise lexicons.UnknownListError("This game needs a word list that this site lacks.")
    lexicon = lexicons.load(listing)
    return _take_up(request, Practice.second_try(link, form.cleaned_data["turn"], lexicon))


def _take_up(request: Request, practice: Practice) -> HttpResponse:
    before = saved_practice(request)
    screen = save_practice(request.player, before, before.taking_up(practice), request.today)
    return show(request, screen) if screen.error else redirect("practice")
