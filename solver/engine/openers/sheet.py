"""What to play second, for each pattern that a starting word can get."""

from dataclasses import dataclass

import numpy as np

from ..board import Clue
from ..patterns import to_colours
from ..position import Position
from ..search import plans


@dataclass(frozen=True)
class Branch:
    """A pattern that an opening can get."""

    clue: Clue
    chance: float
    words_left: int  # These are the words in the running.


def branches(position: Position, word: str) -> list[Branch]:
    """Return every pattern of a word, on the list or not, commonest first."""
    lexicon = position.lexicon
    patterns = lexicon.patterns(word, position.remaining)
    chances, words = np.bincount(patterns, position.chances), np.bincount(patterns)
    likely = np.bincount(patterns, ~position.prior.rare[position.remaining])
    return [
        Branch(
            Clue(word, to_colours(pattern, lexicon.length)),
            float(chances[pattern]),
            int(likely[pattern] or words[pattern]),
        )
        for pattern in np.argsort(-chances.round(12), kind="stable").tolist()
        if words[pattern]
    ]


def second_guess(position: Position, clue: Clue) -> str:
    """Return what Solve would show: nothing if the game is over, or no word may be suggested."""
    after = position.after(clue)
    plan = plans.best_plan(after) if after.playable else None
    return plan.word if plan else ""
