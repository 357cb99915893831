"""The accents with which a list's folded words are shown, as an import changes them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set

from solver.engine.spelling import Spelling
from solver.reading import Reading


def commonest(
    readings: Iterable[Reading], spelling: Spelling, counted: Reading | None = None
) -> dict[str, str]:
    """Of a word's spellings, take the one with the highest count, or else the first."""
    counts: Counter[str] = Counter()
    for reading in readings:
        counts.update(reading.spellings)
    elsewhere = counted.spellings if counted else {}
    chosen: dict[str, str] = {}
    for spelt in sorted(counts, key=lambda each: -elsewhere.get(each, counts[each])):
        chosen.setdefault(spelling.clean(spelt), spelt)
    return spelling.by_word(chosen.values())


def replacing(earlier: Mapping[str, str], new: Mapping[str, str], read: Set[str]) -> dict[str, str]:
    """A word that is `read` plain loses its accents only to a source that writes accents.

    One that leaves out most of those that the list has was typed or exported without them.
    """
    had_accents = earlier.keys() & read
    writes_accents = 2 * len(had_accents & new.keys()) >= len(had_accents)
    dropped = had_accents if writes_accents else set()
    return {word: spelt for word, spelt in earlier.items() if word not in dropped} | dict(new)
