"""The searches that cost most, and what others notice of stalled clients and of a crowd."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from django.conf import settings

from solver.data import shipped

from ..helpers import made_up_words
from ..servers import Site, wait_until
from .measure import header, median_and_p95, private_memory, row, timed

# With equal chances and hard mode no win is sure, which is when the search looks furthest.
HARD_LISTS = {
    "dictionary": None,
    "accepted": shipped.read("accepted"),
    "four-letters": made_up_words(20_000, 4, letters="abcdefghijklmn"),
    "eight-letters": made_up_words(30_000, 8, letters="abcde"),
}
STALLED_UPLOAD = b"POST /play HTTP/1.1\r\nHost: localhost\r\nContent-Length: 500\r\n\r\npress="


def opening(site, slug):
    """Return the seconds that a hard opening takes, and the worker's memory before and at most."""
    [worker] = site.workers
    wait_until(lambda: site.advice(list=slug, strategy="letters"), limit=300)
    start, memory = time.monotonic(), [private_memory(worker)]
    while site.advice(list=slug, hard=1, limit=0)["best"].get("fallback"):
        memory.append(private_memory(worker))
        time.sleep(0.1)
    return time.monotonic() - start, memory[0] / 1e6, max(memory) / 1e6


def health(site):
    return median_and_p95([timed(site.get, "/healthz")[0] for _ in range(200)])


def run(options):
    site = Site(settings.SCRATCH / "bounds", WORDLESITE_RATE_LIMIT="0")
    for slug, words in HARD_LISTS.items():
        if words:
            (site.folder / "words.txt").write_text("\n".join(words))
            assert site.run("import_words", slug, "--answers", "words.txt").returncode == 0
    header("hard opening on", "seconds", "memory added, MB", "÷ memory before")
    for slug in HARD_LISTS:
        with site.start("--workers", 1):
            wait_until(lambda: site.advice()["best"]["expected_guesses"])
            seconds, before, most = opening(site, slug)
            row(slug, seconds, most - before, most / before)

    with site.start("--workers", 1):
        print()
        header("/healthz", "median, ms", "p95, ms")
        row("alone", *health(site))
        with ExitStack() as clients:
            for sent in [STALLED_UPLOAD] * 40 + [b""] * 100:
                clients.enter_context(socket.create_connection(("127.0.0.1", site.port))).send(sent)
            row("with 40 stalled uploads and 100 silent connections", *health(site))

        with ThreadPoolExecutor(40) as pool:
            link = "/review?words=adieu+story+blimp+fuzzy+wench+those"
            waits = list(pool.map(lambda _: timed(site.get, link)[0], range(40)))
        print(f"\n40 people on one new review: all served, the last in {max(waits):,.0f} ms.")
