"""Long work that takes its turn, yields to taps, and stops when nobody wants it."""

import logging
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import CancelledError

from cachetools import TTLCache

from solver.engine.search.pause import Pause

from .turns import turns

logger = logging.getLogger(__name__)

WANTED_FOR = 8  # seconds. A page that is waiting asks again well within this.
TURN = 0.25  # seconds, after which a job's next step waits for the other jobs
MOST_JOBS = 64  # One that finds no room is asked for again by its page.
RETRY_AFTER_FAILURE = 300

Job = Callable[[Pause], Iterator[None]]  # It keeps its results, so it may be dropped at any step.


class Rota:
    """One thread, which goes round the jobs and ends with the last of them."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._jobs: dict[Hashable, Iterator[None]] = {}
        self._wanted_at: dict[Hashable, float] = {}
        self._failed: TTLCache[Hashable, bool] = TTLCache(MOST_JOBS, RETRY_AFTER_FAILURE)

    @property
    def idle(self) -> bool:
        return not self._jobs

    def want(self, name: Hashable, job: Job) -> bool:
        """Start a job, or keep it going a while longer. Return False if it has lately failed."""
        with self._lock:
            if name in self._failed:
                return False
            if name not in self._jobs and len(self._jobs) < MOST_JOBS:
                if self.idle:
                    threading.Thread(target=self._run, daemon=True).start()
                self._jobs[name] = job(lambda: self._pause(name))
            if name in self._jobs:
                self._wanted_at[name] = time.monotonic()
        return True

    def _pause(self, name: Hashable) -> None:
        if time.monotonic() > self._wanted_at[name] + WANTED_FOR:
            raise CancelledError
        turns.wait_for_quiet()

    def _run(self) -> None:
        while True:
            with self._lock:
                name, steps = next(iter(self._jobs.items()))
            goes_on = self._take_turn(name, steps)
            with self._lock:
                del self._jobs[name]
                if goes_on:
                    self._jobs[name] = steps
                else:
                    del self._wanted_at[name]
                if self.idle:
                    return

    def _take_turn(self, name: Hashable, steps: Iterator[None]) -> bool:
        """Tell whether the job has more to do."""
        end = time.monotonic() + TURN
        try:
            self._pause(name)
            for _ in steps:
                if time.monotonic() > end:
                    return True
                self._pause(name)
        except CancelledError:
            pass
        except Exception:
            logger.exception("Background work failed")
            with self._lock:
                self._failed[name] = True
        return False
