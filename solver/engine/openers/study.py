"""One opening in depth: what it costs, and what to play after its commonest patterns."""

from dataclasses import dataclass

import numpy as np

from ..board import Clue
from ..patterns import to_colours
from ..position import Position
from ..search import plans
from ..search.planner import Plan

PATTERNS_SHOWN = 8


@dataclass(frozen=True)
class Branch:
    """A pattern that an opening can get, and where it leads."""

    clue: Clue
    chance: float
    words_left: int  # These are the words in the running.
    second_guess: str | None  # There is none if the game is over, or no word may be suggested.


@dataclass(frozen=True)
class Study:
    plan: Plan
    branches: tuple[Branch, ...]  # The commonest is first.


def study_opener(position: Position, word: str) -> Study:
    """Search a word, on the list or not, just as the ranking searches its own."""
    plan = plans.plan_after(plans.at_start_of_quarter(position), word)
    lexicon = position.lexicon
    chances = np.bincount(lexicon.patterns(word, position.remaining), position.chances)
    commonest = np.argsort(-chances.round(12), kind="stable")[:PATTERNS_SHOWN]
    branches = (
        _branch(position, Clue(word, to_colours(pattern, lexicon.length)), float(chances[pattern]))
        for pattern in commonest.tolist()
        if chances[pattern]
    )
    return Study(plan, tuple(branches))


def _branch(position: Position, clue: Clue, chance: float) -> Branch:
    """The second guess is searched afresh, so that it is the one that a player is then shown."""
    after = position.after(clue)
    plan = plans.best_plan(after) if after.playable else None
    return Branch(clue, chance, len(after.in_the_running), plan.word if plan else None)
