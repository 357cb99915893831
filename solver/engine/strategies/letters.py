"""The strategy that a person can follow: play a common word that has the commonest letters."""

from dataclasses import dataclass

import numpy as np

from ..position import Position

FEW = 10  # Letters are added until fewer words than this are left.


@dataclass(frozen=True)
class LettersPick:
    word: str
    letters: str  # those that narrowed the words, commonest first


def pick_by_letters(position: Position) -> LettersPick | None:
    """Narrow the words by their commonest letters, and pick the commonest word that is left."""
    lexicon = position.lexicon
    words = position.winners
    if not len(words):
        return None
    alphabet = lexicon.alphabet
    letters = ""
    for letter in np.argsort(-alphabet.letter_counts(position.remaining), kind="stable"):
        having = words[alphabet.places[letter, words] > 0]
        if len(having):
            words = having
            letters += alphabet.letters[letter]
            if len(words) < FEW:
                break
    commonest = words[lexicon.rank_by_count[words].argmin()]
    return LettersPick(lexicon.words[commonest], letters)
