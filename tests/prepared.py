"""What is slow to make and the same for every test: compiled code, matrices and openings.

They are kept in `.cache/`, for all of pytest's processes and for the next run. `make test` makes
them first, beside the linters. Otherwise the first test that needs one makes it.
"""

import hashlib
import shutil
from functools import cache
from itertools import product
from unittest.mock import patch

from solver.data import shipped
from solver.days import today
from solver.engine.board import Board
from solver.engine.lexicon import Lexicon
from solver.engine.position import Position, Vocabulary
from solver.engine.rules import Rules
from solver.engine.search import plans
from solver.engine.search.planner import Planner
from solver.engine.several import plans as several
from solver.runtime import lexicons

from .helpers import SIX_LETTERS, lexicon_of
from .servers import ROOT

LISTS = ["nyt", "original", "dictionary"]
SEVERAL_BOARDS = [*product(["nyt", "original"], [2, 4, 8], Vocabulary)]
# What the matrices and openings are made from. After a change to any of it they are made again.
SOURCES = ["solver/engine/**/*.py", "solver/data/**/*.*", "constraints.txt", "tests/prepared.py"]


def opening_positions():
    """A server spends seconds on any opening that it needs and that is not listed here."""
    for slug, hard, vocabulary in product(["nyt", "original"], [False, True], Vocabulary):
        yield Position(_lexicon(slug), Board(), hard, today(), vocabulary=vocabulary)
    yield Position(_lexicon("dictionary"), Board(), day=today())


def matrices():
    """The folder that holds the shipped lists' matrices."""
    for slug in LISTS:
        _lexicon(slug)
    return _folder()


def matrices_and_openings():
    """The same folder, with the openings in it too."""
    with patch.object(plans, "OPENING_BUDGET", plans.BUDGET):
        for position in opening_positions():
            plans.Opening(position).search()
        for slug, boards, vocabulary in SEVERAL_BOARDS:
            empty = Board(max_guesses=Rules.of(boards).guesses)
            position = Position(_lexicon(slug), empty, vocabulary=vocabulary)
            several.JointOpening([position] * boards).search()
    return matrices()


def everything():
    matrices_and_openings()
    Planner(Position(_lexicon("original"), Board()), budget=0).load()
    several.load(_lexicon("original"))
    # Longer words have wider patterns, for which the ranking is compiled a second time.
    for lexicon in (_lexicon("original"), lexicon_of(SIX_LETTERS.split())):
        lexicons.opening_bits(lexicon)


@cache
def _lexicon(slug):
    return Lexicon(shipped.content(slug), _folder())


@cache
def _folder():
    folder = ROOT / ".cache" / "matrices" / _sources_digest()
    for outdated in set(folder.parent.glob("*")) - {folder}:  # Each holds 280 MB.
        shutil.rmtree(outdated, ignore_errors=True)
    return folder


def _sources_digest():
    paths = sorted(path for pattern in SOURCES for path in ROOT.glob(pattern))
    contents = b"".join(path.read_bytes() for path in paths if path.suffix != ".pyc")
    return hashlib.sha256(contents).hexdigest()[:12]
