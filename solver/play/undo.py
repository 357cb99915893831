"""What Undo can bring back: the game as it was before each move that took something away."""

import re
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import lru_cache

from solver.engine.rules import WORDLE, Rules
from solver.engine.types import InputError

from .grid import GRID_PATTERN, check_grid
from .rows import Rows, parse_rows

MOST_STEPS = 10
ALWAYS_KEPT = 6  # The latest steps are enough to put back a whole Wordle, row by row.

STEP = re.compile(
    rf"(\w+);([01]);([-\w]{{0,40}});([01]);([01]);([-\d]*);({GRID_PATTERN}|);([^;]{{0,1500}})"
    r"(?:;(\d);(\d\d?))?",  # Before format 4 a step had no rules.
    re.ASCII,
)


class Move(StrEnum):
    REMOVE = "remove"
    NEW = "new"
    WON = "won"
    EDIT = "edit"
    PASTE = "paste"
    FORGET = "forget"
    SCREENSHOT = "screenshot"
    SHARED = "shared"
    # Undo and Redo can themselves displace a board. Taking back an Undo is called Redo.
    UNDO = "undo"
    REDO = "redo"


@dataclass(frozen=True)
class Step:
    move: Move
    recent: bool  # It is recent until a word is added.
    list: str
    hard: bool
    no_history: bool
    day: date | None
    pasted: str
    rows_text: str  # Every tap writes every step out again, so the rows stay as text.
    rules: Rules = WORDLE

    @classmethod
    @lru_cache(maxsize=4096)  # A player posts the same steps with every tap.
    def parse(cls, text: str) -> "Step":
        if not (match := STEP.fullmatch(text)):
            raise InputError("A step to undo is damaged.")
        move, recent, slug, hard, no_history, day, pasted, rows, boards, guesses = match.groups()
        try:
            step = cls(
                move=Move(move),
                recent=recent == "1",
                list=slug,
                hard=hard == "1",
                no_history=no_history == "1",
                day=date.fromisoformat(day) if day else None,
                pasted=pasted,
                rows_text=rows,
                rules=Rules(int(boards), int(guesses)) if boards else WORDLE,
            )
        except ValueError as error:
            raise InputError("A step to undo is damaged.") from error
        check_grid(pasted, step.rules)
        step.rows()  # Damage must show now, before the step is stored.
        return step

    def __str__(self) -> str:
        options = f"{self.list};{self.hard:d};{self.no_history:d};{self.day or ''};{self.pasted}"
        rules = f"{self.rules.boards};{self.rules.guesses}"
        return f"{self.move};{self.recent:d};{options};{self.rows_text};{rules}"

    def rows(self) -> Rows:
        return parse_rows(self.rows_text.split(",") if self.rows_text else [], self.rules)

    def words(self) -> dict[str, str]:
        """Each row's word, by its key."""
        return dict(re.findall(r"(\w+):([^:]+):[-/012]+", self.rows_text))


Steps = tuple[Step, ...]  # The oldest is first.


def pushed(steps: Steps, step: Step) -> Steps:
    kept = [*steps, step]
    if len(kept) > MOST_STEPS:
        del kept[_least_missed(kept[:-ALWAYS_KEPT])]
    return tuple(kept)


def _least_missed(steps: list[Step]) -> int:
    """Choose a step to drop: one that adds no row or one to the steps before it, or the oldest."""
    seen: set[str] = set()
    new_rows = []
    for step in steps:
        new_rows.append(len(step.words().keys() - seen))
        seen.update(step.words())
    return new_rows.index(min(new_rows)) if min(new_rows) <= 1 else 0


def aged(steps: Steps) -> Steps:
    return tuple(replace(step, recent=False) if step.recent else step for step in steps)
