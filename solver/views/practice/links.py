"""The two links that bring a game to practice: a friend's challenge, and a second try."""

from dataclasses import replace

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from solver.engine.boards import Boards
from solver.engine.types import InputError
from solver.game.rows import new_key
from solver.language import gettext
from solver.links.challenge import read_challenge
from solver.links.link import read_link
from solver.models import KeptGame
from solver.players.saving import save_practice
from solver.practice.game import Practice, can_be_hidden
from solver.runtime import lexicons
from solver.sentences import practice as sentences

from ..coach.review import listing_of
from ..support.request import Request, page_or_form
from ..support.spelled import render_words
from .views import DAMAGED, saved_practice, show


class TurnForm(forms.Form):
    turn = forms.IntegerField()


@page_or_form
@never_cache
def challenge(request: Request, token: str) -> HttpResponse:
    game, words, rival = read_challenge(token)
    listing = listing_of(game)
    lexicon = lexicons.load(listing)
    if not all(can_be_hidden(word, lexicon) for word in words):
        raise InputError(
            gettext("The word list has changed, and no longer has this challenge's word.")
        )
    own = saved_practice(request).practice
    # Any other game in play stays quiet about a match, or a made-up link could test for its word.
    taken_up = Practice(replace(game, id=new_key()), words, challenge=True, rival=rival)
    if taken_up.is_the_same_challenge(own) and not own.over:
        return redirect("practice")
    if request.method == "POST":
        if _played_before(request, words):  # They know the word, so there is nobody to beat.
            taken_up = replace(taken_up, rival=None, retried_from=game.rules.given)
        return _take_up(request, taken_up)
    context = {
        "listing": listing,
        "game": game,
        "rules": game.rules,
        "rival": rival,
        "played": _played_before(request, words),
        "will_wait": own.is_under_way,
        "say": sentences,
    }
    return render_words(request, "practice/challenge.html", context, lexicon.spelling)


def try_again(request: Request, token: str) -> HttpResponse:
    """Open practice at a turn of the finished game that a review's link holds."""
    if request.method != "POST":
        return redirect("review", token)
    link = read_link(token)
    if not (form := TurnForm(request.POST)).is_valid():
        raise InputError(DAMAGED)
    lexicon = lexicons.load(listing_of(link.game))
    return _take_up(request, Practice.second_try(link, form.cleaned_data["turn"], lexicon))


def _played_before(request: Request, words: tuple[str, ...]) -> Boards | None:
    """The player's own practice game for these words, to set beside a friend's answer to it."""
    own = request.player.games.filter(answer=" ".join(words), source=KeptGame.Source.PRACTICE)
    return read_link(kept.link).game.boards if (kept := own.first()) else None


def _take_up(request: Request, practice: Practice) -> HttpResponse:
    before = saved_practice(request)
    screen = save_practice(request.device, before, before.taking_up(practice), request.today)
    return show(request, screen) if screen.error else redirect("practice")
