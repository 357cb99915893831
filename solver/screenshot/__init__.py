"""From a screenshot to the rows of a game. docs/screenshots.md has the method.

`reader.read_screenshot` is the entry. What is here can be imported without its slow libraries.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from solver.engine.board import Clue
from solver.engine.boards import Patterns
from solver.engine.patterns import Colours
from solver.engine.rules import MOST_GUESSES
from solver.language import gettext_lazy

MAX_BYTES = 15 * 2**20
MAX_PIXELS = 40_000_000
TOO_LARGE = gettext_lazy(
    "That picture is too large: the limit is %(most)s MB.", most=MAX_BYTES // 2**20
)


class ReadRow(NamedTuple):
    guess: str
    patterns: Patterns  # They go by the boards in view. One that does not show this row has None.
    unsure: tuple[tuple[int, int], ...] = ()  # Each is a board and a place, from 0.


@dataclass(frozen=True)
class Lettered:
    rows: tuple[ReadRow, ...]
    abreast: int = 1  # So many boards stand side by side.
    guesses: range = range(1, MOST_GUESSES + 1)  # The boards' height allows a game of so many.
    is_cut: bool = False  # There are traces of a guess that no board shows whole.

    @property
    def boards(self) -> int:
        return len(self.rows[0].patterns)

    @property
    def is_unsure(self) -> bool:
        return any(row.unsure for row in self.rows)

    def clues(self, board: int) -> tuple[Clue, ...]:
        shown = ((row.guess, row.patterns[board]) for row in self.rows)
        return tuple(Clue(guess, colours) for guess, colours in shown if colours)

    def is_won(self, board: int) -> bool:
        return any(clue.won for clue in self.clues(board))

    @property
    def later_boards(self) -> range:
        """The boards after the first that is in play, which a sequence would not show yet."""
        in_play = (b for b in range(self.boards) if self.clues(b) and not self.is_won(b))
        return range(next(in_play, self.boards) + 1, self.boards)

    @property
    def may_be_a_sequence(self) -> bool:
        return not any(any(clue.colours) for b in self.later_boards for clue in self.clues(b))

    def as_a_sequence(self) -> Self:
        """A board that is still to come may show the words, but its greys mean nothing."""
        hidden = self.later_boards if self.may_be_a_sequence else ()
        rows = (
            ReadRow(
                row.guess,
                tuple(None if b in hidden else colours for b, colours in enumerate(row.patterns)),
                tuple(tile for tile in row.unsure if tile[0] not in hidden),
            )
            for row in self.rows
        )
        return replace(self, rows=tuple(row for row in rows if any(row.patterns)))


@dataclass(frozen=True)
class Squares:
    """A shared result: colours with no letters."""

    rows: tuple[Colours, ...]
