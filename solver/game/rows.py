"""A game's rows, and the boards that they make."""

import secrets
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from solver.engine.board import Board, Clue
from solver.engine.boards import Boards, Patterns
from solver.engine.patterns import Colours
from solver.engine.rules import Rules


class Source(StrEnum):
    """Where a row's colours came from."""

    UNCOLOURED = "uncoloured"  # It has only the greens that were carried down, and awaits the rest.
    TAPPED = "tapped"
    TYPED = "typed"
    DEDUCED = "deduced"  # The site knew the answer, on each board.
    PASTED = "pasted"
    SCANNED = "scanned"
    SHARED = "shared"  # It is from somebody's link.


class Covered(NamedTuple):
    """What a row had before a result was pasted over it."""

    patterns: Patterns
    source: Source


class Row(NamedTuple):
    key: str  # It is kept for life, so that a press that was queued finds the row it meant.
    guess: str  # It is empty while a pasted row waits for its word.
    patterns: Patterns
    source: Source = Source.UNCOLOURED
    # The reader of a screenshot was in doubt at these tiles. Each is a board and a place.
    unsure: tuple[tuple[int, int], ...] = ()
    covered: Covered | None = None

    @property
    def boards(self) -> list[int]:
        return [board for board, colours in enumerate(self.patterns) if colours]

    def on(self, board: int) -> Clue | None:
        colours = self.patterns[board]
        return Clue(self.guess, colours) if colours else None

    def unsure_on(self, board: int) -> list[int]:
        return [place for its_board, place in self.unsure if its_board == board]

    def coloured(self, board: int, colours: Colours | None) -> "Row":
        return self._replace(
            patterns=(*self.patterns[:board], colours, *self.patterns[board + 1 :]),
            source=Source.TAPPED if self.source is Source.UNCOLOURED else self.source,
        )


Column = dict[str, Clue]  # These are the rows as one board shows them, by their keys.


def new_key() -> str:
    return secrets.token_hex(6)


def rows_of(boards: Boards, source: Source) -> tuple[Row, ...]:
    return tuple(Row(new_key(), guess, patterns, source) for guess, patterns in boards.rows)


def columns_of(rows: Sequence[Row], rules: Rules) -> list[Column]:
    """Return what each board shows, which is nothing if it cannot be seen yet."""
    played = [row for row in rows if row.guess]
    columns = [_column(played, board, rules) for board in range(rules.boards)]
    unseen = rules.unseen(list(map(_is_won, columns)))
    return [{} if board in unseen else column for board, column in enumerate(columns)]


def _column(rows: Sequence[Row], board: int, rules: Rules) -> Column:
    """Tiles pass through green on the way to other colours, so rows below a win keep theirs.

    A board that turns out not to be solved, or has just come into view, gets the rows it missed.
    """
    column: Column = {}
    answer = next((row.guess for row in rows if (clue := row.on(board)) and clue.won), "")
    for number, row in enumerate(rows):
        if not (clue := row.on(board)):
            if _is_won(column) and not any(below.patterns[board] for below in rows[number:]):
                break
            above = Board(tuple(column.values()), rules.guesses)
            clue = Clue.against(row.guess, answer) if answer else above.starting_clue(row.guess)
        column[row.key] = clue
    return column


def _is_won(column: Column) -> bool:
    return any(clue.won for clue in column.values())


def boards_of(columns: Sequence[Column], rules: Rules) -> Boards:
    """Return what the engine plays on. A board ends at its win, unless that ends the game."""
    whole = [Board(tuple(column.values()), rules.guesses) for column in columns]
    ends = [board.won_at or rules.guesses + 1 for board in whole]
    each = (
        board.first(end) if end < max(ends) else board
        for board, end in zip(whole, ends, strict=True)
    )
    return Boards(rules, tuple(each))
