"""A worker's private memory with every shipped list in use, under varied requests."""

import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from urllib.error import HTTPError

from django.conf import settings

from solver.data import shipped
from solver.engine.patterns import score

from .. import prepared
from ..servers import ROOT, Site, wait_until
from .against import python_of
from .measure import cpu_seconds, header, lexicon, private_memory, row

ROUNDS = 6
REQUESTS = 1100  # in each round
CLIENTS = 4


def query(rng):
    """Most requests rank the guesses, as a tap does. One in five searches, as a card does."""
    slug = rng.choice(list(shipped.NAMES))
    words = lexicon(slug).words
    answers = rng.sample(words[: len(lexicon(slug).answers)], rng.choice([1] * 9 + [2]))
    rows = [
        f"{guess}:" + "/".join("".join(map(str, score(guess, answer))) for answer in answers)
        for guess in rng.sample(sorted({*rng.sample(words, 5)} - {*answers}), rng.randint(1, 3))
    ]
    return {
        "list": slug,
        "rows": ",".join(rows),
        "boards": len(answers),
        "hard": int(len(answers) == 1 and rng.random() < 0.2),
        "date": date(2026, 1, 1) + timedelta(rng.randrange(30)),
        "vocabulary": rng.choice(["any", "familiar"]),
        "strategy": "best" if rng.random() < 0.2 else "bits",
    }


def is_ready(site, slug):
    with suppress(HTTPError):
        return site.advice(list=slug, strategy="bits")


def measure(name, checkout, **variables):
    """The lists that wait to be picked are loaded after the fork, so the worker shares none."""
    program = [python_of(checkout), str(checkout / "manage.py")]
    site = Site(settings.SCRATCH / name, program, PYTHONPATH=str(checkout), **variables)
    with site.borrow_matrices(prepared.matrices_and_openings()).start("--workers", 1):
        [worker], rng = site.workers, random.Random(1)
        is_ready(site, shipped.NYT)
        memory = [private_memory(worker)]
        site.borrow_matrices(settings.MATRIX_DIR)
        wait_until(lambda: all(is_ready(site, slug) for slug in shipped.NAMES), limit=300)
        memory.append(private_memory(worker))
        cpu_before = cpu_seconds(site)
        with ThreadPoolExecutor(CLIENTS) as clients:
            for _ in range(ROUNDS):
                queries = [query(rng) for _ in range(REQUESTS)]
                list(clients.map(lambda asked: site.advice(**asked), queries))
                memory.append(private_memory(worker))
        cpu_a_request = 1000 * (cpu_seconds(site) - cpu_before) / (ROUNDS * REQUESTS)
    row(name, *(round(size / 1e6) for size in memory), cpu_a_request)


def run(options):
    for slug in shipped.NAMES:
        lexicon(slug)
    rounds = (f"{REQUESTS * (number + 1):,} requests" for number in range(ROUNDS))
    header("private memory, MB", "at first", "every list loaded", *rounds, "CPU a request, ms")
    if options.checkout:
        other = Path(options.checkout).resolve()
        measure("the other version", other, NUMBA_CACHE_DIR=str(other / ".cache" / "numba"))
    measure("this version", ROOT)
    lexicon.cache_clear()
    shutil.rmtree(settings.MATRIX_DIR)  # They take 2.2 GB.
