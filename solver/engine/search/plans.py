"""The look-ahead's pick for a position, and how much effort it gets."""

import hashlib
import json
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path

from filelock import FileLock

from ..position import Position
from .planner import Plan, Planner
from .state import UNBOUNDED

VERSION = 1  # part of every stored plan's name: raise it when the search would pick differently
BUDGET = 60_000_000  # units of work; each is about a nanosecond
OPENING_BUDGET = 5_000_000_000
SHORT_LIST = 500  # answers, up to which an opening is a position like any other


def plan_name(position: Position, *details: object) -> str:
    suffix = hashlib.sha256(repr(details).encode()).hexdigest()[:32] if details else ""
    return f"plan-{VERSION}-{position.digest}{suffix}"


def best_plan(position: Position) -> Plan | None:
    if is_long_opening(position):
        return Opening(position).search()
    return Planner(position, BUDGET).best()


def is_long_opening(position: Position) -> bool:
    return not position.board.rows and len(position.remaining) > SHORT_LIST


def plan_after(position: Position, guess: str) -> Plan:
    return Planner(position, BUDGET).after(guess)


def exact_plan(position: Position) -> Plan | None:
    return Planner(position, UNBOUNDED).best()


class Opening:
    """An opening takes seconds to search, so it is kept in a file beside the list's matrix.

    A day's new answer hardly changes it. It goes by the history at the start of the quarter, which
    also bounds how many openings a list can have.
    """

    def __init__(self, position: Position) -> None:
        day = position.day and date(position.day.year, (position.day.month - 1) // 3 * 3 + 1, 1)
        self.position = Position(position.lexicon, position.board, position.hard, day)
        self._as_asked = self.position.prior.digest == position.prior.digest
        self.path: Path = position.lexicon.file.path.with_suffix(
            f".{plan_name(self.position)}.json"
        )

    def stored(self) -> Plan | None:
        try:
            plan = Plan(**json.loads(self.path.read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            return None
        return plan if self._as_asked else replace(plan, proven=False)

    def search(self) -> Plan | None:
        with FileLock(self.path.with_suffix(".lock")):
            if not (plan := self.stored()) and (
                plan := Planner(self.position, OPENING_BUDGET).best()
            ):
                self.path.write_text(json.dumps(asdict(plan)))
        return self.stored()
