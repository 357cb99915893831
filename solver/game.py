"""A player's game, and the moves that change it. Every move gives a new value."""

import secrets
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Self

from .days import FIRST_PUZZLE
from .engine.advice import Strategy
from .engine.board import MAX_ROWS, Board, Row
from .engine.hints import LAST_STEP
from .engine.patterns import COLOUR_NAMES
from .engine.repair import can_happen
from .engine.result import Result
from .engine.spelling import capitals
from .engine.types import InputError
from .share import Shared

# A row keeps its key for life, so a press that was queued still finds the row it meant.
Rows = dict[str, Row]


@dataclass(frozen=True)
class Undo:
    """The rows before a move that took some away, and what else that move changed."""

    move: str
    rows: Rows
    list: str = ""
    day: date | None = None
    hard: bool | None = None


@dataclass(frozen=True)
class Game:
    list: str = ""  # a slug; empty for the default
    rows: Rows = field(default_factory=dict)
    hard: bool = False
    strategy: Strategy = Strategy.BEST
    day: date | None = None  # the puzzle's, if not today's
    no_history: bool = False
    contrast: bool = False
    hints: bool = False
    hinted: str = ""  # `step:board`, so that any change to the board starts the hints again
    pasted: str = ""  # a result's rows as digits, with commas between, for rows still to be added
    undo: Undo | None = None

    @property
    def board(self) -> Board:
        return Board(tuple(self.rows.values()))

    @property
    def hint_step(self) -> int:
        step, _, board = self.hinted.partition(":")
        return int(step) if step and board == str(self.board) else 0

    @property
    def hiding(self) -> bool:
        return self.hints and self.hint_step < LAST_STEP and not self.board.over

    @property
    def rows_awaited(self) -> int:
        return len(self.pasted.split(",")) if self.pasted else 0

    def add(self, guess: str, key: str = "") -> Self:
        """The browser names the row, so that a press it sends again adds nothing."""
        if key in self.rows and self.rows[key].guess == guess:
            return self
        if self.board.won:
            raise InputError("This game is won. Start a new one, or change a tile.")
        if len(self.rows) == MAX_ROWS:
            raise InputError("All six rows are played. Remove one, or start a new game.")
        key = key if key and key not in self.rows else secrets.token_hex(4)
        digits, _, pasted = self.pasted.partition(",")
        row = self.board.starting_row(guess)
        if len(digits) == len(guess):
            row = Row(guess, tuple(map(int, digits)))
        return replace(self._with_row(key, row), pasted=pasted, undo=None)

    def paste(self, result: Result) -> Self:
        if len(self.rows) > len(result.rows):
            raise InputError(
                f"Your board has {len(self.rows)} rows, and that result only {len(result.rows)}."
            )
        rows = {
            key: Row(row.guess, colours)
            for (key, row), colours in zip(self.rows.items(), result.rows, strict=False)
        }
        for number, row in enumerate(rows.values(), 1):
            if not can_happen(row):
                raise InputError(
                    f"{capitals(row.guess)} cannot have got the colours in row {number}."
                )
        return replace(
            self,
            rows=rows,
            pasted=",".join("".join(map(str, colours)) for colours in result.rows[len(rows) :]),
            hard=self.hard or result.hard,
            day=self.day if result.number is None else FIRST_PUZZLE + timedelta(result.number),
            undo=None,
        )

    def hint(self, step: int) -> Self:
        return replace(self, hinted=f"{step}:{self.board}")

    def taken_over(self, shared: Shared) -> Self:
        return replace(
            self,
            list=shared.list,
            rows={secrets.token_hex(4): row for row in shared.board.rows},
            hard=shared.hard,
            day=shared.day,
            no_history=shared.no_history,
            pasted="",
            undo=Undo("shared", self.rows, self.list, self.day, self.hard) if self.rows else None,
        )

    def shared(self) -> Shared:
        return Shared(self.list, self.board, self.hard, self.day, self.no_history)

    def correct(self, key: str, guess: str) -> Self:
        return self._with_row(key, Row(guess, self.rows[key].colours))

    def tap(self, key: str, place: int) -> Self:
        return self.recolour(key, place, (self.rows[key].colours[place] + 1) % len(COLOUR_NAMES))

    def recolour(self, key: str, place: int, colour: int) -> Self:
        return self._with_row(key, self.rows[key].recoloured(place, colour))

    def remove(self, key: str) -> Self:
        rows = {other: row for other, row in self.rows.items() if other != key}
        return replace(self, rows=rows, undo=Undo("remove", self.rows))

    def restart(self, list_before: str = "") -> Self:
        undo = Undo("new", self.rows, list_before, self.day) if self.rows else self.undo
        return replace(self, rows={}, day=None, hinted="", pasted="", undo=undo)

    def undone(self) -> Self:
        if not (undo := self.undo):
            return self
        # Rows that stayed on the board keep the colours that they were given since.
        rows = {key: self.rows.get(key, row) for key, row in undo.rows.items()}
        day = undo.day if undo.move != "remove" else self.day
        hard = self.hard if undo.hard is None else undo.hard
        return replace(self, list=undo.list or self.list, day=day, hard=hard, rows=rows, undo=None)

    def _with_row(self, key: str, row: Row) -> Self:
        return replace(self, rows={**self.rows, key: row})
