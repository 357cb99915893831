"""The word length of a file that comes without one."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from ..engine.spelling import Spelling
from ..engine.types import InputError, quoted
from .limits import MAX_LENGTH, MAX_WORDS, MIN_LENGTH
from .names import MAX_CELL
from .types import Entry

CLEAR_MAJORITY = 2 / 3


def infer_length(
    entries: Iterator[Entry], spelling: Spelling, notes: list[str]
) -> tuple[int, Iterator[Entry]]:
    """The length of the clear majority of words, and the entries again from the start."""
    seen: list[Entry] = []
    words: defaultdict[int, set[str]] = defaultdict(set)
    for entry in entries:
        seen.append(entry)
        word = spelling.clean(entry.text[:MAX_CELL])
        if word.isalpha() and not entry.fault:
            words[len(word)].add(word)
            if len(words[len(word)]) > MAX_WORDS:
                break  # too many to keep, or no majority: either way, refuse soon
    if not words:
        first = f"Line {seen[0].line} has {quoted(seen[0].text)}"
        raise InputError(f"The file has no usable word. {first}, which is not one.")
    length = _majority({length: len(group) for length, group in words.items()})
    if len(words) > 1:
        notes.append(f"Most words have {length} letters, so words of other lengths were skipped.")
    return length, chain(seen, entries)


def _majority(sizes: dict[int, int]) -> int:
    ranked = sorted(sizes, key=lambda length: -sizes[length])
    length = ranked[0]
    choose = f"Choose the word length, from {MIN_LENGTH} to {MAX_LENGTH}."
    if sizes[length] < CLEAR_MAJORITY * sum(sizes.values()):
        found = ", ".join(f"{sizes[n]:,} with {n} letters" for n in ranked[:3])
        raise InputError(f"The words differ in length ({found}). {choose}")
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise InputError(f"Most words have {length} letters, which no list can have. {choose}")
    return length
