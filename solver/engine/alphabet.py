"""Where each letter stands in each word of a list."""

from collections.abc import Sequence

import numpy as np

from .patterns import letter_shares, pattern_dtype, places_by_letter
from .types import Bytes, Indices, PatternArray


class Alphabet:
    """A list's letters, numbered, and where they stand in its words.

    `spelled[word, place]` is a letter's number; `places[letter, word]` is its places, as bits.
    """

    def __init__(self, words: Sequence[str]) -> None:
        self.length = len(words[0])
        code_points = np.array(words).view(np.uint32)
        distinct, numbers = np.unique(code_points, return_inverse=True)
        self.letters = "".join(map(chr, distinct))
        self.spelled = numbers.reshape(len(words), self.length).astype(np.int16)
        self.places = np.zeros((len(self.letters), len(words)), np.uint8)
        for place in range(self.length):
            self.places[self.spelled[:, place], np.arange(len(words))] |= 1 << place

    def places_of(self, letter: str) -> Bytes:
        if letter not in self.letters:
            return np.zeros(len(self.spelled), np.uint8)
        return np.asarray(self.places[self.letters.index(letter)])

    def patterns(self, guess: str, answers: Indices) -> PatternArray:
        """Score any guess, on the list or not, without the matrix."""
        patterns = np.zeros(len(answers), pattern_dtype(self.length))
        for letter, in_guess in places_by_letter(guess).items():
            patterns += letter_shares(self.length)[self.places_of(letter)[answers], in_guess]
        return patterns

    def letter_counts(self, words: Indices) -> Indices:
        """Count, for each letter, how many of these words contain it."""
        return np.asarray(np.count_nonzero(self.places[:, words], axis=1), np.int32)
