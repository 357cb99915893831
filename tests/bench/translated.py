"""A tap in each language, beside the same tap in English.

One worker gets each tap in every language, in a shuffled order, so drift falls on all alike.
"""

import random
from collections import Counter
from pathlib import Path

from django.conf import settings

from solver.language import TAGS

from ..servers import Site, wait_until
from .games import Visitor, played_out, tap_by_tap
from .measure import header, lexicon, row


def cpu_so_far(worker):
    """Linux counts each thread's nanoseconds, which is finer than psutil's ticks."""
    threads = (f"/proc/{worker.pid}/task/{thread.id}/schedstat" for thread in worker.threads())
    return sum(int(Path(path).read_text().split()[0]) for path in threads) / 1e6


def run(options):
    boards = [board for game in played_out(lexicon("nyt"), 150) for board in tap_by_tap(game)]
    spent, rng = Counter(), random.Random(0)
    with Site(settings.SCRATCH / "translated").start("--workers", 1) as site:
        wait_until(lambda: site.advice()["best"]["expected_guesses"])
        visitors = {tag: Visitor(site.port, wordlesite_language=tag) for tag in TAGS}
        [worker] = site.workers
        for board in boards:
            for tag in rng.sample(list(visitors), len(visitors)):
                before = cpu_so_far(worker)
                visitors[tag].reach(board)
                spent[tag] += cpu_so_far(worker) - before
    header("language", f"CPU for each of {len(boards):,} taps, ms", "÷ English")
    for tag in TAGS:
        row(tag, spent[tag] / len(boards), f"{spent[tag] / spent['en-gb']:.3f}")
