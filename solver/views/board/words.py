"""The words that fit: the likeliest few, and more when they are asked for."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from solver.api.query import AdviceForm
from solver.engine.position import Position, Word

from ..support.query import advice_for
from ..support.spelled import render_words

KINDS = ("likely", "rare")
A_LINE = 3
AT_FIRST = 3 * A_LINE
AT_FIRST_OF_SEVERAL = A_LINE
AT_A_TIME = 48


@dataclass(frozen=True)
class WordRun:
    """A run of the likely words, or of the rare ones."""

    kind: str
    label: str  # This is the board's number, if the game has several.
    total: int
    start: int
    words: list[Word]
    playable: bool
    needs_heading: bool  # It starts the rare words, below likely ones.

    @property
    def stop(self) -> int:
        return self.start + len(self.words)


def word_run(position: Position, kind: str, asked: Mapping[str, Any], label: str) -> WordRun:
    """`asked[kind]` is where a further run starts. Unasked, rare words wait behind likely ones."""
    ranks = position.ranks(rare=kind == "rare")
    if kind in asked:
        start, count = _start(asked[kind], len(ranks)), AT_A_TIME
    else:
        at_first = AT_FIRST_OF_SEVERAL if label else AT_FIRST
        if len(ranks) <= at_first + A_LINE:  # A link to more would take as much room as they do.
            at_first = len(ranks)
        start, count = 0, 0 if kind == "rare" and position.likely else at_first
    words = position.words(ranks[start : start + count])
    needs_heading = kind == "rare" and not start and bool(words and position.likely)
    return WordRun(kind, label, len(ranks), start, words, position.playable, needs_heading)


def _start(text: str, total: int) -> int:
    try:
        start = int(text)
    except ValueError:
        return 0
    return start if 0 <= start < total else 0


@require_safe
def words(request: HttpRequest) -> HttpResponse:
    advice, query = advice_for(AdviceForm(request.GET)), request.GET.copy()
    labelled = {str(number): each for number, each in enumerate(advice.each, 1)}
    position = labelled.get(query.get("board", ""), advice.position)
    kind = "rare" if query.pop("rare", None) else "likely"
    query.pop("likely", None)
    run = word_run(position, kind, request.GET, query.get("board", "")[:1])
    context = {"run": run, "query": query.urlencode()}
    return render_words(request, "board/words.html", context, position.lexicon.spelling)
