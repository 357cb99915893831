"""What is slow to make and the same for every test: compiled code, matrices and openings.

They are kept in `.cache/`, for all of pytest's processes and for the next run. `make test` makes
them first, beside the linters. Otherwise the first test that needs one makes it.
"""

import shutil
from functools import cache
from itertools import product
from unittest.mock import patch

import numba
import numpy as np
from filelock import FileLock

from solver.data import shipped
from solver.days import today
from solver.engine import matrix
from solver.engine.advice import Options, advise
from solver.engine.board import Board
from solver.engine.boards import Boards
from solver.engine.games import GAMES
from solver.engine.lexicon import Lexicon
from solver.engine.look_ahead import Opening
from solver.engine.position import Position, Vocabulary
from solver.engine.rules import Rules
from solver.engine.search import plans
from solver.engine.search.pause import carry_on
from solver.engine.search.planner import Planner
from solver.engine.search.prover import Prover
from solver.engine.several import plans as several
from solver.engine.source import digest_behind
from solver.runtime import lexicons

from .helpers import SIX_LETTERS, lexicon_of
from .servers import ROOT

LISTS = ["nyt", "original", "dictionary"]
SEVERAL_BOARDS = [("original", Rules.of(boards)) for boards in (2, 4, 8)]
SEVERAL_BOARDS += [
    ("nyt", GAMES[name].rules) for name in ("dordle", "quordle", "octordle", "quordle-sequence")
]
CACHE = ROOT / ".cache"


def opening_positions():
    """A server spends seconds on any opening that it needs and that is not listed here."""
    for slug, hard, vocabulary in product(["nyt", "original"], [False, True], Vocabulary):
        yield Position(_lexicon(slug), Board(), hard, today(), vocabulary=vocabulary)
    yield Position(_lexicon("dictionary"), Board(), day=today())


def matrices():
    """The folder that holds the shipped lists' matrices."""
    in_use = {_lexicon(slug).file.digest for slug in LISTS}
    matrix.remove_unused(_folder(), lambda: in_use)
    return _folder()


def matrices_and_openings():
    """The same folder, with the openings in it too."""
    with patch.object(plans, "OPENING_BUDGET", plans.BUDGET):
        for position in opening_positions():
            Opening([position]).search()
        for (slug, rules), vocabulary in product(SEVERAL_BOARDS, Vocabulary):
            advice = advise(_lexicon(slug), Boards.new(rules), Options(vocabulary=vocabulary))
            Opening(advice.planned).search()
    return matrices()


def everything():
    matrices_and_openings()
    Planner(Position(_lexicon("original"), Board()), budget=0).load()
    Prover(Position(_lexicon("original"), Board()), carry_on).cost_of(0, cutoff=0)
    several.load(_lexicon("original"))
    # Longer words have wider patterns, for which the ranking is compiled a second time.
    for lexicon in (_lexicon("original"), lexicon_of(SIX_LETTERS.split())):
        lexicons.opening_bits(lexicon)


@cache
def _lexicon(slug):
    return Lexicon(shipped.content(slug), _folder())


@cache
def _folder():
    """Files are named by the words and chances behind them, so only the code needs following."""
    folder = CACHE / "matrices" / digest_behind(matrix.__name__)
    CACHE.mkdir(exist_ok=True)
    with FileLock(CACHE / "prepared.lock"):
        for outdated in set(folder.parent.glob("*")) - {folder}:  # Each holds 280 MB.
            shutil.rmtree(outdated, ignore_errors=True)
        _remove_outdated_openings(folder)
    return folder


def _remove_outdated_openings(folder):
    searches = digest_behind(Opening.__module__)
    recipe = " ".join([searches, np.__version__, numba.__version__])
    note = CACHE / "openings-made-by"
    if not note.exists() or note.read_text() != recipe:
        for opening in folder.glob("*.json"):
            opening.unlink()
        note.write_text(recipe)
