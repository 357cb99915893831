"""The words that somebody most likely played, from their colours and the answer.

The model is simple, and has not been checked against real games. People play familiar words, the
commoner the likelier. They open with one that reveals a lot, and mostly follow a guess with a word
that fits its colours.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..lexicon import Lexicon
from ..patterns import Colours, to_pattern
from ..strategies.bits import guess_bits
from ..types import Floats, Indices

WORDS_NAMED = 3
MOST_CANDIDATES = 200  # for each row
KEEPS_TO_CLUES = 0.8  # This share of guesses fit the colours of the one before.
ODDS_FOR_A_BIT = 8  # An opening that reveals one bit more is this much likelier to be played.


@dataclass(frozen=True)
class Suspects:
    colours: Colours
    likeliest: tuple[str, ...]
    count: int  # This many familiar words get those colours.


def suspects(lexicon: Lexicon, rows: Sequence[Colours], answer: str) -> list[Suspects]:
    model = _Model(lexicon, answer)
    fitting = [model.getting(colours) for colours in rows]
    weights = [model.weights(words, opening=not n) for n, words in enumerate(fitting)]
    best = [np.argsort(-row, kind="stable")[:MOST_CANDIDATES] for row in weights]
    candidates = [words[places] for words, places in zip(fitting, best, strict=True)]
    links = [model.odds_of_following(above, below) for above, below in pairwise(candidates)]
    chances = _in_the_light_of_all([w[b] for w, b in zip(weights, best, strict=True)], links)
    found = []
    for colours, words, row, every in zip(rows, candidates, chances, fitting, strict=True):
        leaders = words[np.argsort(-row, kind="stable")[:WORDS_NAMED]]
        found.append(Suspects(colours, tuple(lexicon.words[n] for n in leaders), len(every)))
    return found


class _Model:
    def __init__(self, lexicon: Lexicon, answer: str) -> None:
        self._lexicon = lexicon
        self._answer = lexicon.index[answer]
        prior = lexicon.chances(None)
        is_familiar = ~prior.rare & lexicon.suggestible[lexicon.answers]
        is_familiar[self._answer] = True
        self._familiar = lexicon.answers[is_familiar]
        self._chances = np.where(is_familiar, prior.weights, 0) / prior.weights[is_familiar].sum()

    def getting(self, colours: Colours) -> Indices:
        patterns = self._lexicon.matrix[self._answer, self._familiar]
        return self._familiar[np.flatnonzero(patterns == to_pattern(colours))]

    def weights(self, words: Indices, opening: bool) -> Floats:
        own: Floats = self._chances[words]
        if not opening or not len(words):
            return own
        lexicon, familiar = self._lexicon, self._familiar
        chances = self._chances[familiar]
        bits = guess_bits(lexicon.matrix, lexicon.pattern_count, familiar, chances, words)
        return own * np.power(ODDS_FOR_A_BIT, bits)

    def odds_of_following(self, above: Indices, below: Indices) -> Floats:
        """For each word above and each below, say how much likelier the one makes the other."""
        matrix = self._lexicon.matrix
        seen = matrix[self._answer, above]
        left = self._chances[self._familiar] @ (matrix[np.ix_(self._familiar, above)] == seen)
        fits = matrix[np.ix_(below, above)] == seen
        odds = 1 - KEEPS_TO_CLUES + KEEPS_TO_CLUES * fits / left
        return np.asarray(np.where(below[:, None] == above, 0, odds).T)


def _in_the_light_of_all(weights: list[Floats], links: list[Floats]) -> list[Floats]:
    """Weigh each row's words by the rows above and below: the forward-backward algorithm."""
    from_above, from_below = [np.ones(len(weights[0]))], [np.ones(len(weights[-1]))]
    for link, row in zip(links, weights, strict=False):
        from_above.append(_scaled((from_above[-1] * row) @ link))
    for link, row in zip(reversed(links), reversed(weights), strict=False):
        from_below.insert(0, _scaled(link @ (from_below[0] * row)))
    return [a * row * b for a, row, b in zip(from_above, weights, from_below, strict=True)]


def _scaled(odds: Floats) -> Floats:
    """A row that no familiar word explains tells nothing of its neighbours."""
    return odds / odds.max() if odds.any() else np.ones(len(odds))
