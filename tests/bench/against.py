"""A tap's CPU, back to back with that of a checkout of release 1.

Both servers run at once and get each request in turn, so the machine's drift falls on both alike.
"""

import random
import sys
from contextlib import ExitStack
from pathlib import Path

from django.conf import settings

from ..servers import ROOT, Site, wait_until
from .games import FirstReleaseVisitor, Visitor, played_out, tap_by_tap
from .measure import cpu_seconds, header, lexicon, row

ROUNDS = 2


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
        visitors = [FirstReleaseVisitor(sites[0].port), Visitor(sites[1].port)]
        rng = random.Random(0)
        before = [cpu_seconds(site) for site in sites]
        for board in boards:
            for visitor in rng.sample(visitors, len(visitors)):
                visitor.reach(board, **options)
        spent = [cpu_seconds(site) - start for site, start in zip(sites, before, strict=True)]
    return [1000 * seconds / len(boards) for seconds in spent]


def run(options):
    if not options.checkout:
        print("Needs --checkout FOLDER, with a checkout of release 1.")
        return
    games = played_out(lexicon("nyt"), 150)
    boards = [board for game in games for board in tap_by_tap(game)]
    checkouts = [Path(options.checkout).resolve(), ROOT]
    sites = list(map(site_of, checkouts, ["theirs", "ours"]))
    header("work", "release 1", "this version", "ratio")
    # With any word the engine does as much as in release 1, so the rest of a tap shows by itself.
    for name, chosen in [("by default", {}), ("with any word", {"any_word": "on"})] * ROUNDS:
        theirs, ours = tap_cpu(sites, boards, **chosen)
        row(f"CPU for each of {len(boards):,} taps {name}, ms", theirs, ours, ours / theirs)
