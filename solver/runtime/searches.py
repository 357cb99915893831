"""The look-ahead on a server: cached, and never in a tap's way."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import TypeVar, cast

from django.core.cache import cache

from solver.engine.advice import NotNowError, Options
from solver.engine.position import Position
from solver.engine.search.planner import Plan
from solver.engine.search.plans import Opening, best_plan, is_long_opening, plan_name
from solver.engine.several.plans import (
    JointOpening,
    JointPlan,
    is_long_joint_opening,
    joint_plan,
    joint_plan_name,
)
from solver.engine.source import SOURCE_DIGEST

from .background import Background
from .turns import turns

T = TypeVar("T")

# Why there is no plan yet. The first two are in the API.
OPENING, BUSY, NOT_ASKED = "opening", "busy", "not asked"
FEW_WORDS = 100  # A search on so few takes about a millisecond, so it has a lane of its own.
# Redis holds pickles, which name the engine's modules and fields, and it outlives an upgrade. So
# each version of the engine reads only its own.
CACHE_VERSION = int(SOURCE_DIGEST, 16)


class Lane:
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


_short = Lane(capacity=4)
_long = Lane(capacity=6, after_taps=True)
_openings = Lane(capacity=8)


def never_searching(options: Options) -> Options:
    return replace(options, planner=known_plan, joint_planner=_known_joint_plan)


def waiting(options: Options, patience: float) -> Options:
    """Return options whose planners wait this many seconds for a search."""
    return replace(options, planner=planner(patience), joint_planner=_joint_planner(patience))


def known_plan(position: Position) -> Plan | None:
    """A planner that never searches."""
    if len(position.remaining) <= 2 or position.board.guesses_left == 1:
        return best_plan(position)  # the likeliest word
    if is_long_opening(position):
        return cast(Plan, _opening_plan(Opening(position)))
    return cast(Plan, _known(plan_name(position)))


def _known_joint_plan(positions: Sequence[Position]) -> JointPlan:
    if is_long_joint_opening(positions):
        return cast(JointPlan, _opening_plan(JointOpening(positions)))
    return cast(JointPlan, _known(joint_plan_name(positions)))


def _known(name: str) -> object:
    if not (plan := cache.get(name, version=CACHE_VERSION)):
        raise NotNowError(NOT_ASKED)
    return plan


def planner(patience: float) -> Callable[[Position], Plan | None]:
    """A planner that waits this many seconds for its search."""

    def plan(position: Position) -> Plan | None:
        if is_long_opening(position):
            return known_plan(position)
        lane = _short if len(position.remaining) <= FEW_WORDS else _long
        return lane.cached(plan_name(position), lambda: best_plan(position), patience)

    return plan


def _joint_planner(patience: float) -> Callable[[Sequence[Position]], JointPlan | None]:
    def plan(positions: Sequence[Position]) -> JointPlan | None:
        if is_long_joint_opening(positions):
            return _known_joint_plan(positions)
        return _long.cached(joint_plan_name(positions), lambda: joint_plan(positions), patience)

    return plan


def patient_plan(position: Position, patience: float) -> Plan | None:
    """Return the plan, and wait for it even if it is an opening's."""
    if not is_long_opening(position):
        return planner(patience)(position)
    opening = Opening(position)
    return opening.stored() or _openings.run(str(opening.path), opening.search, patience)


def kept(name: str, search: Callable[[], T]) -> T:
    """Return a search's result from the cache, or else run it here. It is for work in a lane."""
    if not (result := cache.get(name, version=CACHE_VERSION)):
        result = search()
        cache.set(name, result, version=CACHE_VERSION)
    return cast(T, result)


def _opening_plan(opening: Opening | JointOpening) -> Plan | JointPlan:
    if plan := opening.stored():
        return plan
    _openings.start(str(opening.path), opening.search)
    raise NotNowError(OPENING)
