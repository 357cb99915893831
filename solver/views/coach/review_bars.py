"""The picture of a reviewed row: what its guess left, above what the best play would have."""

from typing import NamedTuple

from solver.engine.analysis.rating import Play
from solver.engine.analysis.review import Outcome, Turn, WordsLeft
from solver.engine.board import Clue
from solver.language import npgettext, pgettext
from solver.sentences.review import has_rival


class Bar(NamedTuple):
    """Lengths are out of 100."""

    word: str
    label: str
    length: float
    usual: float  # It leaves this much on average, so the gap to its length is luck.
    is_best: bool


class _Result(NamedTuple):
    """What one word did on one board."""

    play: Play
    clue: Clue
    left: WordsLeft
    size: int  # It counts only words that were in the running before, as the play's average does.

    @classmethod
    def of(cls, outcome: Outcome, play: Play, clue: Clue, left: WordsLeft) -> "_Result":
        size = left.likely_count if outcome.before.likely_count else left.rare_count
        return cls(play, clue, left, 0 if clue.won else size)


def bars(turn: Turn) -> list[Bar]:
    """A winning guess that was the best play has no picture: it would be one empty bar."""
    words = [[_Result.of(o, o.rating.own, o.clue, o.after) for o in turn.outcomes]]
    if has_rival(turn):
        words += [[_Result.of(o, o.rating.best, o.best_clue, o.after_best) for o in turn.outcomes]]
    elif len(turn.solved) == len(turn.outcomes):
        return []
    longest = max(max(_size(results), _usual(results), 1) for results in words)
    return [_bar(turn, results, scale=100 / longest) for results in words]


def _bar(turn: Turn, results: list[_Result], scale: float) -> Bar:
    word, size = results[0].play.word, _size(results)
    left = sum(result.left.count for result in results if not result.clue.won)
    label = _label(turn, left, are_rare=not size)
    # An empty bar for rare words is no stroke of luck, so it is set beside no average.
    # Nor is a sum over several boards, where one large board would hide the others' luck.
    usual = scale * _usual(results) if len(results) == 1 and (size or not left) else 0
    return Bar(word, label, round(scale * size, 1), round(usual, 1), word == turn.rating.best.word)


def _label(turn: Turn, left: int, are_rare: bool) -> str:
    if left and are_rare:
        # Translators: so many rare words are left. Room is tight.
        return npgettext("beside a bar", "%(count)s rare", "%(count)s rare", left)
    if left:
        return words_left(left)
    if turn.alone:
        # Translators: the guess wins the game. Room is tight.
        return pgettext("beside a bar", "wins")
    # Translators: the guess solves a board. Room is tight.
    return pgettext("beside a bar", "solves")


def words_left(count: int) -> str:
    # Translators: so many words still fit after a guess. Room is tight.
    return npgettext("words", "%(count)s left", "%(count)s left", count)


def _size(results: list[_Result]) -> int:
    return sum(result.size for result in results)


def _usual(results: list[_Result]) -> float:
    return sum(result.play.split.expected_left for result in results)
