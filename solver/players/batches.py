"""Many rows are written a few at a time, as each write takes SQLite's lock, which taps need too."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from solver.runtime.turns import turns

T = TypeVar("T")

AT_A_TIME = 500


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, AT_A_TIME)):
        yield batch


def between_taps(items: Iterable[T]) -> Iterator[list[T]]:
    """Let taps go ahead of each batch but the first, which may be a tap's own work."""
    for place, batch in enumerate(batches(items)):
        if place:
            turns.wait_for_a_gap()
        yield batch
