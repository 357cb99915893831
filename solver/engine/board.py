"""Rows and boards, and their `word:digits` notation."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from .lazy import lazy
from .patterns import GREEN, GREY, Colours, score, to_pattern
from .spelling import Spelling, check_letters
from .types import InputError, quoted

USUAL_GUESSES = 6  # Wordle has this many. A game's own number is in its rules.


@dataclass(frozen=True)
class Row:
    guess: str
    colours: Colours

    @classmethod
    def parse(cls, text: str, length: int, spelling: Spelling) -> Self:
        word, colon, digits = text.partition(":")
        if not colon:
            raise InputError(f"Write a row as word:digits, like geese:00022, not {quoted(text)}.")
        guess = check_letters(spelling.clean(word), length)
        digits = digits.strip()
        if len(digits) != length or digits.strip("012"):
            raise InputError(
                f"The colours of {quoted(guess)} must be {length} digits: "
                "0 grey, 1 yellow, 2 green."
            )
        return cls(guess, tuple(map(int, digits)))

    @classmethod
    def against(cls, guess: str, answer: str) -> Self:
        return cls(guess, score(guess, answer))

    @property
    def pattern(self) -> int:
        return to_pattern(self.colours)

    @property
    def digits(self) -> str:
        return "".join(map(str, self.colours))

    @property
    def won(self) -> bool:
        return self.colours.count(GREEN) == len(self.colours)

    def recoloured(self, place: int, colour: int) -> "Row":
        return Row(self.guess, (*self.colours[:place], colour, *self.colours[place + 1 :]))

    def __str__(self) -> str:
        return f"{self.guess}:{self.digits}"


@dataclass(frozen=True)
class Board:
    rows: tuple[Row, ...] = ()
    max_guesses: int = USUAL_GUESSES

    def __post_init__(self) -> None:
        if len(self.rows) > self.max_guesses:
            raise InputError(f"A game has only {self.max_guesses} guesses.")

    @classmethod
    def parse(cls, texts: Iterable[str], length: int, spelling: Spelling) -> Self:
        return cls(tuple(Row.parse(text, length, spelling) for text in texts))

    @lazy
    def won_at(self) -> int | None:
        """The number, from 1, of the row that won the game."""
        return next((number for number, row in enumerate(self.rows, 1) if row.won), None)

    @property
    def won(self) -> bool:
        return self.won_at is not None

    @property
    def guesses(self) -> list[str]:
        return [row.guess for row in self.rows]

    @property
    def guesses_left(self) -> int:
        return self.max_guesses - len(self.rows)

    @property
    def over(self) -> bool:
        return self.won or not self.guesses_left

    def add(self, row: Row) -> "Board":
        return Board((*self.rows, row), self.max_guesses)

    def first(self, count: int) -> "Board":
        return Board(self.rows[:count], self.max_guesses)

    def starting_row(self, guess: str) -> Row:
        """Return a new row: grey, but green where an earlier row has that letter green."""
        greens = {
            (place, row.guess[place])
            for row in self.rows
            for place, colour in enumerate(row.colours)
            if colour == GREEN
        }
        return Row(guess, tuple(GREEN if tile in greens else GREY for tile in enumerate(guess)))

    def __str__(self) -> str:
        return ",".join(map(str, self.rows))
