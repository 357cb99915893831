"""The search's strength and speed, beside another checkout's if one is given."""

import json
import os
import subprocess
from pathlib import Path

from django.conf import settings

from solver.runtime.cores import CORES

from ..servers import ROOT
from .against import python_of
from .measure import header, median_and_p95, row

PROBE = Path(__file__).with_name("search_probe.py")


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
    header("work", *["the other checkout", "this one"][-len(checkouts) :])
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


def run(options):
    others = [Path(options.checkout).resolve()] if options.checkout else []
    compare([*others, ROOT], options.positions)
