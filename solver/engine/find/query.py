"""What a player knows about a word, read from what they typed."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Self

from solver.language import gettext

from ..lazy import lazy
from ..spelling import Spelling
from ..types import InputError, quoted

OPEN = "_"
# Phones make a long dash of two hyphens. Cleaning has already made three stops of an ellipsis.
OPEN_MARKS = str.maketrans(dict.fromkeys("?.-–¿。", OPEN) | {"—": OPEN * 2})
SEPARATORS = re.compile(r"[\s,;]+")
LETTERS_AND_PLACE = re.compile(r"([^\W\d_]+)([0-9]+)")
LONGEST = 100  # characters in each part of a query


@dataclass(frozen=True)
class Query:
    pattern: str  # Each place has its letter, or OPEN.
    within: str = ""  # The word has each of these, at least as often as it is given.
    without: str = ""  # No open place has any of these.
    not_at: tuple[tuple[str, int], ...] = ()  # The word has each letter, but not at that place.

    @classmethod
    def read(
        cls,
        length: int,
        spelling: Spelling,
        *,
        pattern: str,
        within: str,
        without: str,
        not_at: str,
    ) -> Self:
        if max(map(len, (pattern, within, without, not_at))) > LONGEST:
            raise InputError(
                gettext("Each part of a search can have at most %(most)s characters.", most=LONGEST)
            )
        return cls(
            _checked_pattern(places_in(pattern, spelling), length),
            _letters(within, spelling),
            _letters(without, spelling),
            read_not_at(not_at, length, spelling),
        )

    @lazy
    def open_places(self) -> list[int]:
        return [place for place, letter in enumerate(self.pattern) if letter == OPEN]

    @lazy
    def needed(self) -> Counter[str]:
        """The fewest times that each letter can be in the word."""
        placed = Counter(self.pattern.replace(OPEN, ""))
        return placed | Counter(self.within) | Counter({letter for letter, _ in self.not_at})

    @lazy
    def unplaced(self) -> Counter[str]:
        """The letters that have to go in open places."""
        return self.needed - Counter(self.pattern)

    def places_for(self, letter: str) -> set[int]:
        return {place for place in self.open_places if (letter, place) not in self.not_at}


def places_in(pattern: str, spelling: Spelling) -> str:
    """Spell a pattern in one way. Spaces mean nothing, since phones add them after a stop."""
    return SEPARATORS.sub("", spelling.clean(pattern)).translate(OPEN_MARKS)


def read_not_at(text: str, length: int, spelling: Spelling) -> tuple[tuple[str, int], ...]:
    """Read `c1,ae4`, whose places are from 1, as pairs whose places are from 0."""
    cleaned = SEPARATORS.sub(" ", spelling.clean(text))
    if LETTERS_AND_PLACE.sub("", cleaned).strip():
        raise InputError(
            gettext(
                "%(text)s does not say where a letter is not. "
                "Give each letter and then its place, as in c1,e4.",
                text=quoted(text),
            )
        )
    pairs = []
    for letters, number in LETTERS_AND_PLACE.findall(cleaned):
        if not 1 <= int(number) <= length:
            raise InputError(
                gettext(
                    "There is no place %(place)s: these words have %(length)s letters.",
                    place=number,
                    length=length,
                )
            )
        pairs += [(letter, int(number) - 1) for letter in letters]
    return tuple(dict.fromkeys(pairs))


def _checked_pattern(pattern: str, length: int) -> str:
    if odd := next((mark for mark in pattern if mark != OPEN and not mark.isalpha()), None):
        raise InputError(
            gettext("%(text)s is not a letter. Mark an open place with _ or ?.", text=quoted(odd))
        )
    if pattern and len(pattern) != length:
        raise InputError(
            gettext(
                "These words have %(length)s letters, and %(text)s has %(typed)s.",
                length=length,
                text=quoted(pattern),
                typed=len(pattern),
            )
        )
    return pattern or OPEN * length


def _letters(text: str, spelling: Spelling) -> str:
    letters = SEPARATORS.sub("", spelling.clean(text))
    if letters and not letters.isalpha():
        raise InputError(
            gettext("Use letters only: %(text)s has something else in it.", text=quoted(text))
        )
    return letters
