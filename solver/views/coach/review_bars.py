"""The picture of a reviewed row: what its guess left, above what the best play would have."""

from typing import NamedTuple

from solver.engine.analysis.rating import Play
from solver.engine.analysis.review import Turn, WordsLeft
from solver.engine.board import Clue
from solver.sentences.review import has_rival


class Bar(NamedTuple):
    """Lengths are out of 100."""

    word: str
    label: str
    length: float
    usual: float  # It leaves this much on average, so the gap to its length is luck.
    is_best: bool


def bars(turn: Turn) -> list[Bar]:
    """A winning guess that was the best play has no picture: it would be one empty bar."""
    rating = turn.rating
    outcomes = [(rating.own, turn.clue, turn.after)]
    if has_rival(turn):
        outcomes.append((rating.best, turn.best_clue, turn.after_best))
    elif turn.clue.won:
        return []
    longest = max(
        max(_size(turn, clue, left), play.split.expected_left, 1) for play, clue, left in outcomes
    )
    return [_bar(turn, *outcome, scale=100 / longest) for outcome in outcomes]


def _bar(turn: Turn, play: Play, clue: Clue, left: WordsLeft, scale: float) -> Bar:
    size = _size(turn, clue, left)
    label = "wins" if clue.won else f"{left.count:,} {'left' if size else 'rare'}"
    # An empty bar for rare words is no stroke of luck, so it is set beside no average.
    usual = scale * play.split.expected_left if size or clue.won else 0
    is_best = play.word == turn.rating.best.word
    return Bar(play.word, label, round(scale * size, 1), round(usual, 1), is_best)


def _size(turn: Turn, clue: Clue, left: WordsLeft) -> int:
    """Count only the words that were in the running before the guess, as its average does."""
    if clue.won:
        return 0
    return left.likely_count if turn.before.likely_count else left.rare_count
