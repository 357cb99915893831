"""The game in the Django session."""

import time
from dataclasses import dataclass, field

from django import forms
from django.http import HttpRequest

from .engine.types import InputError
from .forms import ClockForm, GameForm, game_data
from .game import Game

KEY = "game"
FORMAT = 1
DAY = 24 * 60 * 60
LATE_MS = 120_000  # further back than this, the browser's clock was changed


@dataclass(frozen=True)
class Saved:
    game: Game = field(default_factory=Game)
    at: int = 0  # seconds since 1970, by the server's clock
    sent: int = 0  # milliseconds since 1970, by the browser's
    zone: int = 0  # minutes that the player is behind UTC
    damaged: bool = False

    @property
    def from_earlier_day(self) -> bool:
        played, now = ((moment - self.zone * 60) // DAY for moment in (self.at, time.time()))
        return bool(self.game.rows) and played < now


class _Envelope(ClockForm):
    format = forms.IntegerField(min_value=FORMAT, max_value=FORMAT)
    at = forms.IntegerField(min_value=0, max_value=2**53)


def read(request: HttpRequest) -> Saved:
    data = request.session.get(KEY)
    if data is None:
        return Saved()
    if not isinstance(data, dict):
        return Saved(damaged=True)
    try:
        times = _Envelope(data).checked()
        return Saved(GameForm(data).game(), times["at"], times["sent"] or 0, times["zone"] or 0)
    except InputError:
        return Saved(damaged=True)


def write(
    request: HttpRequest,
    before: Saved,
    game: Game,
    sent: int | None = None,
    zone: int | None = None,
) -> None:
    if sent and 0 < before.sent - sent < LATE_MS:
        return  # the browser gave up on this request, and a newer one has overtaken it
    request.session[KEY] = {
        "format": FORMAT,
        "at": int(time.time()),
        "sent": sent or 0,
        "zone": before.zone if zone is None else zone,
        **game_data(game),
    }
