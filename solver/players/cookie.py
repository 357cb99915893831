"""Who is playing: a random id in a cookie of its own, which no key signs and no log-in touches.

The cookie also holds the day of the last visit, so that noting one costs a query only once a day.
"""

import hashlib
import logging
import re
import secrets
import time
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import cast

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import patch_cache_control
from django.utils.functional import SimpleLazyObject

from solver.days import day_at, today
from solver.models import JoinedDevice, JoinKey, Player

logger = logging.getLogger(__name__)

COOKIE = "wordlesite_player"
ZONE_COOKIE = "wordlesite_zone"  # The page's script puts here the minutes that it is behind UTC.
CONTENTS = re.compile(r"([0-9a-f]{32})\.(\d{8})")
KEPT_FOR = timedelta(days=400)  # This is as long as browsers keep a cookie.
FURTHEST_ZONE = 15 * 60


@dataclass
class Device:
    """Whoever holds one cookie. The games in play are a device's, and kept games its player's."""

    id: str
    is_new: bool = False
    cookie_is_due: bool = False

    @cached_property
    def player(self) -> Player:
        """They are looked up only when they are used, so an ordinary tap makes no query."""
        if self.is_new:
            player = Player(id=self.id)
            player.is_new = True
            return player
        return cast(Player, SimpleLazyObject(lambda: player_of(self)))

    @property
    def needs_cookie(self) -> bool:
        return self.cookie_is_due or (self.is_new and self.player.was_stored)

    def remember(self) -> None:
        """Give a newcomer their cookie with this reply."""
        self.cookie_is_due |= self.is_new


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def player_of(device: Device) -> Player:
    joined = JoinedDevice.objects.filter(digest=digest(device.id))
    return Player(id=joined.values_list("player", flat=True).first() or device.id)


def device_in(request: HttpRequest) -> Device | None:
    """An id that this site has not seen is taken as it is, for it may be another port's too."""
    if not (found := CONTENTS.fullmatch(request.COOKIES.get(COOKIE, ""))):
        return None
    device = Device(found[1])
    if found[2] != f"{today():%Y%m%d}":
        note_visit(device)
    return device


def new_id() -> str:
    return secrets.token_hex(16)


def new_device() -> Device:
    """It gets its cookie only once something is stored, which another site cannot cause."""
    return Device(new_id(), is_new=True)


def store(player: Player) -> None:
    """Give a player their row, which they may have already, before something of theirs is kept."""
    Player.objects.bulk_create([Player(player.id, expiry())], ignore_conflicts=True)
    player.was_stored = True


def note_visit(device: Device) -> None:
    """Put off the day on which its player's games expire, and its cookie."""
    try:
        Player.objects.filter(id=device.player.id).update(expires=expiry())
        device.cookie_is_due = True
    except DatabaseError as error:
        logger.error("A visit was not noted: %s", error)


def expiry() -> datetime:
    return timezone.now() + KEPT_FOR + timedelta(days=1)  # The games must outlast the cookie.


def give_cookie(device: Device, response: HttpResponse) -> None:
    set_cookie(response, COOKIE, f"{device.id}.{today():%Y%m%d}", KEPT_FOR)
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
    JoinKey.objects.filter(expires__lt=timezone.now()).delete()
