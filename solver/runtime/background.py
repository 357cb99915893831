"""Slow work, kept off the threads that answer taps."""

import logging
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Any

logger = logging.getLogger(__name__)


class Background:
    """One thread and a short queue.

    An executor would not do: an exit waits for its thread, and a fetch can take twenty minutes.
    """

    def __init__(self, *, capacity: int) -> None:
        self._capacity = capacity
        self._jobs: dict[Hashable, tuple[Callable[[], Any], Future[Any]]] = {}
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None

    def submit(self, name: Hashable, work: Callable[[], Any]) -> Future[Any] | None:
        """Queue the work, or return None if there is no room. Work of one name is done once."""
        with self._changed:
            if name not in self._jobs:
                if len(self._jobs) >= self._capacity:
                    return None
                self._jobs[name] = work, Future()
                self._changed.notify()
            if not (self._thread and self._thread.is_alive()):
                self._thread = threading.Thread(target=self._run, daemon=True)
                self._thread.start()
            return self._jobs[name][1]

    def _run(self) -> None:
        while True:
            self._run_next()

    def _run_next(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._jobs)
            name, (work, future) = next(iter(self._jobs.items()))
        try:
            future.set_result(work())
        except Exception as error:
            logger.exception("Background work failed")
            future.set_exception(error)
        with self._changed:
            del self._jobs[name]
