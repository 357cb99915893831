"""The look-ahead on a server: cached, and never in a tap's way."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar, cast

from django.core.cache import cache

from solver.engine.advice import NotNowError
from solver.engine.look_ahead import (
    LookAhead,
    Opening,
    Positions,
    is_opening,
    look_ahead,
    plan_name,
)
from solver.engine.search.planner import Plan
from solver.engine.source import SOURCE_DIGEST

from .background import Background
from .turns import turns

T = TypeVar("T")

# Why there is no plan yet. The first two are in the API.
OPENING, BUSY, NOT_ASKED = "opening", "busy", "not asked"
FEW_WORDS = 100  # A search on so few takes about a millisecond, so it has a queue of its own.
# Redis holds pickles, which name the engine's modules and fields, and it outlives an upgrade. So
# each version of the engine reads only its own.
CACHE_VERSION = int(SOURCE_DIGEST, 16)


class SearchQueue:
    """One search at a time, with a short queue. Any number of requests can share one search."""

    def __init__(self, capacity: int, after_taps: bool = False) -> None:
        self._after_taps = after_taps
        self._background = Background(capacity=capacity)

    def start(self, name: str, search: Callable[[], T]) -> Future[T] | None:
        return self._background.submit(name, lambda: self._in_turn(search))

    def run(self, name: str, search: Callable[[], T], patience: float) -> T:
        if not (future := self.start(name, search)):
            raise NotNowError(BUSY)
        try:
            return future.result(patience)
        except TimeoutError as error:
            raise NotNowError(BUSY) from error

    def cached(self, name: str, search: Callable[[], T], patience: float) -> T:
        """Return a search's result from the cache, or else wait for it to be run here."""
        found: T | None = cache.get(name, version=CACHE_VERSION)
        return found or self.run(name, lambda: kept(name, search), patience)

    def _in_turn(self, search: Callable[[], T]) -> T:
        # A low priority would not do instead: a starved thread that holds the GIL stalls them all.
        if self._after_taps:
            turns.wait_for_a_gap()
        with turns.search():
            return search()


_short = SearchQueue(capacity=4)
_long = SearchQueue(capacity=6, after_taps=True)
_openings = SearchQueue(capacity=8)


def known_plan(positions: Positions) -> Plan | None:
    """A planner that never searches."""
    if is_opening(positions):
        return _opening_plan(Opening(positions))
    match positions:
        case [position] if len(position.remaining) <= 2 or position.board.guesses_left == 1:
            return look_ahead(positions)  # It is simply the likeliest word.
    if not (plan := cache.get(plan_name(positions), version=CACHE_VERSION)):
        raise NotNowError(NOT_ASKED)
    return cast(Plan, plan)


def planner(patience: float) -> LookAhead:
    """A planner that waits this many seconds for its search, unless it is an opening's."""

    def plan(positions: Positions) -> Plan | None:
        if is_opening(positions):
            return known_plan(positions)
        is_short = len(positions) == 1 and len(positions[0].remaining) <= FEW_WORDS
        queue = _short if is_short else _long
        return queue.cached(plan_name(positions), lambda: look_ahead(positions), patience)

    return plan


def kept(name: str, search: Callable[[], T]) -> T:
    """Return a search's result from the cache, or else run it here. It is for work in a queue."""
    if not (result := cache.get(name, version=CACHE_VERSION)):
        result = search()
        cache.set(name, result, version=CACHE_VERSION)
    return cast(T, result)


def _opening_plan(opening: Opening) -> Plan:
    if plan := opening.stored():
        return plan
    _openings.start(str(opening.path), opening.search)
    raise NotNowError(OPENING)
