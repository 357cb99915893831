"""The search's strength and speed beside another checkout's, and its gain from a second core."""

import json
import os
import subprocess
import time
from functools import partial
from pathlib import Path

from django.conf import settings

from solver.engine.advice import Options
from solver.engine.boards import Boards
from solver.engine.look_ahead import exactly
from solver.engine.replay import Follower
from solver.engine.rules import Rules
from solver.runtime.cores import CORES

from ..servers import ROOT, Site
from .against import python_of
from .measure import header, lexicon, median_and_p95, row, timed

PROBE = Path(__file__).with_name("search_probe.py")
OPENERS = [("salet", False), ("salet", True), ("windy", False), ("chump", False)]


def probe(checkout, *job):
    variables = {"PYTHONPATH": str(checkout), "NUMBA_CACHE_DIR": str(checkout / ".cache" / "numba")}
    return subprocess.Popen(
        [python_of(checkout), "-P", PROBE, settings.MATRIX_DIR, *job],
        cwd=checkout,
        env=os.environ | variables,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: os.sched_setaffinity(0, CORES[:1]),
    )


def side_by_side(checkouts, *job):
    """Both work at once on one core, so that the machine's drift falls on both alike."""
    probes = [probe(checkout, *job) for checkout in checkouts]
    return [json.loads(each.communicate()[0]) for each in probes]


def compare(checkouts, positions):
    header("work", "the other checkout", "this one")
    for mode in ("normal", "hard"):
        records = side_by_side(checkouts, mode)
        row(f"from TARSE, {mode}", *("{guesses:,} ({lost})".format(**each) for each in records))
    for effort in ("page", "page", "page", "exact") if positions else ():
        results = side_by_side(checkouts, effort, Path(positions).resolve())
        for count in ("optimal", "proven"):
            row(f"{effort}: {count}", *(each[count] for each in results))
        medians, p95s = zip(
            *(1000 * median_and_p95(each["seconds"]) for each in results), strict=True
        )
        row(f"{effort}: median, ms", *medians)
        row(f"{effort}: p95, ms", *p95s)
        row(f"{effort}: all, s", *(sum(each["seconds"]) for each in results))


def search_seconds(original, opener, hard, cores):
    """Time the exact search for every second guess after an opening, as `replay` runs it."""
    player = Follower(original, Options(planner=partial(exactly, threads=len(cores))), opener)
    games = [([original.words[answer]], None) for answer in original.answers]
    os.sched_setaffinity(0, cores)
    start = time.perf_counter()
    player.think_ahead(games, Boards.new(Rules(hard=hard)))
    os.sched_setaffinity(0, CORES)
    return time.perf_counter() - start


def command_seconds(site, opener, hard, cores):
    command = ["replay", "--list", "original", "--exact", "--opener", opener, *["--hard"] * hard]
    milliseconds, result = timed(
        partial(site.run, *command, preexec_fn=lambda: os.sched_setaffinity(0, cores))
    )
    assert result.returncode == 0, result.stderr
    return milliseconds / 1000


def second_core(original):
    site = Site(settings.SCRATCH / "search").borrow_matrices(settings.MATRIX_DIR)
    site.run("advise", "--list", "original", "salet:00011")  # This prepares the data folder.
    search_seconds(original, "salet", True, CORES)  # This loads the compiled code.
    header("--exact from", "what is timed", "one core, s", "two, s", "ratio")
    for opener, hard in OPENERS:
        for name, seconds in {
            "the search": partial(search_seconds, original),
            "the whole command": partial(command_seconds, site),
        }.items():
            one, two = (seconds(opener, hard, CORES[:count]) for count in (1, 2))
            row(opener.upper() + ", hard" * hard, name, one, two, one / two)


def run(options):
    original = lexicon("original")
    if options.checkout:
        compare([Path(options.checkout).resolve(), ROOT], options.positions)
        print()
    second_core(original)
