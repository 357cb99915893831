"""`openers --exact`: the whole command on each published question, and its gain from more cores."""

import json
import os
import shutil
import subprocess
import time

from django.conf import settings

from solver.runtime.cores import CORES

from ..servers import ROOT, Site
from .measure import header, lexicon, row

DATA = ROOT / "solver" / "data"
LISTS = {
    "original": ["--list", "original"],
    "likely": ["--words", DATA / "likely-answers.txt", "--guesses", DATA / "accepted.txt"],
}


def prove(site, name, hard=False, top=1, cores=CORES):
    """Print a row for one proof from its start, and return its seconds on the clock."""
    shutil.rmtree(site.data / "proofs", ignore_errors=True)
    arguments = ["openers", "--exact", "--json", "--top", top, *LISTS[name], *["--hard"] * hard]
    start = time.perf_counter()
    with subprocess.Popen(
        [*site.program, *map(str, arguments)],
        env=site.variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: os.sched_setaffinity(0, cores),
    ) as process:
        openers = json.load(process.stdout)["openers"]
        _, _, used = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    assert all(each["proven"] for each in openers)
    best = ", ".join(f"{each['word'].upper()} {each['total_guesses']:,}" for each in openers)
    mode, cpu = "hard" if hard else "normal", used.ru_utime + used.ru_stime
    row(name, mode, len(cores), best, seconds, cpu, used.ru_maxrss // 1000)
    return seconds


def run(options):
    lexicon("original")
    site = Site(settings.SCRATCH / "proof").borrow_matrices(settings.MATRIX_DIR)
    # This prepares the data folder and the compiled code, with a proof that takes no time.
    site.run("openers", "--exact", "--top", 1, "--max-guesses", 2, *LISTS["original"])
    header("answers", "mode", "cores", "best", "seconds", "s of CPU", "most memory, MB")
    on_one, on_all = (prove(site, "original", cores=cores) for cores in (CORES[:1], CORES))
    prove(site, "original", top=10)
    prove(site, "original", hard=True)
    prove(site, "likely")
    prove(site, "likely", hard=True)
    print(f"\n{len(CORES)} cores are {on_one / on_all:.2f} times as fast as one.")
