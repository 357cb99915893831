"""A board, and its clues in their `word:digits` notation."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from solver.language import gettext, ngettext

from .lazy import lazy
from .patterns import GREEN, GREY, Colours, score, to_pattern
from .spelling import Spelling
from .types import InputError, quoted

USUAL_GUESSES = 6  # Wordle has this many. A game's own number is in its rules.


@dataclass(frozen=True)
class Clue:
    """What a row shows on one board: its guess, and the colours that it got there."""

    guess: str
    colours: Colours

    @classmethod
    def parse(cls, text: str, length: int, spelling: Spelling) -> Self:
        word, colon, digits = text.partition(":")
        if not colon:
            raise InputError(
                gettext(
                    "Write a row as word:digits, like geese:00022, not %(text)s.", text=quoted(text)
                )
            )
        guess = spelling.typed_word(word, length)
        digits = digits.strip()
        if len(digits) != length or digits.strip("012"):
            raise InputError(
                gettext(
                    "The colours of %(word)s must be %(length)s digits: 0 grey, 1 yellow, 2 green.",
                    word=quoted(guess),
                    length=length,
                )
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

    def recoloured(self, place: int, colour: int) -> "Clue":
        return Clue(self.guess, (*self.colours[:place], colour, *self.colours[place + 1 :]))

    def __str__(self) -> str:
        return f"{self.guess}:{self.digits}"


def has_only(guesses: int) -> str:
    return ngettext(
        "A game has only %(count)s guess.", "A game has only %(count)s guesses.", guesses
    )


@dataclass(frozen=True)
class Board:
    clues: tuple[Clue, ...] = ()
    max_guesses: int = USUAL_GUESSES

    def __post_init__(self) -> None:
        if len(self.clues) > self.max_guesses:
            raise InputError(has_only(self.max_guesses))

    @classmethod
    def parse(cls, texts: Iterable[str], length: int, spelling: Spelling) -> Self:
        return cls(tuple(Clue.parse(text, length, spelling) for text in texts))

    @lazy
    def won_at(self) -> int | None:
        """The number, from 1, of the clue that won the game."""
        return next((number for number, clue in enumerate(self.clues, 1) if clue.won), None)

    @property
    def won(self) -> bool:
        return self.won_at is not None

    @property
    def guesses(self) -> list[str]:
        return [clue.guess for clue in self.clues]

    @property
    def guesses_left(self) -> int:
        return self.max_guesses - len(self.clues)

    @property
    def over(self) -> bool:
        return self.won or not self.guesses_left

    def add(self, clue: Clue) -> "Board":
        return Board((*self.clues, clue), self.max_guesses)

    def first(self, count: int) -> "Board":
        return Board(self.clues[:count], self.max_guesses)

    def starting_clue(self, guess: str) -> Clue:
        """Return a new clue: grey, but green where an earlier clue has that letter green."""
        greens = {
            (place, clue.guess[place])
            for clue in self.clues
            for place, colour in enumerate(clue.colours)
            if colour == GREEN
        }
        return Clue(guess, tuple(GREEN if tile in greens else GREY for tile in enumerate(guess)))

    def __str__(self) -> str:
        return ",".join(map(str, self.clues))
