"""Openings searched on several cores. The compiled code lets go of the GIL, so threads will do."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event
from typing import TypeVar

from ..search.pause import Pause, carry_on

T = TypeVar("T")
R = TypeVar("R")


@contextmanager
def in_threads(
    work: Callable[[T, Pause], R], items: Iterable[T], threads: int, pause: Pause = carry_on
) -> Iterator[Iterator[R]]:
    """Give `work(item, pause)` for each item, in order.

    Leaving the block, as on Ctrl-C, ends each thread at its next pause.
    """
    if threads == 1:
        yield (work(item, pause) for item in items)
        return
    abandoned = Event()

    def pause_or_end() -> None:
        if abandoned.is_set():
            raise CancelledError
        pause()

    pool = ThreadPoolExecutor(threads)
    try:
        yield pool.map(lambda item: work(item, pause_or_end), items)
    finally:
        abandoned.set()
        pool.shutdown(cancel_futures=True)
