"""gunicorn's threaded worker (its default has no keep-alive), made to share the cores evenly."""

import mmap
import socket
import time
from itertools import count
from typing import Any

from gunicorn.workers.gthread import ThreadWorker

from solver.cores import CORES, keep_to

SEATS = 256
LEAD = 2  # connections more than another worker holds, at which this one lets that go first...
HEAD_START = 0.002  # ...by this many seconds, so a worker that hangs keeps nobody waiting

_connections = memoryview(mmap.mmap(-1, SEATS * 4)).cast("I")  # by seat; shared across the fork


class Worker(ThreadWorker):  # type: ignore[misc]
    seat = 0

    def init_process(self) -> None:
        # Only one of a worker's threads runs at a time. Hopping between cores, they lose its cache.
        if self.cfg.workers == len(CORES):
            keep_to([CORES[self.seat % len(CORES)]])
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
    """A worker that replaces a dead one takes its seat."""
    taken = {other.seat for other in arbiter.WORKERS.values()}
    worker.seat = next(seat for seat in count() if seat not in taken) % SEATS
