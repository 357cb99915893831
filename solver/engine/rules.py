"""What differs between one game and another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from solver.language import gettext

from .board import USUAL_GUESSES
from .content import Pool
from .types import InputError

MOST_BOARDS = 8
MOST_GUESSES = 16


@dataclass(frozen=True)
class Rules:
    boards: int = 1
    guesses: int = USUAL_GUESSES
    hard: bool = False
    past_answers: bool = True  # The list's past answers are this game's.
    in_sequence: bool = False  # A board is seen only once those before it are solved.
    given: int = 0  # The game plays this many rows first. They count, but are not the player's.
    pool: Pool = Pool.LIST

    def __post_init__(self) -> None:
        if not 1 <= self.boards <= MOST_BOARDS:
            raise InputError(gettext("A game has 1 to %(most)s boards.", most=MOST_BOARDS))
        if not 1 <= self.guesses <= MOST_GUESSES:
            raise InputError(gettext("A game has 1 to %(most)s guesses.", most=MOST_GUESSES))
        if self.guesses < self.boards:
            raise InputError(
                gettext("%(boards)s boards need at least %(boards)s guesses.", boards=self.boards)
            )
        if not 0 <= self.given < self.guesses:
            raise InputError(gettext("A game cannot play all of its guesses for you."))

    @classmethod
    def of(
        cls,
        boards: int | None = None,
        guesses: int | None = None,
        *,
        hard: bool = False,
        past_answers: bool = True,
    ) -> Self:
        """Return the rules for a player's options, filling in what is not given.

        Each board beyond the first brings one more guess. Games with several have no hard mode,
        and the NYT's answers are not theirs.
        """
        boards = 1 if boards is None else boards
        guesses = USUAL_GUESSES + boards - 1 if guesses is None else guesses
        return (
            cls(boards, guesses, hard, past_answers)
            if boards == 1
            else cls(boards, guesses, past_answers=False)
        )

    def with_mode(self, *, hard: bool, past_answers: bool) -> "Rules":
        """Return these rules with as much of a player's mode as they allow."""
        allowed = Rules.of(self.boards, hard=hard, past_answers=past_answers)
        return replace(self, hard=allowed.hard, past_answers=allowed.past_answers)

    def unseen(self, won: Sequence[bool]) -> range:
        """Return the boards that the player cannot see yet, given which have had a green row."""
        is_hiding = self.in_sequence and not all(won)
        return range(won.index(False) + 1 if is_hiding else self.boards, self.boards)

    @property
    def has_a_twist(self) -> bool:
        return self.in_sequence or bool(self.given)

    @property
    def plain(self) -> "Rules":
        """These rules as a player can set them, without what only a named game has."""
        return Rules(self.boards, self.guesses, self.hard, self.past_answers)

    @property
    def has_usual_guesses(self) -> bool:
        return self.guesses == Rules.of(self.boards).guesses


WORDLE = Rules()
