"""gunicorn's threaded worker (its default has no keep-alive), made to share the cores evenly."""

import mmap
import socket
import time
from typing import Any

from gunicorn.workers.gthread import ThreadWorker

from solver.runtime.cores import CORES, keep_to

SEATS = 256
LEAD = 2  # connections more than another worker holds, at which this one lets that go first...
HEAD_START = 0.002  # ...by only this many seconds: its loop stands still, and the other may be hung

_connections = memoryview(mmap.mmap(-1, SEATS * 4)).cast("I")  # by seat; shared across the fork


class Worker(ThreadWorker):  # type: ignore[misc]
    seat = 0

    def init_process(self) -> None:
        # A worker's threads mostly take turns. A warm cache gains them more than a second core.
        if self.cfg.workers == len(CORES):
            keep_to([CORES[self.seat]])
        super().init_process()

    def notify(self) -> None:
        """Called on each turn of the worker's loop."""
        super().notify()
        _connections[self.seat] = self.nr_conns

    def accept(self, listener: socket.socket) -> None:
        """A connection stays with the worker that accepts it. In a plain race one worker can win
        most of them, and its players then queue while another core is idle."""
        if self.nr_conns >= min(_connections[: self.cfg.workers]) + LEAD:
            time.sleep(HEAD_START)
        super().accept(listener)


def give_seat(arbiter: Any, worker: Worker) -> None:
    """The emptiest: a dead worker's, or on a reload that of one which is about to go."""
    taken = [other.seat for other in arbiter.WORKERS.values()]
    worker.seat = min(range(min(worker.cfg.workers, SEATS)), key=taken.count)
