"""A Hunspell dictionary to records: a count of its lines, and then `stem/FLAGS` on each."""

import re
from collections.abc import Iterator
from itertools import islice

from .types import Header, Record

FLAGGED = re.compile(r"[^\W\d][^\s/,;]*/\S")
AFTER_STEM = re.compile(r"[/\t]| +\w\w:")  # Flags follow a stem, or fields such as po:noun.
NOT_EXPANDED = (
    "This is a Hunspell dictionary. Only its stems were read: affixes are not expanded, so most "
    "plurals and verb forms are missing."
)


def hunspell_records(lines: list[str], notes: list[str]) -> tuple[Iterator[Record], Header] | None:
    """Return a record for each stem, or None if the lines are not Hunspell's."""
    sample = [line[:200].strip() for line in islice(filter(str.strip, lines), 200)]
    flagged = sum(bool(FLAGGED.match(line)) for line in sample)
    has_count = bool(flagged) and sample[0].isdecimal()
    # An excerpt has no count. Its flags, unlike words on each side of a slash, have capitals.
    in_two_cases = sum(line[0].islower() and not line.islower() for line in sample)
    if not has_count and min(flagged, in_two_cases) <= len(sample) / 3:
        return None
    notes.append(NOT_EXPANDED)
    stems = enumerate((AFTER_STEM.split(line[:200], 1)[0].strip() for line in lines), 1)
    return (Record(n, [stem]) for n, stem in stems if not stem.isdecimal()), Header.NO
