"""Which cores a thread may run on. Only Linux lets it choose."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress

# Read on import, before any worker keeps to one.
CORES = sorted(os.sched_getaffinity(0) if sys.platform == "linux" else range(os.cpu_count() or 1))


def keep_to(cores: Iterable[int]) -> None:
    """Keep the calling thread, and those that it starts from now on, to these cores."""
    if sys.platform == "linux":
        with suppress(OSError):  # a container may forbid it, which only costs some speed
            os.sched_setaffinity(0, cores)
