"""Any guess, explained."""

from contextlib import suppress
from typing import Any
from urllib.parse import quote

import numpy as np
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from solver.engine.advice import Advice, NotNowError
from solver.engine.coach.explain import Explanation, Group, explain, letter_chances
from solver.engine.hard import breaches
from solver.engine.position import Position, Vocabulary
from solver.engine.search.planner import Plan
from solver.engine.search.plans import plan_after, plan_name
from solver.engine.spelling import capitals, check_letters
from solver.engine.types import InputError
from solver.play.forms import AdviceForm
from solver.runtime import searches

from .query import PAGE_PATIENCE, advice_for

HOT = 0.2  # A letter at least this likely in a place is highlighted.


@require_safe
def explain_guess(request: HttpRequest) -> HttpResponse:
    query = request.GET.copy()
    typed = query.pop("word", [""])[-1]
    query.pop("strategy", None)  # The comparison is always with the best play.
    advice = advice_for(AdviceForm({"vocabulary": Vocabulary.FAMILIAR, **query.dict()}))
    position, lexicon = advice.position, advice.position.lexicon
    if not position.playable:
        raise InputError("There is nothing to explain: the game is over, or no word fits.")
    typed = typed or (advice.best.word if advice.best else "")
    suggested = [suggestion.word for suggestion in advice.ranking.suggestions]
    context = {
        "position": position,
        "best": advice.best if isinstance(advice.best, Plan) else None,
        "typed": typed,
        "query": query,
        "suggested": [(word, f"{query.urlencode()}&word={quote(word)}") for word in suggested],
        "letters": _letters(position),
        "hot": HOT,
    }
    try:
        context |= _explained(advice, check_letters(lexicon.spelling.clean(typed), lexicon.length))
    except InputError as error:
        context["error"] = str(error)
    return render(request, "explain.html", context)


def _explained(advice: Advice, guess: str) -> dict[str, Any]:
    position = advice.position
    explanation = explain(position, guess)
    return {
        "explanation": explanation,
        "groups": _groups(explanation, position),
        "plan": _plan(advice, guess),
        "unlisted": guess not in position.lexicon.index,
        "breach": next(breaches(position.board, guess), "") if position.hard else "",
    }


def _groups(explanation: Explanation, position: Position) -> list[tuple[Group, int, str]]:
    """Each group, with the length of its bar, from 1 to 100, and its words."""
    groups = []
    for group in explanation.groups:
        bar = 1 + round(99 * group.chance / explanation.groups[0].chance)
        words = ", ".join(word.word for word in position.words(group.ranks))
        groups.append((group, bar, capitals(words)))
    return groups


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
