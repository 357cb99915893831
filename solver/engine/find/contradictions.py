"""Why no word of any list could fit a query."""

from collections.abc import Iterator
from itertools import combinations

from solver.language import gettext, ngettext
from solver.language.formats import listed

from ..spelling import Spelling
from .query import Query


def contradictions(query: Query, spelling: Spelling) -> Iterator[str]:
    """Name what cannot all be true, the plainest first. If nothing is, some letters would fit."""
    capitals = spelling.capitals
    for letter, place in query.not_at:
        if query.pattern[place] == letter:
            yield gettext(
                "%(letter)s cannot be both in place %(place)s and not there.",
                letter=capitals(letter),
                place=place + 1,
            )
    for letter in sorted(query.unplaced.keys() & set(query.without)):
        if letter in query.pattern:
            # Translators: "it" is the letter, which is needed at least twice.
            yield gettext(
                "The word needs %(letter)s %(times)s times, "
                "but it is ruled out of the open places.",
                letter=capitals(letter),
                times=query.needed[letter],
            )
        else:
            yield gettext(
                "%(letter)s cannot be both in the word and ruled out.", letter=capitals(letter)
            )
    if query.unplaced.total() > len(query.open_places):
        yield gettext(
            "That makes %(letters)s letters in all, and these words have %(length)s.",
            letters=query.needed.total(),
            length=len(query.pattern),
        )
    else:
        yield from _crowded(query, spelling)


def _crowded(query: Query, spelling: Spelling) -> Iterator[str]:
    """By Hall's theorem, the letters can be placed unless some of them share too few places."""
    barred = sorted(query.unplaced.keys() & {letter for letter, _ in query.not_at})
    for size in range(1, len(barred) + 1):
        for group in combinations(barred, size):
            places = set().union(*map(query.places_for, group))
            letters = [spelling.capitals(c) for c in group for _ in range(query.unplaced[c])]
            if not places:
                yield gettext(
                    "%(letter)s is in the word, but there is no place left for it.",
                    letter=letters[0],
                )
            elif len(places) < len(letters):
                yield ngettext(
                    "There are too few places left for %(letters)s: only %(count)s.",
                    "There are too few places left for %(letters)s: only %(count)s.",
                    len(places),
                    letters=listed(letters),
                )
