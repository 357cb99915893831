"""A player's game, and the moves that change it. Every move gives a new value."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

from django.utils.functional import cached_property

from solver.days import today
from solver.engine.advice import Options, Strategy, Vocabulary
from solver.engine.board import USUAL_GUESSES, Board, Row
from solver.engine.coach.hints import Ask
from solver.engine.patterns import COLOUR_NAMES, Colours
from solver.engine.types import InputError

from .grid import Grid, Slot, grid_text, lines, read_grid
from .paste import Result, pasted_row, pasted_rows
from .puzzles import day_of
from .rows import Rows, new_key, row_texts
from .scan import Places, unsure_places, with_scan
from .share import Shared
from .undo import Move, Step, Steps, aged, pushed

# These moves change only the board, so undoing one leaves alone any options chosen since.
BOARD_MOVES = (Move.REMOVE, Move.NEW, Move.WON, Move.EDIT, Move.SCREENSHOT)
# Before format 3, hints were numbered steps. Only the last, which showed the words, is still here.
ASKS = {ask.value: ask for ask in Ask} | {"4": Ask.WORDS}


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
    hinted: str = ""  # It is `vowels,first:board`, so any change to the board hides the hints.
    pasted: str = ""  # This is a pasted result's grid, as text.
    scanned: str = ""  # These are the rows read from a screenshot, as text.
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

    @cached_property
    def hints_asked(self) -> tuple[Ask, ...]:
        names, _, board = self.hinted.partition(":")
        if not names or board != str(self.board):
            return ()
        return tuple(ASKS[name] for name in names.split(",") if name in ASKS)

    @property
    def hiding(self) -> bool:
        return self.hints and Ask.WORDS not in self.hints_asked and not self.board.won

    @cached_property
    def grid(self) -> Grid:
        return read_grid(self.pasted, self.rows)

    @cached_property
    def lines(self) -> Sequence[Slot]:
        return lines(self.grid, self.rows)

    @cached_property
    def awaited(self) -> tuple[int, ...]:
        """The numbers, from 1, of the pasted rows that have no word yet."""
        return tuple(number for number, slot in enumerate(self.grid, 1) if not slot.key)

    @property
    def has_gap(self) -> bool:
        """Whether a pasted row waits for its word above one that has its own."""
        return bool(self.awaited) and self.awaited[0] <= len(self.rows)

    @cached_property
    def unsure(self) -> dict[str, Places]:
        """The places in doubt, for each row that came from a screenshot."""
        return unsure_places(self.scanned, self.rows)

    def fits(self, length: int) -> bool:
        """Tell whether every row, pasted or typed, suits words of this length."""
        pasted = [slot.colours for slot in self.grid]
        typed = [row.colours for row in self.rows.values()]
        return all(len(colours) == length for colours in pasted + typed)

    def add(self, guess: str, colours: Colours | None = None) -> Self:
        if self.board.won and not self.has_gap:
            raise InputError("This game is won. Start a new one, or change a tile.")
        if len(self.rows) == USUAL_GUESSES:
            raise InputError("All six rows are played. Remove one, or start a new game.")
        game = replace(self, steps=aged(self.steps))
        if self.awaited:
            return game._fill(self.awaited[0] - 1, guess, colours)
        row = Row(guess, colours) if colours else self.board.starting_row(guess)
        return game._with_row(new_key(), row)

    def _fill(self, place: int, guess: str, colours: Colours | None) -> Self:
        slot = self.grid[place]._replace(key=new_key())
        grid = (*self.grid[:place], slot, *self.grid[place + 1 :])
        row = Row(guess, colours) if colours else pasted_row(guess, slot.colours)
        rows = self.rows | {slot.key: row}
        in_order = {line.key: rows[line.key] for line in lines(grid, rows) if line.key}
        return replace(self, rows=in_order, pasted=grid_text(grid))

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

    def hint(self, ask: Ask) -> Self:
        asked = dict.fromkeys([*self.hints_asked, ask])
        return replace(self, hinted=f"{','.join(asked)}:{self.board}")

    def paste(self, result: Result) -> Self:
        keys = [line.key for line in self.lines] if self.has_gap else [*self.rows]
        rows, grid = pasted_rows(self.rows, keys, result)
        game = replace(
            self,
            rows=rows,
            pasted=self.pasted if grid == self.grid else grid_text(grid),
            hard=self.hard or result.hard,
            day=day_of(self.list, result.number) or self.day,
        )
        return self if game == self else replace(game, steps=self._undoable(Move.PASTE).steps)

    def forget_paste(self) -> Self:
        """Drop the pasted rows that have no word, and the date and mode that came with them."""
        if not self.pasted:
            return self
        pastes = [step for step in self.steps if step.move is Move.PASTE and not step.pasted]
        day, hard = (pastes[-1].day, pastes[-1].hard) if pastes else (None, self.hard)
        return replace(self._undoable(Move.FORGET), pasted="", day=day, hard=hard)

    def scan(self, read: Sequence[Row], unsure: Sequence[tuple[int, int]]) -> Self:
        """Put a screenshot's rows in the place of the board. The same picture twice is one step."""
        if tuple(read) == self.board.rows:
            return replace(self, scanned=with_scan(self.scanned, self.rows, unsure))
        rows = {new_key(): row for row in read}
        day = None if self.pasted else self.day
        game = self._undoable(Move.SCREENSHOT)
        scanned = with_scan(self.scanned, rows, unsure)
        return replace(game, rows=rows, scanned=scanned, pasted="", day=day)

    def checked(self) -> Self:
        """Take the marks off the tiles in doubt."""
        read = {key: self.rows[key] for key in self.unsure}
        return replace(self, scanned=with_scan(self.scanned, read))

    def taken_over(self, shared: Shared) -> Self:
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
        has_room = len(with_removed_row) <= USUAL_GUESSES and step.pasted == self.pasted
        if step.move is Move.REMOVE and fits_list and has_room:
            return replace(game, rows=with_removed_row)
        game = game._board_kept(unless_in=step)
        game = replace(game, rows=rows, day=step.day, pasted=step.pasted)
        if step.move in BOARD_MOVES and fits_list:
            return game
        return replace(game, list=step.list, hard=step.hard, no_history=step.no_history)

    def step_put_off(self) -> Self:
        """Put the latest step behind the others, so that Undo can still reach those."""
        return replace(self, steps=(*aged(self.steps[-1:]), *self.steps[:-1]))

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
