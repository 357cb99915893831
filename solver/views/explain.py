"""Any guess, explained."""

from contextlib import suppress
from typing import Any

import numpy as np
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from solver.engine.advice import Advice, NotNowError
from solver.engine.coach.explain import explain, letter_chances
from solver.engine.hard import breaches
from solver.engine.position import Position
from solver.engine.search.planner import Plan
from solver.engine.search.plans import plan_after, plan_name
from solver.engine.spelling import capitals, check_letters
from solver.engine.types import InputError
from solver.play.forms import AdviceForm
from solver.runtime import searches

from .query import PAGE_PATIENCE, advice_for


@require_safe
def explain_guess(request: HttpRequest) -> HttpResponse:
    query = request.GET.copy()
    typed = query.pop("word", [""])[-1]
    query.pop("strategy", None)  # the comparison is always with the best play
    advice = advice_for(AdviceForm(query))
    position, lexicon = advice.position, advice.position.lexicon
    if not position.playable:
        raise InputError("There is nothing to explain: the game is over, or no word fits.")
    typed = typed or (advice.best.word if advice.best else "")
    context = {
        "advice": advice,
        "position": position,
        "typed": typed,
        "query": query,
        "letters": _letters(position),
    }
    try:
        context |= _explained(advice, check_letters(lexicon.spelling.clean(typed), lexicon.length))
    except InputError as error:
        context["error"] = str(error)
    return render(request, "explain.html", context)


def _explained(advice: Advice, guess: str) -> dict[str, Any]:
    position = advice.position
    explanation, words = explain(position, guess), position.lexicon.words
    return {
        "explanation": explanation,
        "groups": [
            (group, capitals(", ".join(words[n] for n in position.remaining[group.ranks].tolist())))
            for group in explanation.groups
        ],
        "plan": _plan(advice, guess),
        "unlisted": guess not in position.lexicon.index,
        "breach": next(breaches(position.board, guess), "") if position.hard else "",
    }


def _plan(advice: Advice, guess: str) -> Plan | None:
    position = advice.position
    if isinstance(advice.best, Plan) and advice.best.word == guess:
        return advice.best
    with suppress(NotNowError):
        name = plan_name(position, guess)
        return searches.cached(name, position, lambda: plan_after(position, guess), PAGE_PATIENCE)
    return None


def _letters(position: Position) -> list[tuple[str, float, list[float]]]:
    by_place, anywhere = letter_chances(position)
    letters = position.lexicon.alphabet.letters
    likeliest = np.argsort(-anywhere, kind="stable")
    return [(letters[n], anywhere[n], by_place[n].tolist()) for n in likeliest if anywhere[n]]
