"""Reading ten times as much, and what players notice while the largest list is built."""

import time

from django.conf import settings

from solver.reading import read_words

from ..helpers import made_up_words
from ..servers import Site, wait_until
from .measure import fastest, header, row, timed


def run(options):
    words = made_up_words(30_000, 8)
    header("file", "3,000 words, ms", "30,000 words, ms", "ratio")
    for name, form in {
        "a word a line": "{}\n",
        "CSV with counts": "{},1234\r\n",
        "one line": "{} ",
    }.items():
        files = ["".join(map(form.format, words[:count])).encode() for count in (3_000, 30_000)]
        small, large = (fastest(read_words, file, runs=3) for file in files)
        row(name, small, large, large / small)

    with Site(settings.SCRATCH / "lists").start("--workers", 2) as site:
        wait_until(lambda: site.advice()["best"]["expected_guesses"])
        (site.folder / "words.txt").write_text("\n".join(words))
        importer, waits, start = Site(site.folder), [], time.monotonic()
        importer.log = site.folder / "import.log"
        importer.launch("import_words", "dictionary", "--answers", "words.txt", "--length", 8)
        remaining = 0
        while remaining != len(words) and time.monotonic() < start + 120:
            wait, advice = timed(lambda: site.advice(list="dictionary", strategy="bits"))
            waits.append(wait)
            remaining = advice["remaining"]
        assert importer.process.wait() == 0
    print(f"\n30,000 eight-letter words replaced a list in {time.monotonic() - start:.0f} s.")
    print(f"{len(waits):,} requests meanwhile: none failed, slowest {max(waits) / 1000:.1f} s.")
