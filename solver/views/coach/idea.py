"""The verdict on a word that a player has in mind."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from solver.api.query import AdviceForm
from solver.engine.advice import Advice, NotNowError
from solver.engine.analysis.effect import effects
from solver.engine.analysis.rating import Rating
from solver.engine.position import Position
from solver.engine.types import InputError
from solver.language import gettext
from solver.runtime import coach
from solver.sentences.boards import what_it_does_for_all
from solver.sentences.hints import idea_verdict, unlisted

from ..support.query import PAGE_PATIENCE, advice_for


@require_safe
def idea(request: HttpRequest) -> HttpResponse:
    verdict = verdict_on(advice_for(AdviceForm(request.GET)), request.GET.get("idea", ""))
    return render(request, "board/hints.html", {"verdict": verdict})


def verdict_on(advice: Advice, typed: str) -> str:
    if not advice.playable:
        return gettext("There is nothing to rate: the game is over, or no word fits.")
    position = advice.position
    lexicon = position.lexicon
    try:
        word = lexicon.spelling.typed_word(typed, lexicon.length)
    except InputError as error:
        return str(error)
    if not advice.alone:
        name, unseen = lexicon.spelling.capitals(word), len(advice.boards.unseen)
        does = what_it_does_for_all(name, effects(advice, word), unseen)
        return does if word in lexicon.index else f"{does} {unlisted()}"
    return idea_verdict(position, word, rating_if_ready(position, word))


def rating_if_ready(position: Position, word: str) -> Rating | None:
    with suppress(NotNowError):
        return coach.rating([position], word, PAGE_PATIENCE)
    return None
