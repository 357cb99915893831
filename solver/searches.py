"""The look-ahead on a server: cached, one search at a time, and never in a tap's way."""

from collections.abc import Callable
from threading import BoundedSemaphore
from typing import TypeVar

from django.core.cache import cache

from .background import Background
from .engine.advice import NotNowError
from .engine.plans import Opening, best_plan, is_long_opening, plan_name
from .engine.position import Position
from .engine.search.planner import Plan

T = TypeVar("T")

# Why there is no plan yet. These words are in the API.
OPENING, BUSY, NOT_ASKED = "opening", "busy", "not asked"

MOST_WAITING = 6  # requests, of a worker's threads: the rest are always free for taps
_waiting = BoundedSemaphore(MOST_WAITING)
_searches = Background(capacity=MOST_WAITING, niceness=5)
_openings = Background(capacity=8, niceness=10)


def known_plan(position: Position) -> Plan:
    """A planner that never searches."""
    if is_long_opening(position):
        return opening_plan(position)
    plan: Plan | None = cache.get(plan_name(position))
    if not plan:
        raise NotNowError(NOT_ASKED)
    return plan


def opening_plan(position: Position) -> Plan:
    opening = Opening(position)
    if plan := opening.stored():
        return plan
    _openings.submit(opening.path, opening.search)
    raise NotNowError(OPENING)


def planner(patience: float) -> Callable[[Position], Plan | None]:
    """A planner that waits this many seconds for its search."""

    def plan(position: Position) -> Plan | None:
        if is_long_opening(position):
            return opening_plan(position)
        return cache.get(plan_name(position)) or wait_for(
            plan_name(position), lambda: _search(position), patience
        )

    return plan


def wait_for(name: str, search: Callable[[], T], patience: float) -> T:
    if not _waiting.acquire(blocking=False):
        raise NotNowError(BUSY)
    try:
        if not (future := _searches.submit(name, search)):
            raise NotNowError(BUSY)
        result: T = future.result(patience)
        return result
    except TimeoutError as error:
        raise NotNowError(BUSY) from error
    finally:
        _waiting.release()


def _search(position: Position) -> Plan | None:
    plan = best_plan(position)
    cache.set(plan_name(position), plan)
    return plan
