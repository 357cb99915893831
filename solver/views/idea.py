"""The verdict on a word that a player has in mind."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from solver.coaching.hints import idea_verdict
from solver.engine.advice import NotNowError
from solver.engine.coach.rating import Rating
from solver.engine.position import Position
from solver.engine.spelling import check_letters
from solver.engine.types import InputError
from solver.play.forms import AdviceForm
from solver.runtime import coach

from .query import PAGE_PATIENCE, advice_for


@require_safe
def idea(request: HttpRequest) -> HttpResponse:
    position = advice_for(AdviceForm(request.GET)).position
    verdict = verdict_on(position, request.GET.get("idea", ""))
    return render(request, "play/hints.html", {"verdict": verdict})


def verdict_on(position: Position, typed: str) -> str:
    lexicon = position.lexicon
    if not position.playable:
        return "There is nothing to rate: the game is over, or no word fits."
    try:
        word = check_letters(lexicon.spelling.clean(typed), lexicon.length)
    except InputError as error:
        return str(error)
    return idea_verdict(position, word, rating_if_ready(position, word))


def rating_if_ready(position: Position, word: str) -> Rating | None:
    with suppress(NotNowError):
        return coach.rating(position, word, PAGE_PATIENCE)
    return None
