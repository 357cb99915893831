"""Who has a worker's core: taps, in the order that they came, and then long searches.

Threads that share it all finish late. Taking turns saves no CPU, but near a worker's limit it about
halves the 95th percentile of a tap's time, and that percentile sets how many players a host holds.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

TAP_PATIENCE = 0.1  # seconds, after which a tap goes ahead: the one before it may be stuck
SEARCH_PATIENCE = 1


class Turns:
    def __init__(self, at_once: int) -> None:
        self._turn = threading.Semaphore(at_once)
        self._changed = threading.Condition()
        self._taps = 0  # at work or waiting
        self._searches = 0  # Somebody is waiting for each of these.

    @contextmanager
    def tap(self) -> Iterator[None]:
        self._count(+1)
        taken = self._turn.acquire(timeout=TAP_PATIENCE)
        try:
            yield
        finally:
            if taken:
                self._turn.release()
            self._count(-1)

    def wait_for_a_gap(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._taps, SEARCH_PATIENCE)

    @contextmanager
    def search(self) -> Iterator[None]:
        with self._changed:
            self._searches += 1
        try:
            yield
        finally:
            with self._changed:
                self._searches -= 1
                self._changed.notify_all()

    def wait_for_quiet(self) -> None:
        """Hold back work that nobody is waiting for, behind both taps and searches."""
        with self._changed:
            self._changed.wait_for(lambda: not self._taps and not self._searches, SEARCH_PATIENCE)

    def _count(self, change: int) -> None:
        with self._changed:
            self._taps += change
            if not self._taps:
                self._changed.notify_all()


# A tap spends part of its time waiting for a database server, which others can use.
turns = Turns(at_once=1 if connection.vendor == "sqlite" else 4)
