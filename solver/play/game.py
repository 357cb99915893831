"""A player's game, and the moves that change it. Every move gives a new value."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

from django.utils.functional import cached_property

from solver.days import today
from solver.engine.advice import Options, Strategy, Vocabulary
from solver.engine.analysis.hints import Ask
from solver.engine.board import Board, Clue
from solver.engine.boards import Boards, Patterns, WideRow
from solver.engine.patterns import COLOUR_NAMES
from solver.engine.rules import WORDLE, Rules
from solver.engine.types import InputError
from solver.wording import counted

from .grid import Grid, Slot, grid_text, lines, read_grid
from .hinted import Hinted
from .paste import pasted_row, pasted_rows
from .puzzles import day_of
from .results import Result
from .rows import Column, Rows, as_boards, column, new_key, row_texts
from .scan import Places, unsure_places, with_scan
from .share import Shared
from .undo import Move, Step, Steps, aged, pushed


@dataclass(frozen=True)
class Game:
    list: str = ""  # This is a slug, or empty for the default list.
    rules: Rules = WORDLE
    rows: Rows = field(default_factory=dict)
    hard: bool = False
    strategy: Strategy = Strategy.BEST
    any_word: bool = False
    day: date | None = None  # This is the puzzle's day, if it is not today's.
    no_history: bool = False
    contrast: bool = False
    hints: bool = False
    hinted: str = ""  # These are the hints that were asked for, as text.
    pasted: str = ""  # This is a pasted result's grid, as text.
    scanned: str = ""  # These are the rows read from a screenshot, as text.
    steps: Steps = ()
    next_list: str = ""  # The player has picked this list, which is still being built.
    pressed: str = ""  # The last press's key shows when a reloaded page sends that press again.

    @cached_property
    def columns(self) -> Sequence[Column]:
        return [column(self.rows, board, self.rules) for board in range(self.rules.boards)]

    @cached_property
    def boards(self) -> Boards:
        if not self.rules.several:  # Its rows are all there, and those below a win count.
            return Boards(self.rules, tuple(self.rows.values()))
        return as_boards(self.columns, self.rules)

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary.ANY if self.any_word else Vocabulary.FAMILIAR

    @property
    def options(self) -> Options:
        day = None if self.no_history else self.day or today()
        return Options(self.hard, self.strategy, day, vocabulary=self.vocabulary)

    @cached_property
    def hints_asked(self) -> Hinted:
        return Hinted.read(self.hinted, self.boards)

    @property
    def hiding(self) -> bool:
        return self.hints and Ask.WORDS not in self.hints_asked.asks and not self.boards.won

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

    @property
    def finished_board(self) -> Board | None:
        """The board, down to its win, if the game has just one and it is over."""
        if self.rules.several or self.has_gap or not self.boards.over:
            return None
        [board] = self.boards.each
        return board.first(board.won_at or len(board.clues))

    @cached_property
    def unsure(self) -> dict[str, Places]:
        """The places in doubt, for each row that came from a screenshot."""
        return unsure_places(self.scanned, self.columns[0])

    def fits(self, length: int) -> bool:
        """Tell whether every row, pasted or typed, suits words of this length."""
        rows = [slot.patterns for slot in self.grid] + [row.patterns for row in self.rows.values()]
        lengths = {len(colours) for row in rows for colours in row if colours}
        return lengths | {len(row.guess) for row in self.rows.values()} <= {length}

    def with_rules(self, rules: Rules) -> Self:
        """Another number of boards starts a new game. Another number of guesses keeps the rows."""
        if rules.boards != self.rules.boards:
            return replace(self.restart(), rules=rules)
        if len(self.lines) > rules.guesses:
            raise InputError(
                f"This game already has {counted(len(self.lines), 'row')}, "
                f"so it keeps its {self.rules.guesses} guesses."
            )
        return replace(self, rules=rules)

    def add(self, guess: str, patterns: Patterns = ()) -> Self:
        if self.boards.won and not self.has_gap:
            raise InputError("This game is won. Start a new one, or change a tile.")
        if len(self.rows) == self.rules.guesses:
            raise InputError("Every row is played. Remove one, or start a new game.")
        game = replace(self, steps=aged(self.steps))
        if self.awaited:
            return game._fill(self.awaited[0] - 1, guess, patterns)
        unsolved = [board for board in self.boards.each if not board.won]
        patterns = patterns or tuple(board.starting_clue(guess).colours for board in unsolved)
        return game.with_row(new_key(), self._checked_row(len(self.rows), guess, patterns))

    def _checked_row(self, rows_above: int, guess: str, patterns: Patterns) -> WideRow:
        """Refuse patterns that do not go with the boards that were unsolved at that point."""
        above = self.boards.first(rows_above)
        return above.add(above.next_row(guess, patterns)).rows[-1]

    def _fill(self, place: int, guess: str, patterns: Patterns) -> Self:
        slot = self.grid[place]._replace(key=new_key())
        grid = (*self.grid[:place], slot, *self.grid[place + 1 :])
        typed = self._checked_row(place, guess, patterns) if patterns else None
        rows = self.rows | {slot.key: typed or pasted_row(guess, slot.patterns)}
        in_order = {line.key: rows[line.key] for line in lines(grid, rows) if line.key}
        return replace(self, rows=in_order, pasted=grid_text(grid))

    def correct(self, key: str, guess: str, patterns: Patterns = ()) -> Self:
        row = WideRow(guess, self.rows[key].patterns)
        if patterns:
            row = self._checked_row([*self.rows].index(key), guess, patterns)
        return self if row == self.rows[key] else self.undoable(Move.EDIT).with_row(key, row)

    def tap(self, key: str, place: int, board: int = 0) -> Self:
        if not (row := self.columns[board].get(key)):
            return self
        return self.recolour(key, place, (row.colours[place] + 1) % len(COLOUR_NAMES), board)

    def recolour(self, key: str, place: int, colour: int, board: int = 0) -> Self:
        if not (row := self.columns[board].get(key)):  # That board was solved before this guess.
            return self
        colours = row.recoloured(place, colour).colours
        return self.with_row(key, self.rows[key].coloured(board, colours))

    def win(self, board: int = 0) -> Self:
        """Turn a board's last row green."""
        if not self.rows or self.boards.each[board].won:
            return self
        key, row = next(reversed(self.rows.items()))
        green = Clue.against(row.guess, row.guess).colours
        return self.undoable(Move.WON).with_row(key, row.coloured(board, green))

    def remove(self, key: str) -> Self:
        rows = {other: row for other, row in self.rows.items() if other != key}
        return replace(self.undoable(Move.REMOVE), rows=rows)

    def restart(self) -> Self:
        game = self.undoable(Move.NEW) if self.rows or self.pasted else self
        return replace(game, rows={}, day=None, hinted="", pasted="")

    def hint(self, ask: Ask) -> Self:
        return replace(self, hinted=self.hints_asked.asking(ask).text(self.boards))

    def hint_at(self, board: int) -> Self:
        return replace(self, hinted=self.hints_asked.at(board).text(self.boards))

    def paste(self, result: Result) -> Self:
        game = self._ready_for(result.rules)
        keys = [line.key for line in game.lines] if game.has_gap else [*game.rows]
        rows, grid = pasted_rows(game.rows, keys, result)
        game = replace(
            game,
            rows=rows,
            pasted=game.pasted if grid == game.grid else grid_text(grid),
            hard=game.hard or result.hard,
            day=day_of(game.list, result.number) or game.day,
        )
        return self if game == self else replace(game, steps=self.undoable(Move.PASTE).steps)

    def _ready_for(self, rules: Rules) -> Self:
        """A result of another game switches to that game, unless this one is still in play."""
        if rules.boards != self.rules.boards and self.rows and not self.boards.over:
            raise InputError(
                f"That result has {counted(rules.boards, 'board')}, and your game has "
                f"{self.rules.boards}. Press New game, and paste it again."
            )
        return self.with_rules(rules)

    def forget_paste(self) -> Self:
        """Drop the pasted rows that have no word, and the date and mode that came with them."""
        if not self.pasted:
            return self
        pastes = [step for step in self.steps if step.move is Move.PASTE and not step.pasted]
        day, hard = (pastes[-1].day, pastes[-1].hard) if pastes else (None, self.hard)
        return replace(self.undoable(Move.FORGET), pasted="", day=day, hard=hard)

    def scan(self, read: Sequence[Clue], unsure: Sequence[tuple[int, int]]) -> Self:
        """Put a screenshot's rows in the place of the board. The same picture twice is one step."""
        if Boards(self.rules, tuple(map(WideRow.of, read))) == self.boards:
            return replace(self, scanned=with_scan(self.scanned, self.columns[0], unsure))
        keyed = {new_key(): row for row in read}
        return replace(
            self.undoable(Move.SCREENSHOT),
            rows={key: WideRow.of(row) for key, row in keyed.items()},
            scanned=with_scan(self.scanned, keyed, unsure),
            pasted="",
            day=None if self.pasted else self.day,
        )

    def checked(self) -> Self:
        """Take the marks off the tiles in doubt."""
        read = {key: self.columns[0][key] for key in self.unsure}
        return replace(self, scanned=with_scan(self.scanned, read))

    def taken_over(self, shared: Shared) -> Self:
        return replace(
            self.undoable(Move.SHARED),
            list=shared.list,
            rules=shared.boards.rules,
            rows={new_key(): row for row in shared.boards.rows},
            hard=shared.hard,
            day=shared.day,
            no_history=shared.no_history,
            pasted="",
        )

    def shared(self) -> Shared:
        return Shared(self.list, self.boards, self.hard, self.day, self.no_history)

    def undoable(self, move: Move) -> Self:
        return replace(self, steps=pushed(self.steps, self.step(move)))

    def step(self, move: Move) -> Step:
        rows = ",".join(row_texts(self.rows))
        options = self.list, self.hard, self.no_history, self.day
        return Step(move, True, *options, self.pasted, rows, self.rules)

    def with_row(self, key: str, row: WideRow) -> Self:
        return replace(self, rows={**self.rows, key: row})
