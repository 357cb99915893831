"""A player's game, and the moves that change it. Every move gives a new value."""

import secrets
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Self

from solver.days import FIRST_PUZZLE, today
from solver.engine.advice import Strategy
from solver.engine.board import MAX_ROWS, Board, Row
from solver.engine.coach.hints import LAST_STEP
from solver.engine.coach.repair import can_happen
from solver.engine.colour_text import squares
from solver.engine.lazy import lazy
from solver.engine.patterns import COLOUR_NAMES, Colours
from solver.engine.spelling import capitals
from solver.engine.types import InputError

from .paste import Result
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
    no_history: bool | None = None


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
    pasted: str = ""  # a result's rows, as digits with commas between
    undo: Undo | None = None

    @lazy
    def board(self) -> Board:
        return Board(tuple(self.rows.values()))

    @property
    def hint_step(self) -> int:
        step, _, board = self.hinted.partition(":")
        return int(step) if step and board == str(self.board) else 0

    @property
    def next_hint(self) -> int:
        return LAST_STEP if self.board.over else self.hint_step + 1

    @property
    def hiding(self) -> bool:
        return self.hints and self.hint_step < LAST_STEP and not self.board.won

    @property
    def awaited(self) -> tuple[str, ...]:
        """The pasted colours of the rows still to be added."""
        return tuple(self.pasted.split(",")[len(self.rows) :]) if self.pasted else ()

    def add(self, guess: str, key: str = "") -> Self:
        """The browser names the row, so that a press it sends again adds nothing."""
        if key in self.rows and self.rows[key].guess == guess:
            return self
        if self.board.won:
            raise InputError("This game is won. Start a new one, or change a tile.")
        if len(self.rows) == MAX_ROWS:
            raise InputError("All six rows are played. Remove one, or start a new game.")
        key = key if key and key not in self.rows else secrets.token_hex(4)
        row = self.board.starting_row(guess)
        if self.awaited and len(self.awaited[0]) == len(guess):
            row = _pasted_row(guess, tuple(map(int, self.awaited[0])))
        return replace(self._with_row(key, row), undo=None)

    def paste(self, result: Result) -> Self:
        if len(self.rows) > len(result.rows):
            raise InputError(
                f"Your board has {len(self.rows)} rows, and that result only {len(result.rows)}."
            )
        pairs = zip(self.rows.items(), result.rows, strict=False)
        rows = {key: _pasted_row(row.guess, colours) for (key, row), colours in pairs}
        for answer in (row.guess for row in rows.values() if row.won):
            if any(row != Row.against(row.guess, answer) for row in rows.values()):
                raise InputError(f"Your words would not get those colours from {capitals(answer)}.")
        day = None if result.number is None else FIRST_PUZZLE + timedelta(result.number)
        return replace(
            self,
            rows=rows,
            pasted=",".join("".join(map(str, colours)) for colours in result.rows),
            hard=self.hard or result.hard,
            day=day if day and day <= today() + timedelta(1) else self.day,  # else it is a clone's
            undo=self._whole_undo("paste"),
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
            undo=self._whole_undo("shared") if self.rows else None,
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
        if undo.move == "remove":  # the rows that stayed keep the colours they were given since
            rows = {key: self.rows.get(key, row) for key, row in undo.rows.items()}
            return replace(self, rows=rows, undo=None)
        return replace(
            self,
            list=undo.list or self.list,
            rows=undo.rows,
            hard=self.hard if undo.hard is None else undo.hard,
            day=undo.day,
            no_history=self.no_history if undo.no_history is None else undo.no_history,
            pasted="",
            undo=None,
        )

    def _whole_undo(self, move: str) -> Undo:
        return Undo(move, self.rows, self.list, self.day, self.hard, self.no_history)

    def _with_row(self, key: str, row: Row) -> Self:
        return replace(self, rows={**self.rows, key: row})


def _pasted_row(guess: str, colours: Colours) -> Row:
    if not can_happen(row := Row(guess, colours)):
        raise InputError(
            f"{capitals(guess)} cannot have got the pasted colours, {squares(colours)}."
        )
    return row
