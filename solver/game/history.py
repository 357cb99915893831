"""Undo and Redo: the game's earlier values, each with the one move that came after it."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise, takewhile
from typing import NamedTuple

from .game import Game

RECENT_STEPS = 12
EARLIER_GAMES = 4  # So many more are kept from before those steps, each as it was left.


class Move(StrEnum):
    ADD = "add"
    COLOUR = "colour"
    KEYS = "keys"
    MEND = "mend"
    WON = "won"
    EDIT = "edit"
    REMOVE = "remove"
    REFUSE = "refuse"
    NEW = "new"
    GAME = "game"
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

    @property
    def games(self) -> list[Game]:
        """Every value. Of any one game's, the nearest to the present is last."""
        return [step.game for step in (*self.earlier, *self.undone)]

    def adding(self, step: Step) -> "History":
        if step.move in IN_RUNS and self._ends_with(step):
            return self
        steps = [*self.earlier, step]
        return History((*_games_left(steps)[-EARLIER_GAMES:], *steps[-RECENT_STEPS:]))

    def _ends_with(self, step: Step) -> bool:
        if self.undone or not self.earlier:
            return False
        last = self.earlier[-1]
        return last.move is step.move and last.word == step.word

    def undo(self, now: Game) -> tuple["History", Game]:
        *earlier, step = self.earlier
        return History(tuple(earlier), (*self.undone, step._replace(game=now))), step.game

    def redo(self, now: Game) -> tuple["History", Game]:
        *undone, step = self.undone
        return History((*self.earlier, step._replace(game=now)), tuple(undone)), step.game

    def before_clearing(self, now: Game) -> Game:
        """The game as it was before the latest run of removed rows, if there is one."""
        removals = takewhile(lambda step: step.move is Move.REMOVE, reversed(self.earlier))
        return [now, *(step.game for step in removals)][-1]

    def putting_off(self) -> "History":
        """Put the latest step behind the others, so that Undo can still reach those."""
        *earlier, step = self.earlier
        return History((Step(Move.MANY, step.game), *earlier), self.undone)


def _games_left(steps: list[Step]) -> list[Step]:
    """Of the steps that are no longer recent, return each game's last."""
    old = list(pairwise(steps))[: max(len(steps) - RECENT_STEPS, 0)]
    return [
        Step(Move.MANY, step.game)
        for step, following in old
        if step.game.rows and step.game.id != following.game.id
    ]
