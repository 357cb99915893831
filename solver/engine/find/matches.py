"""The words of a list that fit a query."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..alphabet import Alphabet
from ..position import Position
from ..types import Indices, InputError
from .contradictions import contradictions
from .query import OPEN, Query


class Match(NamedTuple):
    word: str
    chance: float
    used: bool
    rare: bool


@dataclass(frozen=True)
class Found:
    query: Query
    position: Position  # The answers that fit are its remaining words.
    extra: Indices  # These fit too, but are accepted only as guesses. The commonest is first.

    @property
    def count(self) -> int:
        return len(self.position.remaining)

    @property
    def foreign_letters(self) -> list[str]:
        """The letters that were asked for, and that no word of the list has."""
        return sorted(self.query.needed.keys() - set(self.position.lexicon.alphabet.letters))

    def answers(self, ranks: slice = slice(None)) -> list[Match]:
        position = self.position
        rare = position.prior.rare[position.remaining[ranks]].tolist()
        pairs = zip(position.words(ranks), rare, strict=True)
        return [Match(each.word, each.chance, each.used, is_rare) for each, is_rare in pairs]

    def extra_words(self, ranks: slice) -> list[str]:
        return [self.position.lexicon.words[number] for number in self.extra[ranks].tolist()]


def find(start: Position, query: Query) -> Found:
    """Search the words of an empty board, which brings their chances."""
    lexicon = start.lexicon
    if contradiction := next(contradictions(query, lexicon.spelling), None):
        raise InputError(contradiction)
    fitting = _fitting(lexicon.alphabet, query)
    extra = fitting[fitting >= len(lexicon.answers)]
    return Found(query, start.among(fitting), extra[lexicon.rank_by_count[extra].argsort()])


def neighbours(start: Position, word: str) -> dict[str, list[Match]]:
    """Return the answers that differ from a word in one place, by the pattern that they share."""
    patterns = (word[:place] + OPEN + word[place + 1 :] for place in range(len(word)))
    groups = {pattern: find(start, Query(pattern)).answers() for pattern in patterns}
    return {
        pattern: others
        for pattern, group in groups.items()
        if (others := [match for match in group if match.word != word])
    }


def _fitting(alphabet: Alphabet, query: Query) -> Indices:
    """Narrow the words one fact at a time. The known places go first, as they leave fewest."""
    number = alphabet.letters.find  # A letter that no word has gets -1, and so matches nothing.
    spelled, words = alphabet.spelled, np.arange(len(alphabet.spelled), dtype=np.int32)
    for place, letter in enumerate(query.pattern):
        if letter != OPEN:
            words = words[spelled[:, place].take(words) == number(letter)]
    for place in query.open_places:
        barred = {*query.without, *(letter for letter, at in query.not_at if at == place)}
        if barred:
            allowed = np.array([letter not in barred for letter in alphabet.letters])
            words = words[allowed.take(spelled[:, place].take(words))]
    for letter in query.unplaced:
        times = np.bitwise_count(alphabet.places_of(letter).take(words))
        words = words[times >= query.needed[letter]]
    return words
