"""A search of the Words page beside a tap, in turn on one server."""

import random
from urllib.parse import urlencode

from django.conf import settings

from ..servers import Site, wait_until
from .games import Visitor, played_out, tap_by_tap
from .measure import header, lexicon, median_and_p95, row, timed

AS_HTMX = {"HX-Request": "true", "Accept-Encoding": "gzip"}


def key_by_key(answer, rng):
    """The form after each key, as somebody fills in letters that are out, in, and in place."""
    form = {"tile": [""] * 5, "drawn": "_____", "with": "", "without": ""}
    for letter in rng.sample(sorted(set("etaoinsrlcdu") - set(answer)), 4):
        form["without"] += letter
        yield urlencode(form, doseq=True)
    first, *others = rng.sample(range(5), 3)
    form["with"] = answer[first]
    yield urlencode(form, doseq=True)
    for place in others:
        form["tile"][place] = answer[place]
        yield urlencode(form, doseq=True)


def run(options):
    rng, times = random.Random(0), {"a tap": [], "a key in Find": [], "`/api/v1/words`": []}
    taps, keys, calls = times.values()
    with Site(settings.SCRATCH / "find").borrow_matrices(settings.MATRIX_DIR) as site:
        site.start("--workers", 1)
        wait_until(lambda: site.advice()["best"]["expected_guesses"])
        visitor = Visitor(site.port)
        for game in played_out(lexicon("nyt"), 60):
            taps += [timed(visitor.reach, board)[0] for board in tap_by_tap(game)]
            for query in key_by_key(game.guesses[-1], rng):
                keys.append(timed(visitor.request, "GET", f"/words?{query}", **AS_HTMX)[0])
                calls.append(timed(visitor.request, "GET", f"/api/v1/words?{query}")[0])
    header("request", "count", "median, ms", "p95, ms", "median ÷ a tap's", "p95 ÷ a tap's")
    for name, taken in times.items():
        row(name, len(taken), *median_and_p95(taken), *median_and_p95(taken) / median_and_p95(taps))
