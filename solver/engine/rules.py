"""How many boards a game has, and how many guesses."""

from dataclasses import dataclass
from typing import Self

from .board import USUAL_GUESSES
from .types import InputError

MOST_BOARDS = 8
MOST_GUESSES = 15
NAMES = {1: "Wordle", 2: "Dordle", 4: "Quordle", 8: "Octordle"}


@dataclass(frozen=True)
class Rules:
    boards: int = 1
    guesses: int = USUAL_GUESSES

    def __post_init__(self) -> None:
        if not 1 <= self.boards <= MOST_BOARDS:
            raise InputError(f"A game has 1 to {MOST_BOARDS} boards.")
        if not 1 <= self.guesses <= MOST_GUESSES:
            raise InputError(f"A game has 1 to {MOST_GUESSES} guesses.")
        if self.guesses < self.boards:
            raise InputError(f"{self.boards} boards need at least {self.boards} guesses.")

    @classmethod
    def of(cls, boards: int | None = None, guesses: int | None = None) -> Self:
        """Fill in what is not given. Each board beyond the first brings one more guess."""
        boards = 1 if boards is None else boards
        return cls(boards, USUAL_GUESSES + boards - 1 if guesses is None else guesses)

    @property
    def several(self) -> bool:
        return self.boards > 1

    @property
    def has_usual_guesses(self) -> bool:
        return self == Rules.of(self.boards)

    @property
    def name(self) -> str:
        return NAMES.get(self.boards, f"{self.boards} boards")


WORDLE = Rules()
