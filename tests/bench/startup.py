"""Building the matrix, and starting the server with nothing cached and then again."""

from django.conf import settings

from solver.engine.matrix import MatrixFile

from ..servers import Site
from .measure import header, lexicon, row, timed


def run(options):
    words, folder = lexicon("nyt").words, settings.SCRATCH / "startup"
    header("work", "seconds")
    file = MatrixFile(folder, words, len(words))
    row(f"build the nyt matrix ({file.size / 1e6:.0f} MB)", timed(file.open_or_build)[0] / 1000)
    for name in ("first start", "later start"):
        with Site(folder, NUMBA_CACHE_DIR=str(folder / "compiled")) as site:
            row(name, timed(site.start)[0] / 1000)
