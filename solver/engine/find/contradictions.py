"""Why no word of any list could fit a query."""

from collections.abc import Iterator
from itertools import combinations

from solver.language.formats import listed

from ..spelling import Spelling
from .query import Query


def contradictions(query: Query, spelling: Spelling) -> Iterator[str]:
    """Name what cannot all be true, the plainest first. If nothing is, some letters would fit."""
    capitals = spelling.capitals
    for letter, place in query.not_at:
        if query.pattern[place] == letter:
            yield f"{capitals(letter)} cannot be both in place {place + 1} and not there."
    for letter in sorted(query.unplaced.keys() & set(query.without)):
        if letter in query.pattern:
            yield (
                f"The word needs {capitals(letter)} {query.needed[letter]} times, "
                "but it is ruled out of the open places."
            )
        else:
            yield f"{capitals(letter)} cannot be both in the word and ruled out."
    if query.unplaced.total() > len(query.open_places):
        yield (
            f"That makes {query.needed.total()} letters in all, "
            f"and these words have {len(query.pattern)}."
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
                yield f"{letters[0]} is in the word, but there is no place left for it."
            elif len(places) < len(letters):
                yield f"There are too few places left for {listed(letters)}: only {len(places)}."
