"""All the boards of a game. One board is the simple case.

As text, a row has a pattern for each board, and `-` for one that was solved earlier:
`salet:00000/01020,dimly:22222/00000,crane:-/00101`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Self

from .board import Board, Clue
from .lazy import lazy
from .patterns import Colours
from .rules import WORDLE, Rules
from .spelling import Spelling, capitals, check_letters
from .types import InputError

NO_PATTERN = "-"

Patterns = tuple[Colours | None, ...]  # They go by board. One that was solved earlier has None.


@dataclass(frozen=True)
class WideRow:
    """A guess, with its colours on each board."""

    guess: str
    patterns: Patterns

    @classmethod
    def parse(cls, text: str, length: int, spelling: Spelling) -> Self:
        word, colon, patterns = text.partition(":")
        rows = [
            Clue.parse(word + colon + digits, length, spelling) if digits is not None else None
            for digits in split_patterns(patterns)
        ]
        guess = check_letters(spelling.clean(word), length)
        return cls(guess, tuple(row.colours if row else None for row in rows))

    @classmethod
    def of(cls, row: Clue) -> Self:
        return cls(row.guess, (row.colours,))

    def on(self, board: int) -> Clue | None:
        """Return the row that it makes on a board. Boards count from 0."""
        colours = self.patterns[board]
        return Clue(self.guess, colours) if colours else None

    def coloured(self, board: int, colours: Colours | None) -> "WideRow":
        return WideRow(self.guess, (*self.patterns[:board], colours, *self.patterns[board + 1 :]))

    def __str__(self) -> str:
        return f"{self.guess}:{patterns_text(self.patterns)}"


def patterns_text(patterns: Patterns) -> str:
    return "/".join("".join(map(str, colours)) if colours else NO_PATTERN for colours in patterns)


def split_patterns(text: str) -> list[str | None]:
    """Return what a person wrote for each board, or None for one of several that is passed over."""
    parts = text.split("/")
    return [None if len(parts) > 1 and part.strip() == NO_PATTERN else part for part in parts]


def read_patterns(text: str) -> Patterns:
    """Read back what `patterns_text` wrote."""
    return tuple(None if part == NO_PATTERN else tuple(map(int, part)) for part in text.split("/"))


@dataclass(frozen=True)
class Boards:
    rules: Rules = WORDLE
    rows: tuple[WideRow, ...] = ()

    def __post_init__(self) -> None:
        if len(self.rows) > self.rules.guesses:
            guesses = "1 guess" if self.rules.guesses == 1 else f"{self.rules.guesses} guesses"
            raise InputError(f"A game has only {guesses}.")
        solved: dict[int, int] = {}
        for number, row in enumerate(self.rows, 1):
            self._check(row, solved)
            if self.rules.several:  # On a single board, rows below a win have always been allowed.
                won = (n for n in range(self.rules.boards) if (one := row.on(n)) and one.won)
                solved |= dict.fromkeys(won, number)

    def _check(self, row: WideRow, solved: dict[int, int]) -> None:
        """`solved` has the row, from 1, that won each board so far."""
        word, wanted = capitals(row.guess), self.rules.boards
        if len(row.patterns) != wanted:
            has = "1 pattern" if len(row.patterns) == 1 else f"{len(row.patterns)} patterns"
            if wanted == 1:
                raise InputError(f"{word} has {has}, but this game has only one board.")
            raise InputError(
                f"{word} has {has}, but this game has {wanted} boards. "
                "Give one for each, with / between them."
            )
        if len(solved) == wanted:
            raise InputError(f"Every board was solved before {word}, so leave it out.")
        for board, colours in enumerate(row.patterns):
            if colours and board in solved:
                raise InputError(
                    f"Board {board + 1} was solved at row {solved[board]}, so give {word} "
                    f"{NO_PATTERN} there, not colours."
                )
            if not colours and board not in solved:
                raise InputError(
                    f"Board {board + 1} is not solved yet, so {word} needs colours there."
                )

    @classmethod
    def parse(cls, texts: Iterable[str], length: int, spelling: Spelling, rules: Rules) -> Self:
        enough_to_refuse = islice(texts, rules.guesses + 1)
        return cls(rules, tuple(WideRow.parse(text, length, spelling) for text in enough_to_refuse))

    @classmethod
    def of(cls, board: Board) -> Self:
        return cls(Rules(1, board.max_guesses), tuple(map(WideRow.of, board.clues)))

    @lazy
    def each(self) -> tuple[Board, ...]:
        columns = ([row.on(board) for row in self.rows] for board in range(self.rules.boards))
        return tuple(Board(tuple(filter(None, rows)), self.rules.guesses) for rows in columns)

    @lazy
    def unsolved(self) -> list[int]:
        return [number for number, board in enumerate(self.each) if not board.won]

    @property
    def won_at(self) -> int | None:
        """The number, from 1, of the row that solved the last board."""
        return None if self.unsolved else max(board.won_at or 0 for board in self.each)

    @property
    def won(self) -> bool:
        return not self.unsolved

    @property
    def guesses(self) -> list[str]:
        return [row.guess for row in self.rows]

    @property
    def guesses_left(self) -> int:
        return self.rules.guesses - len(self.rows)

    @property
    def over(self) -> bool:
        return self.won or not self.guesses_left

    def add(self, row: WideRow) -> "Boards":
        return Boards(self.rules, (*self.rows, row))

    def next_row(self, guess: str, patterns: Patterns) -> WideRow:
        """Make a row from a player's patterns, which may leave out the solved boards."""
        if len(patterns) != len(self.unsolved) or not all(patterns):
            return WideRow(guess, patterns)
        by_board = dict(zip(self.unsolved, patterns, strict=True))
        return WideRow(guess, tuple(map(by_board.get, range(self.rules.boards))))

    def first(self, count: int) -> "Boards":
        return Boards(self.rules, self.rows[:count])

    def played(self, guess: str, answers: Sequence[str]) -> "Boards":
        """Add a guess, coloured by each board's answer."""
        patterns = (
            None if board.won else Clue.against(guess, answer).colours
            for board, answer in zip(self.each, answers, strict=True)
        )
        return self.add(WideRow(guess, tuple(patterns)))

    def __str__(self) -> str:
        return ",".join(map(str, self.rows))
