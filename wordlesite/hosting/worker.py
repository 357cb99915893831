"""gunicorn's worker, made to share the connections and the cores evenly."""

import mmap
import socket
import time
from typing import Any

from solver.runtime.cores import CORES, keep_to

from .connections import PatientWorker

MOST_WORKERS = 256
# A worker that holds this many connections more than another lets that one accept first.
LEAD = 2
# It waits only this many seconds, since its own loop stands still and the other may be hung.
HEAD_START = 0.002

# Each worker's count of connections, by its number, in memory that is shared across the fork.
_connections = memoryview(mmap.mmap(-1, MOST_WORKERS * 4)).cast("I")


class Worker(PatientWorker):
    number = 0

    def init_process(self) -> None:
        # A worker's threads mostly take turns. A warm cache gains them more than a second core.
        if self.cfg.workers == len(CORES):
            keep_to([CORES[self.number]])
        super().init_process()

    def notify(self) -> None:
        """gunicorn calls this on each turn of the worker's loop."""
        super().notify()
        _connections[self.number] = self.nr_conns

    def accept(self, listener: socket.socket) -> None:
        """A connection stays with the worker that accepts it. In a plain race one worker can win
        most of them, and its players then queue while another core is idle."""
        if self.nr_conns >= min(_connections[: self.cfg.workers]) + LEAD:
            time.sleep(HEAD_START)
        super().accept(listener)


def assign_number(arbiter: Any, worker: Worker) -> None:
    """A new worker takes the least used number: a dead worker's, or one that a reload will free."""
    taken = [other.number for other in arbiter.WORKERS.values()]
    worker.number = min(range(min(worker.cfg.workers, MOST_WORKERS)), key=taken.count)
