"""What the game page posts: its state as it was drawn, what was changed since, and one press."""

import re
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple, Self

import msgspec
from django.http import QueryDict
from msgspec import Meta

from solver.engine.types import InputError
from solver.game import stored
from solver.game.game import Game
from solver.game.rows import new_key
from solver.game.state import State

from .controls import Controls

TILE = re.compile(r"tile-(\w+)-([1-9])-([0-9]{1,2})=([012])")


class Tap(NamedTuple):
    """A tile's colour, as the browser has it."""

    key: str
    board: int
    place: int
    colour: int

    def on(self, game: Game) -> Game:
        """A tap on a tile that has gone is passed over."""
        row = game.played.get(self.key)
        is_there = row and self.board < game.rules.boards and self.place < len(row.guess)
        return game.recolour(*self) if is_there else game


@dataclass(frozen=True)
class Press:
    press: str = "sync"  # This is the button's value, such as `remove:1f3a`.
    guess: str = ""
    editing: str = ""
    key: Annotated[str, Meta(pattern=r"^[0-9a-f]{1,16}\Z")] = field(default_factory=new_key)
    sent: Annotated[int, Meta(ge=0, le=2**53)] = 0  # milliseconds since 1970, by the browser

    @property
    def name(self) -> str:
        """What tells this press from others. Without JavaScript, all on one page share a key."""
        return f"{self.key} {self.press} {self.guess[:100]}"


@dataclass(frozen=True)
class Posted:
    state: State
    controls: Controls
    taps: list[Tap]
    press: Press

    @classmethod
    def read(cls, data: QueryDict, by_script: bool) -> Self:
        state = stored.load(data.get("state", ""), State)
        stored.check(state.game)
        if state.awaited:
            stored.check(state.awaited.game)
        fields = {name: value for name, value in data.items() if value}
        try:
            press = msgspec.convert(fields, Press, strict=False)
            controls = Controls.posted(data, state)
        except msgspec.ValidationError as error:
            raise InputError(stored.DAMAGED) from error
        tiles = filter(None, (TILE.fullmatch(f"{name}={value}") for name, value in fields.items()))
        taps = [Tap(tile[1], int(tile[2]) - 1, int(tile[3]), int(tile[4])) for tile in tiles]
        if not by_script:  # The script sends only the tiles that were tapped; a plain form, all.
            taps = [tap for tap in taps if tap.on(state.game) is not state.game]
        return cls(state, controls, taps, press)
