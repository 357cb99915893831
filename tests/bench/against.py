"""A tap's CPU and the search's time, back to back with another checkout's.

Both servers run at once and get each request in turn, so the machine's drift falls on both alike.
"""

import os
import random
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from django.conf import settings

from solver.runtime.cores import CORES

from ..servers import ROOT, Site, wait_until
from .games import Visitor, played_out, tap_by_tap
from .measure import cpu_seconds, header, lexicon, row

ROUNDS = 2
# This goes through the engine's entry alone, which every release has in the same place.
TIME_THE_SEARCH = """
import sys, time
from pathlib import Path
from solver.engine.advice import Options, advise
from solver.engine.board import Board, Clue
from solver.engine.content import ListContent
from solver.engine.lexicon import Lexicon
answers, guesses = (
    Path(f"solver/data/original-{part}.txt").read_text().split() for part in ("answers", "guesses")
)
original = Lexicon(ListContent(frozenset(answers), frozenset(guesses)), Path(sys.argv[1]))
openers = ["salet", "adieu", "house"]
boards = {Board((Clue.against(word, answer),)) for word in openers for answer in answers[::10]}
advise(original, Board((Clue.against("salet", "those"),))).best  # This loads the compiled code.
start = time.process_time()
for board in boards:
    for hard in (False, True):
        advise(original, board, Options(hard)).best
print(time.process_time() - start)
"""


def python_of(checkout):
    own = checkout / ".venv" / "bin" / "python"
    return str(own) if own.exists() else sys.executable


def site_of(checkout, name):
    program = [python_of(checkout), str(checkout / "manage.py")]
    compiled = str(checkout / ".cache" / "numba")
    site = Site(settings.SCRATCH / name, program, NUMBA_CACHE_DIR=compiled)
    return site.borrow_matrices(settings.MATRIX_DIR)


def tap_cpu(sites, boards, **options):
    """The milliseconds of CPU that each site's worker spends on a tap."""
    with ExitStack() as stack:
        for site in sites:
            stack.enter_context(site.start("--workers", 1))
            wait_until(lambda: site.advice()["best"]["expected_guesses"])  # noqa: B023
        visitors = [Visitor(site.port) for site in sites]
        rng = random.Random(0)
        before = [cpu_seconds(site) for site in sites]
        for board in boards:
            for visitor in rng.sample(visitors, len(visitors)):
                visitor.post(board, **options)
        spent = [cpu_seconds(site) - start for site, start in zip(sites, before, strict=True)]
    return [1000 * seconds / len(boards) for seconds in spent]


def search_seconds(checkouts, sites):
    """Both search at once on one core, for the same reason."""
    searches = [
        subprocess.Popen(
            [python_of(checkout), "-c", TIME_THE_SEARCH, site.data / "matrices"],
            cwd=checkout,
            env=site.variables,
            stdout=subprocess.PIPE,
            preexec_fn=lambda: os.sched_setaffinity(0, CORES[:1]),
        )
        for checkout, site in zip(checkouts, sites, strict=True)
    ]
    return [float(search.communicate()[0]) for search in searches]


def run(options):
    if not options.checkout:
        print("Needs --checkout FOLDER, with another version of the site installed in its .venv.")
        return
    games = played_out(lexicon("nyt"), 150)
    boards = list(dict.fromkeys(board for game in games for board in tap_by_tap(game)))
    checkouts = [Path(options.checkout).resolve(), ROOT]
    sites = list(map(site_of, checkouts, ["theirs", "ours"]))
    header("work", "the other checkout", "this one", "ratio")
    # With any word the engine does as much as in release 1, so the rest of a tap shows by itself.
    for name, chosen in [("by default", {}), ("with any word", {"any_word": "on"})] * ROUNDS:
        theirs, ours = tap_cpu(sites, boards, **chosen)
        row(f"CPU for each of {len(boards):,} taps {name}, ms", theirs, ours, ours / theirs)
    for _ in range(ROUNDS):
        theirs, ours = search_seconds(checkouts, sites)
        row("searching second guesses, s", theirs, ours, ours / theirs)
