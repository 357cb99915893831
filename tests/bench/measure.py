import time
from functools import cache

import numpy as np

from ..helpers import shipped_lexicon

lexicon = cache(shipped_lexicon)


def timed(function, *arguments, **options):
    """Milliseconds, and the result."""
    start = time.perf_counter()
    result = function(*arguments, **options)
    return (time.perf_counter() - start) * 1000, result


def cpu_timed(function, *arguments):
    """Milliseconds of CPU, which other programs on the machine disturb less, and the result."""
    start = time.process_time()
    result = function(*arguments)
    return (time.process_time() - start) * 1000, result


def fastest(function, *arguments, runs=7):
    return min(timed(function, *arguments)[0] for _ in range(runs))


def median_and_p95(values):
    return np.percentile(values, [50, 95])


def row(*cells):
    shown = (f"{cell:,.2f}" if isinstance(cell, float) else str(cell) for cell in cells)
    print("|", " | ".join(shown), "|", flush=True)


def header(*names):
    row(*names)
    row(*["---"] * len(names))


def cpu_seconds(site):
    return sum(sum(worker.cpu_times()[:2]) for worker in site.workers)


def private_memory(process):
    """Bytes that only this process holds. The matrices are files, which all workers share."""
    maps = process.memory_maps()
    return sum(m.private_clean + m.private_dirty for m in maps if not m.path.endswith(".matrix"))
