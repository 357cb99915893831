"""A player's game, and the moves that change it. Every move gives a new value."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Self

from django.utils.functional import cached_property

from solver.days import FIRST_PUZZLE, today
from solver.engine.advice import Options, Strategy, Vocabulary
from solver.engine.board import MAX_ROWS, Board, Row
from solver.engine.coach.hints import LAST_STEP
from solver.engine.coach.repair import can_happen
from solver.engine.colour_text import squares
from solver.engine.patterns import COLOUR_NAMES, Colours
from solver.engine.spelling import capitals
from solver.engine.types import InputError

from .paste import Result
from .rows import Rows, new_key, row_texts
from .share import Shared
from .undo import Move, Step, Steps, aged, pushed

# These moves change only the board, so undoing one leaves alone any options chosen since.
BOARD_MOVES = (Move.REMOVE, Move.NEW, Move.WON, Move.EDIT)


@dataclass(frozen=True)
class Game:
    list: str = ""  # This is a slug, or empty for the default list.
    rows: Rows = field(default_factory=dict)
    hard: bool = False
    strategy: Strategy = Strategy.BEST
    any_word: bool = False
    day: date | None = None  # This is the puzzle's day, if it is not today's.
    no_history: bool = False
    contrast: bool = False
    hints: bool = False
    hinted: str = ""  # It is `step:board`, so that any change to the board starts the hints again.
    pasted: str = ""  # It holds a pasted result's rows, as digits with commas between.
    steps: Steps = ()
    pressed: str = ""  # The last press's key shows when a reloaded page sends that press again.

    @cached_property
    def board(self) -> Board:
        return Board(tuple(self.rows.values()))

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary.ANY if self.any_word else Vocabulary.FAMILIAR

    @property
    def options(self) -> Options:
        day = None if self.no_history else self.day or today()
        return Options(self.hard, self.strategy, day, vocabulary=self.vocabulary)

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

    def add(self, guess: str, colours: Colours | None = None) -> Self:
        if self.board.won:
            raise InputError("This game is won. Start a new one, or change a tile.")
        if len(self.rows) == MAX_ROWS:
            raise InputError("All six rows are played. Remove one, or start a new game.")
        if colours:
            row = Row(guess, colours)
        elif self.awaited and len(self.awaited[0]) == len(guess):
            row = _pasted_row(guess, tuple(map(int, self.awaited[0])))
        else:
            row = self.board.starting_row(guess)
        return replace(self._with_row(new_key(), row), steps=aged(self.steps))

    def correct(self, key: str, guess: str, colours: Colours | None = None) -> Self:
        row = Row(guess, colours or self.rows[key].colours)
        return self if row == self.rows[key] else self._undoable(Move.EDIT)._with_row(key, row)

    def tap(self, key: str, place: int) -> Self:
        return self.recolour(key, place, (self.rows[key].colours[place] + 1) % len(COLOUR_NAMES))

    def recolour(self, key: str, place: int, colour: int) -> Self:
        return self._with_row(key, self.rows[key].recoloured(place, colour))

    def win(self) -> Self:
        """Turn the last row green."""
        if not self.rows or self.board.won:
            return self
        key, row = next(reversed(self.rows.items()))
        return self._undoable(Move.WON)._with_row(key, Row.against(row.guess, row.guess))

    def remove(self, key: str) -> Self:
        rows = {other: row for other, row in self.rows.items() if other != key}
        return replace(self._undoable(Move.REMOVE), rows=rows)

    def restart(self) -> Self:
        game = self._undoable(Move.NEW) if self.rows or self.pasted else self
        return replace(game, rows={}, day=None, hinted="", pasted="")

    def hint(self, step: int) -> Self:
        return replace(self, hinted=f"{step}:{self.board}")

    def paste(self, result: Result) -> Self:
        day = None if result.number is None else FIRST_PUZZLE + timedelta(result.number)
        if not day or day > today() + timedelta(1):  # A number from the future is a clone's.
            day = self.day
        game = replace(
            self,
            rows=_pasted_rows(self.rows, result),
            pasted=",".join("".join(map(str, colours)) for colours in result.rows),
            hard=self.hard or result.hard,
            day=day,
        )
        return self if game == self else replace(game, steps=self._undoable(Move.PASTE).steps)

    def taken_over(self, shared: Shared) -> Self:
        if self.shared() == shared:
            return self
        return replace(
            self._undoable(Move.SHARED),
            list=shared.list,
            rows={new_key(): row for row in shared.board.rows},
            hard=shared.hard,
            day=shared.day,
            no_history=shared.no_history,
            pasted="",
        )

    def shared(self) -> Shared:
        return Shared(self.list, self.board, self.hard, self.day, self.no_history)

    def undone(self, length: int) -> Self:
        """Go back a step. `length` is that of the words on the list now in use."""
        if not self.steps:
            return self
        step = self.steps[-1]
        game = replace(self, steps=self.steps[:-1])
        rows = step.rows()
        fits_list = all(len(row.guess) == length for row in rows.values())
        if step.move is Move.WON and rows:
            key, before = list(rows.items())[-1]
            if key in self.rows and fits_list:
                return game._with_row(key, Row(self.rows[key].guess, before.colours))
        # The rows that stayed keep the colours that they were given since, and new rows follow.
        with_removed_row = rows | self.rows
        if step.move is Move.REMOVE and fits_list and len(with_removed_row) <= MAX_ROWS:
            return replace(game, rows=with_removed_row)
        game = game._board_kept(unless_in=step)
        game = replace(game, rows=rows, day=step.day, pasted=step.pasted)
        if step.move in BOARD_MOVES and fits_list:
            return game
        return replace(game, list=step.list, hard=step.hard, no_history=step.no_history)

    def _board_kept(self, unless_in: Step) -> Self:
        """Keep the board that a step is about to displace, if it has words that the step lacks."""
        words = {key: row.guess for key, row in self.rows.items()}
        if words.items() <= unless_in.words().items():
            return self
        if unless_in.move is Move.UNDO:
            return self._undoable(Move.REDO)
        # It waits behind every other step, so that Undo can first go further back.
        return replace(self, steps=(self._step(Move.UNDO), *self.steps))

    def _undoable(self, move: Move) -> Self:
        return replace(self, steps=pushed(self.steps, self._step(move)))

    def _step(self, move: Move) -> Step:
        rows = ",".join(row_texts(self.rows))
        return Step(move, True, self.list, self.hard, self.no_history, self.day, self.pasted, rows)

    def _with_row(self, key: str, row: Row) -> Self:
        return replace(self, rows={**self.rows, key: row})


def _pasted_rows(typed: Rows, result: Result) -> Rows:
    if len(typed) > len(result.rows):
        raise InputError(
            f"Your board has {len(typed)} rows, and that result only {len(result.rows)}."
        )
    pairs = zip(typed.items(), result.rows, strict=False)
    rows = {key: _pasted_row(row.guess, colours) for (key, row), colours in pairs}
    for answer in (row.guess for row in rows.values() if row.won):
        if any(row != Row.against(row.guess, answer) for row in rows.values()):
            raise InputError(f"Your words would not get those colours from {capitals(answer)}.")
    return rows


def _pasted_row(guess: str, colours: Colours) -> Row:
    if not can_happen(row := Row(guess, colours)):
        raise InputError(
            f"{capitals(guess)} cannot have got the pasted colours, {squares(colours)}."
        )
    return row
