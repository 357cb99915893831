"""Many rows are written a few at a time, as each write takes SQLite's lock, which taps need too."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

AT_A_TIME = 500


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, AT_A_TIME)):
        yield batch
