"""What counts as the same word."""

import unicodedata
from dataclasses import dataclass

from .types import InputError, quoted

KEPT_LETTERS = "ñй"


def normalise(text: str) -> str:
    """Return text in lower case, composed and trimmed, with full-width letters made plain."""
    lower = unicodedata.normalize("NFKC", text).strip().lower()
    # Lower-casing leaves a spare dot on the Turkish İ, and gives Σ two forms.
    return unicodedata.normalize("NFC", lower.replace("i\u0307", "i").replace("ς", "σ"))


def capitals(word: str) -> str:
    """Return a word in upper case, with one letter for each letter: STRAẞE, not STRASSE."""
    if word.isascii():
        return word.upper()
    return "".join(c.upper() if len(c.upper()) == 1 else c for c in word.replace("ß", "ẞ"))


def check_letters(word: str, length: int) -> str:
    """Return a normalised word if it can be played; otherwise say why not."""
    if not word:
        raise InputError(f"Type a word of {length} letters.")
    if not word.isalpha():
        raise InputError(f"Use letters only: {quoted(word)} has something else in it.")
    if len(word) != length:
        raise InputError(f"A guess has {length} letters, and {quoted(word)} has {len(word)}.")
    return word


@dataclass(frozen=True)
class Spelling:
    """A word list's rule for accents. `keep` names letters in their own right, such as Ñ."""

    fold_accents: bool = False
    keep: str = KEPT_LETTERS

    def clean(self, text: str) -> str:
        word = normalise(text)
        if not self.fold_accents or word.isascii():
            return word
        return "".join(c if c in self.keep else _without_marks(c) for c in word)


def _without_marks(letter: str) -> str:
    parts = unicodedata.normalize("NFD", letter)
    return unicodedata.normalize("NFC", "".join(c for c in parts if not unicodedata.combining(c)))
