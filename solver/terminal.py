"""Advice as lines of text."""

from collections.abc import Iterator

from .engine.advice import Advice
from .engine.spelling import capitals
from .templatetags.wordle import counted, percent

WORDS_SHOWN = 10


def describe(advice: Advice) -> Iterator[str]:
    position = advice.position
    if position.board.won:
        yield "Solved."
        return
    if position.dead_row:
        yield f"No word fits. A tile in row {position.dead_row} is probably the wrong colour."
        return
    words = [f"{capitals(w.word)} {percent(w.chance)}" for w in position.words(slice(WORDS_SHOWN))]
    yield f"{counted(len(position.remaining), 'word')} left: {', '.join(words)}"
    for suggestion in advice.ranking.suggestions:
        mark = "" if suggestion.possible else "  cannot be the answer"
        yield f"  {capitals(suggestion.word)}  {suggestion.bits:.2f} bits{mark}"
