"""Undo and Redo: the game's earlier values, each with the one move that came after it."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from .game import Game

RECENT_STEPS = 12
EARLIER_GAMES = 4  # So many more are kept from before those steps, each as it was left.


class Move(StrEnum):
    ADD = "add"
    COLOUR = "colour"
    MEND = "mend"
    WON = "won"
    EDIT = "edit"
    REMOVE = "remove"
    REFUSE = "refuse"
    NEW = "new"
    PASTE = "paste"
    FORGET = "forget"
    SCREENSHOT = "screenshot"
    CHECK = "check"
    SHARED = "shared"
    LIST = "list"
    GUESSES = "guesses"
    MODE = "mode"
    DATE = "date"
    MANY = "many"  # The moves in between are not known, so the whole game comes back.


# Each tap, or each digit of a date, is a move. A run of them is one step.
IN_RUNS = (Move.COLOUR, Move.DATE)


class Step(NamedTuple):
    move: Move
    game: Game  # Undo goes back to this value, or Redo forward to it.
    word: str = ""  # The move was about this word, if about any.


@dataclass(frozen=True)
class History:
    earlier: tuple[Step, ...] = ()  # The latest is last, here and in the next.
    undone: tuple[Step, ...] = ()

    def adding(self, step: Step) -> "History":
        if step.move in IN_RUNS and self._ends_with(step):
            return self
        steps = [*self.earlier, step]
        return History((*_games_left(steps)[-EARLIER_GAMES:], *steps[-RECENT_STEPS:]))

    def _ends_with(self, step: Step) -> bool:
        if self.undone or not self.earlier:
            return False
        return (self.earlier[-1].move, self.earlier[-1].word) == (step.move, step.word)

    def undo(self, now: Game) -> tuple["History", Game]:
        *earlier, step = self.earlier
        return History(tuple(earlier), (*self.undone, step._replace(game=now))), step.game

    def redo(self, now: Game) -> tuple["History", Game]:
        *undone, step = self.undone
        return History((*self.earlier, step._replace(game=now)), tuple(undone)), step.game

    def putting_off(self) -> "History":
        """Put the latest step behind the others, so that Undo can still reach those."""
        *earlier, step = self.earlier
        return History((Step(Move.MANY, step.game), *earlier), self.undone)

    def last_value(self, game_id: str) -> Game | None:
        return next((step.game for step in reversed(self.earlier) if step.game.id == game_id), None)

    def last_left(self) -> Game:
        """The game before the latest step; or, if it was cleared row by row, before all of that."""
        *earlier, step = self.earlier
        while step.move is Move.REMOVE and earlier and earlier[-1].move is Move.REMOVE:
            step = earlier.pop()
        return step.game


def _games_left(steps: list[Step]) -> list[Step]:
    """Of the steps that are no longer recent, return each game's last."""
    old = list(pairwise(steps))[: max(len(steps) - RECENT_STEPS, 0)]
    return [
        Step(Move.MANY, step.game)
        for step, following in old
        if step.game.rows and step.game.id != following.game.id
    ]
