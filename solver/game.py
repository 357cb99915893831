"""A player's game, and the moves that change it. Every move gives a new value."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Self

from .engine.board import MAX_ROWS, Board, Row
from .engine.patterns import COLOUR_NAMES
from .engine.types import InputError


@dataclass(frozen=True)
class Undo:
    """The game before a move that took rows away, and what to call that move."""

    move: str
    game: "Game"


@dataclass(frozen=True)
class Game:
    list: str = ""  # a slug; empty for the default
    # A row keeps its key for life, so a press that was queued still finds the row it meant.
    rows: dict[str, Row] = field(default_factory=dict)
    contrast: bool = False
    undo: Undo | None = None

    @property
    def board(self) -> Board:
        return Board(tuple(self.rows.values()))

    def add(self, guess: str) -> Self:
        if len(self.rows) == MAX_ROWS:
            raise InputError("All six rows are played. Remove one, or start a new game.")
        row = self.board.starting_row(guess)
        return replace(self, rows={**self.rows, secrets.token_hex(4): row}, undo=None)

    def correct(self, key: str, guess: str) -> Self:
        return self._with_row(key, Row(guess, self.rows[key].colours))

    def tap(self, key: str, place: int) -> Self:
        return self.recolour(key, place, (self.rows[key].colours[place] + 1) % len(COLOUR_NAMES))

    def recolour(self, key: str, place: int, colour: int) -> Self:
        return self._with_row(key, self.rows[key].recoloured(place, colour))

    def remove(self, key: str) -> Self:
        rows = {other: row for other, row in self.rows.items() if other != key}
        return replace(self, rows=rows, undo=self._undo("remove"))

    def restart(self) -> Self:
        return replace(self, rows={}, undo=self._undo("new") if self.rows else self.undo)

    def undone(self) -> Self:
        if not self.undo:
            return self
        before = self.undo.game
        # Rows that stayed on the board keep the colours that they were given since.
        rows = {key: self.rows.get(key, row) for key, row in before.rows.items()}
        return replace(self, list=before.list, rows=rows, undo=None)

    def _with_row(self, key: str, row: Row) -> Self:
        return replace(self, rows={**self.rows, key: row})

    def _undo(self, move: str) -> Undo:
        return Undo(move, replace(self, undo=None))
