"""The largest chat that is taken: its time and memory, and the taps that are made meanwhile."""

import random
import re
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path

from django.conf import settings

from ..player import Player, RealClient
from ..servers import Site, wait_until
from .games import Visitor, played_out, tap_by_tap
from .measure import header, lexicon, median_and_p95, row, timed

SENDERS, PUZZLES = 50, 1000
TALK = "dinner at 7:30 - my place: ok? and some more words of chat"


def largest_chat():
    rng, messages = random.Random(0), []
    for number in range(500, 500 + PUZZLES):
        for sender in range(SENDERS):
            misses = ["".join(rng.choices("⬛🟨🟩", k=4)) + "⬛" for _ in range(rng.randint(1, 5))]
            result = "\n".join([f"Wordle {number:,} {len(misses) + 1}/6\n", *misses, "🟩" * 5])
            stamp = f"2/10/26, 10:27 AM - Player {sender}: "
            messages += [stamp + result, *[stamp + TALK] * 3]
    return "\n".join(messages).encode()


def peak_megabytes(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1000


def run(options):
    chat = largest_chat()
    boards = cycle([board for game in played_out(lexicon("nyt"), 30) for board in tap_by_tap(game)])
    site = Site(settings.SCRATCH / "chat").borrow_matrices(settings.MATRIX_DIR)
    with site.start("--workers", 1), ThreadPoolExecutor(1) as thread:
        wait_until(lambda: site.advice()["best"]["expected_guesses"])
        visitor, importer, [worker] = Visitor(site.port), Player(RealClient(site.url)), site.workers

        def tap():
            return timed(visitor.reach, next(boards))[0]

        def bring():
            return timed(lambda: importer.post("/progress/import", files={"file": chat}))[0]

        quiet, before = [tap() for _ in range(400)], peak_megabytes(worker.pid)
        seconds, growth = bring() / 1000, peak_megabytes(worker.pid) - before
        assert len(importer.page.select(f'[data-games="{PUZZLES}"]')) == SENDERS
        reading, meanwhile = thread.submit(bring), []
        while not reading.done():
            meanwhile.append(tap())
            time.sleep(0.05)
    header("results", "MB", "seconds", "peak memory added, MB")
    row(SENDERS * PUZZLES, len(chat) / 1e6, seconds, growth)
    print()
    header("taps", "median, ms", "p95, ms", "slowest, ms")
    row("with no import", *median_and_p95(quiet), max(quiet))
    row("during one", *median_and_p95(meanwhile), max(meanwhile))
