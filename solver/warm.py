"""Work done ahead of time, so that no player's request has to wait for it."""

from contextlib import suppress

from . import lexicons, searches
from .days import today
from .engine.advice import NotNowError
from .engine.board import Board
from .engine.lexicon import Lexicon
from .engine.position import Position
from .engine.search.planner import Planner
from .engine.suggestions import Ranking, rank_by_bits


def opening_bits(lexicon: Lexicon) -> Ranking:
    return rank_by_bits(Position(lexicon, Board(), day=today()))


def look_ahead(lexicon: Lexicon) -> None:
    """Load the compiled search. One compilation serves every list."""
    Planner(Position(lexicon, Board()), budget=0).load()


def start_opening() -> None:
    """The default list's. Other lists and modes are searched when they are first asked for."""
    with suppress(NotNowError):
        searches.opening_plan(Position(lexicons.load(lexicons.find(None)), Board(), day=today()))
