"""Who is playing: a random id in a cookie of its own, which no key signs and no log-in touches.

The cookie also holds the day of the last visit, so that noting one costs a query only once a day.
"""

import logging
import re
import secrets
import time
from datetime import date, datetime, timedelta

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import patch_cache_control

from solver.days import day_at, today
from solver.models import Player

logger = logging.getLogger(__name__)

COOKIE = "wordlesite_player"
ZONE_COOKIE = "wordlesite_zone"  # The page's script puts here the minutes that it is behind UTC.
CONTENTS = re.compile(r"([0-9a-f]{32})\.(\d{8})")
KEPT_FOR = timedelta(days=400)  # This is as long as browsers keep a cookie.
FURTHEST_ZONE = 15 * 60


def player_in(request: HttpRequest) -> Player | None:
    """An id that this site has not seen is taken as it is, for it may be another port's too."""
    if not (found := CONTENTS.fullmatch(request.COOKIES.get(COOKIE, ""))):
        return None
    player = Player(id=found[1])
    if found[2] != f"{today():%Y%m%d}":
        note_visit(player)
    return player


def new_player() -> Player:
    """They get their cookie only once something is stored, which another site cannot cause."""
    player = Player(id=secrets.token_hex(16))
    player.is_new = True
    return player


def store(player: Player) -> None:
    """Give a player their row, which they may have already, before something of theirs is kept."""
    Player.objects.bulk_create([Player(player.id, expiry())], ignore_conflicts=True)
    player.needs_cookie |= player.is_new


def note_visit(player: Player) -> None:
    """Put off the day on which their games expire, and their cookie."""
    try:
        Player.objects.filter(id=player.id).update(expires=expiry())
        player.needs_cookie = True
    except DatabaseError as error:
        logger.error("A visit was not noted: %s", error)


def expiry() -> datetime:
    return timezone.now() + KEPT_FOR + timedelta(days=1)  # The games must outlast the cookie.


def give_cookie(player: Player, response: HttpResponse) -> None:
    set_cookie(response, COOKIE, f"{player.id}.{today():%Y%m%d}", KEPT_FOR)
    patch_cache_control(response, private=True)


def set_cookie(response: HttpResponse, name: str, value: str, age: timedelta) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, age, secure=secure, httponly=True, samesite="Lax")


def own_day(request: HttpRequest, moment: float | None = None) -> date:
    """The day where the player is, now or at a time in seconds since 1970."""
    text = request.COOKIES.get(ZONE_COOKIE, "")
    zone = int(text) if re.fullmatch(r"-?[0-9]{1,3}", text) else 0
    return day_at(
        time.time() if moment is None else moment, zone if abs(zone) <= FURTHEST_ZONE else 0
    )


def clear_expired() -> None:
    Player.objects.filter(expires__lt=timezone.now()).delete()
