"""When a game began, which fixes how it is reviewed."""

import time
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from solver.days import day_at
from solver.engine.board import Board
from solver.engine.boards import Boards

from .game import Game
from .screen import Screen
from .share import Shared

STARTS_KEPT = 4  # Undo can bring back at least this many earlier games.
TIMES = range(2**34)
ORDINALS = range(1, date.max.toordinal() + 1)


class Start(NamedTuple):
    """When a game began, and what the site knew then. Its review goes by these."""

    row: str  # This is the key of its first row.
    list: str
    at: int
    known_through: int  # The list's past answers ended on the day with this ordinal.

    @classmethod
    def read(cls, stored: object) -> "Start | None":
        match stored:
            case [str(row), str(slug), int(at), int(known)] if at in TIMES and known in ORDINALS:
                return cls(row, slug, at, known)
        return None

    @classmethod
    def now(cls, screen: Screen) -> "Start":
        game, through = screen.game, screen.lexicon.model.history.through or date.min
        return cls(next(iter(game.rows), ""), game.list, int(time.time()), through.toordinal())

    def review_of(self, game: Game, board: Board, answer: str, zone: int) -> Shared:
        """The link to a board's review, with a game's options. Its opening is yet to be added."""
        return replace(
            game.shared(),
            boards=Boards.of(board),
            day=game.day or day_at(self.at, zone),
            answer=answer,
            vocabulary=game.vocabulary,
            strategy=game.strategy,
            day_assumed=not game.day,
            known_through=date.fromordinal(self.known_through),
        )
