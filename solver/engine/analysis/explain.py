"""What a guess would do to the remaining words."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..board import Clue
from ..patterns import to_colours
from ..position import Position
from ..types import Floats, Indices

STEPS_IN_A_BIT = 20  # Outcomes on several boards are added up to this precision.


@dataclass(frozen=True)
class Group:
    """The remaining words that give a guess one pattern."""

    clue: Clue
    ranks: Indices  # These are its words' places in the position's `remaining`.
    chance: float
    unknown_bits: float  # This is the entropy of its words.

    @property
    def left(self) -> int:
        return 0 if self.clue.won else len(self.ranks)


@dataclass(frozen=True)
class Explanation:
    guess: str
    groups: tuple[Group, ...]  # The likeliest is first.

    @property
    def bits(self) -> float:
        return _entropy(np.array([group.chance for group in self.groups]))

    @property
    def chance_to_win(self) -> float:
        return sum(group.chance for group in self.groups if group.clue.won)

    def luck(self, clue: Clue) -> float:
        """Rate an outcome out of 100: the chance of a worse one, plus half that of one as good."""
        badness = {group.clue: _badness(group) for group in self.groups}
        worse = sum(group.chance for group in self.groups if badness[group.clue] > badness[clue])
        alike = sum(group.chance for group in self.groups if badness[group.clue] == badness[clue])
        return 100 * (worse + alike / 2)


def luck_on_all(outcomes: Sequence[tuple[Explanation, Clue]]) -> float:
    """Rate the outcomes on any number of boards as `Explanation.luck` does, by their sum."""
    if len(outcomes) == 1:
        [(explanation, clue)] = outcomes
        return explanation.luck(clue)
    chances, total = np.ones(1), 0
    for explanation, clue in outcomes:
        groups = explanation.groups
        steps = {group.clue: round((_badness(group) + 1) * STEPS_IN_A_BIT) for group in groups}
        by_steps = np.bincount([*steps.values()], [group.chance for group in groups])
        chances, total = np.convolve(chances, by_steps), total + steps[clue]
    return float(100 * (chances[total + 1 :].sum() + chances[total] / 2))


def _badness(group: Group) -> float:
    # A win beats even a group of one word. Rounding makes sums that differ only by error equal.
    return -1 if group.clue.won else round(group.unknown_bits, 9)


def explain(position: Position, guess: str) -> Explanation:
    """Split the remaining words into the groups that a guess would make."""
    patterns = position.lexicon.patterns(guess, position.remaining)
    order = np.argsort(patterns, kind="stable").astype(np.int32)
    group_starts = np.flatnonzero(np.diff(patterns[order])) + 1
    groups = []
    for ranks in np.split(order, group_starts):
        clue = Clue(guess, to_colours(patterns[ranks[0]], len(guess)))
        chances = position.chances[ranks]
        groups.append(Group(clue, ranks, float(chances.sum()), _entropy(chances / chances.sum())))
    return Explanation(guess, tuple(sorted(groups, key=lambda group: -group.chance)))


def letter_chances(position: Position) -> tuple[Floats, Floats]:
    """Return each letter's chance of being in each place of the answer, and of being in it."""
    alphabet = position.lexicon.alphabet
    words = position.remaining
    chances = position.chances
    by_place = [
        np.bincount(letters, chances, len(alphabet.letters))
        for letters in alphabet.spelled[words].T
    ]
    anywhere = (alphabet.places[:, words] > 0) @ chances
    return np.array(by_place, float).T, anywhere


def _entropy(chances: Floats) -> float:
    return abs(float(chances @ np.log2(chances)))
