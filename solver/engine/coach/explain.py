"""What a guess would do to the remaining words."""

from dataclasses import dataclass

import numpy as np

from ..board import Row
from ..patterns import to_colours
from ..position import Position
from ..types import Floats, Indices


@dataclass(frozen=True)
class Group:
    row: Row
    ranks: Indices  # its words' places in the position's `remaining`
    chance: float
    doubt: float  # the bits still unknown within it

    @property
    def left(self) -> int:
        return 0 if self.row.won else len(self.ranks)


@dataclass(frozen=True)
class Explanation:
    guess: str
    groups: tuple[Group, ...]  # likeliest first

    @property
    def bits(self) -> float:
        return _entropy(np.array([group.chance for group in self.groups]))

    @property
    def chance_to_win(self) -> float:
        return sum(group.chance for group in self.groups if group.row.won)

    @property
    def expected_left(self) -> float:
        return sum(group.chance * group.left for group in self.groups)

    @property
    def most_left(self) -> int:
        return max(group.left for group in self.groups)

    def luck(self, row: Row) -> float:
        """The chance of a worse outcome than this one, and half that of one as good, of 100."""
        badness = {g.row: -1 if g.row.won else round(g.doubt, 9) for g in self.groups}
        worse = sum(g.chance for g in self.groups if badness[g.row] > badness[row])
        alike = sum(g.chance for g in self.groups if badness[g.row] == badness[row])
        return 100 * (worse + alike / 2)


def explain(position: Position, guess: str) -> Explanation:
    patterns = position.lexicon.patterns(guess, position.remaining)
    order = np.argsort(patterns, kind="stable").astype(np.int32)
    groups = []
    for ranks in np.split(order, np.flatnonzero(np.diff(patterns[order])) + 1):
        chances, row = (
            position.chances[ranks],
            Row(guess, to_colours(patterns[ranks[0]], len(guess))),
        )
        groups.append(Group(row, ranks, float(chances.sum()), _entropy(chances / chances.sum())))
    return Explanation(guess, tuple(sorted(groups, key=lambda group: -group.chance)))


def letter_chances(position: Position) -> tuple[Floats, Floats]:
    """For each letter: the chance that the answer has it in each place, and has it at all."""
    alphabet, words, chances = position.lexicon.alphabet, position.remaining, position.chances
    by_place = [
        np.bincount(letters, chances, len(alphabet.letters))
        for letters in alphabet.spelled[words].T
    ]
    return np.array(by_place, float).T, (alphabet.places[:, words] > 0) @ chances


def _entropy(chances: Floats) -> float:
    return abs(float(chances @ np.log2(chances)))
