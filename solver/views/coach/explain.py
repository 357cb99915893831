"""Any guess, explained."""

from typing import Any, NamedTuple
from urllib.parse import quote

import numpy as np
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from solver.api.query import AdviceForm
from solver.engine.advice import Advice
from solver.engine.analysis.effect import effects
from solver.engine.analysis.explain import Explanation, Group, explain, letter_chances
from solver.engine.analysis.rating import Split
from solver.engine.hard import breaches
from solver.engine.position import Position, Vocabulary
from solver.engine.search.planner import Plan
from solver.engine.types import InputError
from solver.language import gettext
from solver.sentences.boards import for_boards_to_come, what_it_does_for_all
from solver.sentences.explain import how_it_stands, what_it_does
from solver.wordlists import coverage

from ..support.query import advice_for
from ..support.spelled import render_words
from .idea import rating_if_ready

HOT = 0.2  # A letter at least this likely in a place is highlighted.


class Bar(NamedTuple):
    """A group. Its rare words stand apart, since the figures above leave them out."""

    group: Group
    length: int  # from 1 to 100
    words: list[str]
    rare: list[str]

    @classmethod
    def of(cls, group: Group, explanation: Explanation, position: Position) -> "Bar":
        counted = np.isin(group.ranks, position.in_the_running)
        return cls(
            group,
            1 + round(99 * group.chance / explanation.groups[0].chance),
            [word.word for word in position.words(group.ranks[counted])],
            [word.word for word in position.words(group.ranks[~counted])],
        )


@require_safe
def explain_guess(request: HttpRequest) -> HttpResponse:
    query = request.GET.copy()
    typed = query.pop("word", [""])[-1]
    query.setdefault("vocabulary", Vocabulary.FAMILIAR)
    advice = advice_for(AdviceForm(query))
    if not advice.playable:
        raise InputError(gettext("There is nothing to explain: the game is over, or no word fits."))
    position, lexicon = advice.position, advice.lexicon
    typed = typed or (advice.best.word if advice.best else "")
    suggested = [suggestion.word for suggestion in advice.ranking.suggestions]
    context = {
        "position": position,
        "typed": typed,
        "query": query,
        "suggested": [(word, f"{query.urlencode()}&word={quote(word)}") for word in suggested],
        "letters": _letters(position) if advice.alone else [],
        "hot": HOT,
        "history": coverage.behind(position.prior, lexicon.model),
    }
    try:
        guess = lexicon.spelling.typed_word(typed, lexicon.length)
        context |= _explained(advice, guess) if advice.alone else _by_board(advice, guess)
    except InputError as error:
        context["error"] = str(error)
    return render_words(request, "coach/explain.html", context, lexicon.spelling)


def _explained(advice: Advice, guess: str) -> dict[str, Any]:
    position = advice.position
    explanation, rating = explain(position, guess), rating_if_ready(position, guess)
    breach = next(breaches(position.board, guess, position.lexicon.spelling), "")
    return {
        "guess": guess,
        "answer": f"{what_it_does(position, guess)} {how_it_stands(advice, guess, rating)}",
        "explanation": explanation,
        "bars": [Bar.of(group, explanation, position) for group in explanation.groups],
        "split": Split.of(position, guess),
        "rating": rating,
        "unlisted": guess not in position.lexicon.index,
        "breach": breach if position.hard else "",
    }


def _by_board(advice: Advice, guess: str) -> dict[str, Any]:
    does, capitals = effects(advice, guess), advice.lexicon.spelling.capitals
    unseen = len(advice.boards.unseen)
    answer = [what_it_does_for_all(capitals(guess), does, unseen)]
    if unseen:
        is_planned = isinstance(advice.best, Plan) and advice.best.word == guess
        answer.append(for_boards_to_come(unseen, is_planned))
    if advice.best and advice.best.word != guess:
        # Translators: the card is the box with the site's suggestion.
        answer.append(gettext("The card shows %(word)s.", word=capitals(advice.best.word)))
    return {
        "guess": guess,
        "answer": " ".join(answer),
        "by_board": [
            (effect.board, what_it_does(position, guess, ends_game=False))
            for effect, position in zip(does, advice.open, strict=True)
        ],
        "unlisted": guess not in advice.lexicon.index,
    }


def _letters(position: Position) -> list[tuple[str, float, list[float]]]:
    by_place, anywhere = letter_chances(position)
    letters = position.lexicon.alphabet.letters
    likeliest = np.argsort(-anywhere, kind="stable")
    return [(letters[n], anywhere[n], by_place[n].tolist()) for n in likeliest if anywhere[n]]
