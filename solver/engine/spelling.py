"""What counts as the same word."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

from solver.language import gettext

from .types import InputError, quoted

KEPT_LETTERS = "ñй"
SPELLED_OUT = {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "œ": "oe", "æ": "ae"}
# In Turkish a third or more of all i's are ı or İ. Elsewhere only a borrowed name has one.
DOTLESS_SHARE = 0.1
LONGEST_PIECE = 100
WORD = re.compile(r"\w+")
# A piece ends between words if it can, so that no letter is parted from its accent.
PIECE = re.compile(rf".{{1,{LONGEST_PIECE}}}(?!\S)|.{{1,{LONGEST_PIECE}}}", re.DOTALL)


def composed(text: str, form: Literal["NFC", "NFKC"] = "NFKC") -> str:
    """Normalise text of any length, a piece at a time.

    A run of accents takes the square of its length, and holds up every other thread meanwhile.
    """
    if len(text) <= LONGEST_PIECE or text.isascii():
        return unicodedata.normalize(form, text)
    return PIECE.sub(lambda piece: unicodedata.normalize(form, piece[0]), text)


def normalise(text: str) -> str:
    """Return text in lower case, composed and trimmed, with full-width letters made plain."""
    lower = composed(text).strip().lower()
    # Lower-casing leaves a spare dot on the Turkish İ, and gives Σ two forms.
    return composed(lower.replace("i\u0307", "i").replace("ς", "σ"), "NFC")


def capitals(word: str) -> str:
    """Return a word in upper case, with one letter for each letter: STRAẞE, not STRASSE.

    Where the word list is known, use its `Spelling.capitals`, which also tells İ from I.
    """
    if word.isascii():
        return word.upper()
    return "".join(c.upper() if len(c.upper()) == 1 else c for c in word.replace("ß", "ẞ"))


def check_letters(word: str, length: int) -> str:
    """Return a normalised word if it can be played; otherwise say why not."""
    if not word:
        raise InputError(gettext("Type a word of %(length)s letters.", length=length))
    if not word.isalpha():
        raise InputError(
            gettext("Use letters only: %(text)s has something else in it.", text=quoted(word))
        )
    if len(word) != length:
        raise InputError(
            gettext(
                "A guess has %(length)s letters, and %(text)s has %(typed)s.",
                length=length,
                text=quoted(word),
                typed=len(word),
            )
        )
    return word


def check_spelled_out(text: str) -> str:
    """Return the letters that someone has chosen to have spelled out, in one fixed order."""
    letters = set(normalise(text)) - set(" ,")
    if odd := letters - SPELLED_OUT.keys():
        known = " ".join(SPELLED_OUT)
        raise InputError(f"{quoted(min(odd))} cannot be written as two letters. These can: {known}")
    return "".join(letter for letter in SPELLED_OUT if letter in letters)


def has_dotless_i(words: Iterable[str]) -> bool:
    """Tell whether words, in either case, are of a language that has both ı and i."""
    text = composed(" ".join(words), "NFC")
    marked, plain = sum(map(text.count, "ıİ")), sum(map(text.count, "iI"))
    return marked > DOTLESS_SHARE * (marked + plain)


@dataclass(frozen=True)
class Spelling:
    """A word list's rules for letters, which hold for its words and for what players type."""

    fold_accents: bool = False
    keep: str = KEPT_LETTERS  # These are letters in their own right, which are never folded.
    spell_out: str = ""  # Each of these is written as two letters: HÖHE is HOEHE.
    dotless_i: bool = False  # I is the capital of ı, and İ of i.
    # These are the words that are shown with the accents which folding took, a word a line. Only a
    # lexicon's spelling has them. As one string they are quick to hash, compare and pickle.
    accented: str = field(default="", repr=False)

    def clean(self, text: str) -> str:
        if self.dotless_i:
            text = composed(text).replace("I", "ı")
        word = normalise(text)
        if word.isascii():
            return word
        for letter in self.spell_out:
            word = word.replace(letter, SPELLED_OUT[letter])
        if not self.fold_accents:
            return word
        return "".join(c if c in self.keep else _without_marks(c) for c in word)

    def typed_word(self, text: str, length: int) -> str:
        """Clean a word if it can be played. Otherwise say why not, quoting it as it was typed."""
        word, typed = self.clean(text), normalise(text)
        doubled = next((letter for letter in typed if letter in self.spell_out), None)
        if doubled and word.isalpha() and len(word) != length:
            raise InputError(
                gettext(
                    "A guess has %(length)s letters, and %(text)s has %(typed)s, "
                    "as %(letter)s is written %(pair)s.",
                    length=length,
                    text=quoted(typed),
                    typed=len(word),
                    letter=doubled,
                    pair=SPELLED_OUT[doubled],
                )
            )
        check_letters(self.as_spelt(text), length)
        return word

    def as_spelt(self, text: str) -> str:
        """Clean a word but leave its accents, if it then has one letter for each tile."""
        word = self.clean(text)
        if not self.fold_accents or text.isascii():
            return word
        spelt = replace(self, fold_accents=False).clean(text)
        return spelt if len(spelt) == len(word) else word

    def by_word(self, spellings: Iterable[str]) -> dict[str, str]:
        """Put each spelling under the word that it folds to, unless it is just that word."""
        return {word: spelt for spelt in spellings if (word := self.clean(spelt)) != spelt}

    def capitals(self, text: str) -> str:
        """Return letters or words as players read them. Only a whole word has its accents."""
        if self.accented:
            spellings = _accented_words(self)
            text = WORD.sub(lambda word: spellings.get(word[0], word[0]), text)
        return self.capital_letters(text)

    def capital_letters(self, letters: str) -> str:
        """Return letters in upper case, with no accents even if they happen to make a word."""
        return capitals(letters.replace("i", "İ") if self.dotless_i else letters)


AS_WRITTEN = Spelling()


@lru_cache(maxsize=32)
def _accented_words(spelling: Spelling) -> dict[str, str]:
    return spelling.by_word(spelling.accented.split())


def _without_marks(letter: str) -> str:
    parts = unicodedata.normalize("NFD", letter)
    return unicodedata.normalize("NFC", "".join(c for c in parts if not unicodedata.combining(c)))
