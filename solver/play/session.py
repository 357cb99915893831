"""The game in the Django session."""

import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from django.contrib.sessions.backends.base import UpdateError
from django.db import DatabaseError
from django.http import HttpRequest
from django.utils.functional import cached_property

from solver.days import day_at
from solver.engine.types import InputError

from .fields import FURTHEST_ZONE
from .forms import FORMAT, game_data, read_game
from .game import Game
from .progress import keeping, owner
from .screen import Screen
from .start import STARTS_KEPT, TIMES, Start

logger = logging.getLogger(__name__)

NAME_IN_SESSION = "game"
HOUR = 60 * 60
LATE_MS = 120_000  # A request from further back than this had its clock changed.
NOT_SAVED = (
    "Your game could not be saved, as the site's storage is full or read-only. "
    "You can play on, but do not reload."
)


@dataclass(frozen=True)
class Saved:
    data: dict[str, Any] = field(default_factory=dict)
    at: int = 0  # seconds since 1970, by the server's clock
    sent: int = 0  # milliseconds since 1970, by the browser's
    zone: int = 0  # minutes that the player is behind UTC
    readable: bool = True

    @cached_property
    def _game(self) -> Game | None:
        """The game is read only when it is asked for, since a press brings its own."""
        try:
            return read_game(self.data) if self.readable else None
        except InputError:
            return None

    @property
    def game(self) -> Game:
        return self._game or Game()

    @property
    def damaged(self) -> bool:
        return self._game is None

    @property
    def list(self) -> str:
        return str(self.data.get("list", ""))

    @property
    def from_earlier_day(self) -> bool:
        return bool(self.game.rows) and day_at(self.at, self.zone) < day_at(time.time(), self.zone)

    @cached_property
    def starts(self) -> Sequence[Start]:
        """The starts of the last few games, any of which Undo may bring back."""
        stored = self.data.get("starts")
        return [*filter(None, map(Start.read, stored))] if isinstance(stored, list) else []

    def start_of(self, screen: Screen) -> Start:
        game = screen.game
        for start in self.starts:
            if start.row in game.rows and start.list == game.list:
                return start
        # Before format 3 no start was stored, but the time of the last press was.
        if "starts" not in self.data and self.game.rows.keys() & game.rows.keys():
            return Start.now(screen)._replace(at=self.at)
        return Start.now(screen)

    def starts_with(self, screen: Screen) -> Sequence[Start]:
        if not screen.game.rows or (start := self.start_of(screen)) in self.starts:
            return self.starts
        return [*self.starts, start][-STARTS_KEPT:]


def read(request: HttpRequest) -> Saved:
    match request.session.get(NAME_IN_SESSION):
        case None:
            return Saved()
        case {"format": int(version), "at": int(at), "sent": int(sent), "zone": int(zone)} as data:
            if 1 <= version <= FORMAT and abs(zone) <= FURTHEST_ZONE and at in TIMES:
                return Saved(data, at, sent, zone)
    return Saved(readable=False)


def write(
    request: HttpRequest,
    before: Saved,
    screen: Screen,
    sent: int | None = None,
    zone: int | None = None,
) -> str:
    """Store the game. Returns a note for the player if that failed: they can still play on."""
    if sent and 0 < before.sent - sent < LATE_MS:
        return ""  # The browser gave up on this request, and a newer one has overtaken it.
    zone = before.zone if zone is None else zone
    request.session[NAME_IN_SESSION] = {
        "at": int(time.time()),
        "sent": sent or 0,
        "zone": zone,
        "starts": before.starts_with(screen),
        **game_data(screen.game),
    }
    if screen.game.rows:
        keeping.follow(request.session, screen, lambda: before.start_of(screen), zone)
    is_renewed = owner.note_visit(request.session)
    same_hour = before.at // HOUR == time.time() // HOUR
    return save_now(request, cookie_is_fresh=same_hour and not is_renewed)


def save_now(request: HttpRequest, cookie_is_fresh: bool = False) -> str:
    """The middleware would save only after rendering, and turn a failure into an error page."""
    try:
        request.session.save()
    except (DatabaseError, UpdateError) as error:
        logger.error("A game was not saved: %s", error.__context__ or error)
        request.session.modified = False
        return NOT_SAVED
    request.session.modified = not cookie_is_fresh  # The middleware then renews the cookie.
    return ""
