"""The choice of search: one for a board that is in play alone, and another for two or more."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from .position import Position
from .search import plans as alone
from .search.opening_file import OpeningFile
from .search.planner import Plan
from .several import plans as together

Positions = Sequence[Position]  # There is one for each unsolved board: see `Advice.planned`.
LookAhead = Callable[[Positions], Plan | None]


def look_ahead(positions: Positions) -> Plan | None:
    """Return the best plan found, or None if no guess that would help may be suggested."""
    return Opening(positions).search() if is_opening(positions) else _search(positions)


def plan_after(positions: Positions, guess: str) -> Plan:
    """Return the best plan that starts with any word. Its figures compare with the best plan's.

    `positions` are `Advice.planned`, which has the boards to come as well as the open ones.
    """
    match positions:
        case [position]:
            return alone.plan_after(position, guess)
    return together.joint_plan_after(positions, guess)


def exactly(positions: Positions) -> Plan | None:
    """Lift the bound on effort, which only the search for one board can do."""
    match positions:
        case [position]:
            return alone.exact_plan(position)
    return look_ahead(positions)


def plan_name(positions: Positions) -> str:
    match positions:
        case [position]:
            return alone.plan_name(position)
    return together.joint_plan_name(positions)


def is_opening(positions: Positions) -> bool:
    """Tell whether the search is one of the long ones that every player shares."""
    return all(map(alone.is_kept, positions))


def _search(positions: Positions) -> Plan | None:
    match positions:
        case [position]:
            return alone.best_plan(position)
    return together.joint_plan(positions)


class Opening:
    """The plan for an empty game, which is searched once and kept.

    A day's new answer hardly changes it. It goes by the history at the start of the quarter, which
    also bounds how many openings a list can have.
    """

    def __init__(self, positions: Positions) -> None:
        self._positions = [alone.at_start_of_quarter(position) for position in positions]
        then, now = self._positions[0], positions[0]
        self._same_chances = then.prior.digest == now.prior.digest
        self._file = OpeningFile(now.lexicon, plan_name(self._positions), Plan)
        self.path = self._file.path

    def stored(self) -> Plan | None:
        plan = self._file.stored()
        # A proof holds only for the chances with which it was made.
        return replace(plan, proven=False) if plan and not self._same_chances else plan

    def search(self) -> Plan | None:
        """Return the stored plan, after searching for it if there is none."""
        self._file.fill(lambda: _search(self._positions))
        return self.stored()
