"""What Undo can bring back: the game as it was before each move that took something away."""

import re
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Self

from solver.engine.types import InputError

from .rows import Rows, parse_rows

MOST_STEPS = 10
ALWAYS_KEPT = 6  # The latest steps are enough to put back a whole board, row by row.

PASTED = r"[012]{1,8}(?:,[012]{1,8}){0,5}"
STEP = re.compile(
    rf"(\w+);([01]);([-\w]{{0,40}});([01]);([01]);([-\d]*);({PASTED}|);(.{{0,200}})", re.ASCII
)


class Move(StrEnum):
    REMOVE = "remove"
    NEW = "new"
    WON = "won"
    PASTE = "paste"
    SHARED = "shared"
    # Going back can itself displace a board, which is then kept under one of these.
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
    rows_text: str  # Every tap carries every step, so the rows are parsed only when needed.

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (match := STEP.fullmatch(text)):
            raise InputError("A step to undo is damaged.")
        move, recent, slug, hard, no_history, day, pasted, rows = match.groups()
        try:
            return cls(
                move=Move(move),
                recent=recent == "1",
                list=slug,
                hard=hard == "1",
                no_history=no_history == "1",
                day=date.fromisoformat(day) if day else None,
                pasted=pasted,
                rows_text=rows,
            )
        except ValueError as error:
            raise InputError("A step to undo is damaged.") from error

    def __str__(self) -> str:
        options = f"{self.list};{self.hard:d};{self.no_history:d};{self.day or ''};{self.pasted}"
        return f"{self.move};{self.recent:d};{options};{self.rows_text}"

    def rows(self) -> Rows:
        return parse_rows(self.rows_text.split(",") if self.rows_text else [])

    def words(self) -> dict[str, str]:
        """Each row's word, by its key."""
        return dict(re.findall(r"(\w+):([^:]+):[012]+", self.rows_text))


Steps = tuple[Step, ...]  # The oldest is first.


def pushed(steps: Steps, step: Step) -> Steps:
    """Add a step. When there is no room, the smallest of the old boards makes way."""
    kept = [*steps, step]
    if len(kept) > MOST_STEPS:
        kept.remove(min(kept[:-ALWAYS_KEPT], key=lambda old: len(old.words())))
    return tuple(kept)


def aged(steps: Steps) -> Steps:
    return tuple(replace(step, recent=False) if step.recent else step for step in steps)
