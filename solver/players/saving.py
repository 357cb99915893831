"""Storing what a press did: first any game that it finished, and then the page.

In that order, a game that could not be kept is never taken for one that was.
"""

import logging
import time
from contextlib import suppress
from dataclasses import replace
from datetime import date

from django.db import DatabaseError

from solver.game.history import History
from solver.game.screen import Screen
from solver.language import gettext_lazy
from solver.practice.screen import PracticeScreen

from . import keeping, room, session
from .cookie import Device
from .session import Saved

logger = logging.getLogger(__name__)

LATE_MS = 120_000  # A request from further back than this had its clock changed.
LOST_CONNECTION = ("08", "57")  # These are PostgreSQL's classes of error for it.
NOT_SAVED = gettext_lazy(
    "Your game could not be saved, as the site's storage is full or read-only. "
    "You can play on, but do not reload."
)
NOT_PLAYED = gettext_lazy(
    "That could not be saved, as the site's storage is full or read-only. Try again later."
)


def save(device: Device, before: Saved, screen: Screen, sent: int = 0, pressed: str = "") -> Screen:
    """Return the screen, with a note for the player if something could not be stored."""
    if sent and 0 < before.sent - sent < LATE_MS:
        return screen  # The browser gave up on this request, and a newer one has overtaken it.
    try:
        try:
            screen = screen.noting(keeping.follow_pastes(device.player, before.state.game, screen))
            keeping.follow(device.player, before, screen)
        except room.FullError as refusal:
            screen = screen.noting(str(refusal))
        session.write(device, Saved(screen.state, screen.history, int(time.time()), sent, pressed))
    except DatabaseError as error:
        _log_or_raise(error)
        return replace(screen, history=History()).noting(NOT_SAVED)
    return screen


def save_practice(
    device: Device, before: PracticeScreen, screen: PracticeScreen, today: date
) -> PracticeScreen:
    """If it fails, nothing is played: colours that were shown and not stored are a free guess."""
    try:
        if screen.practice.over and not before.practice.over and not screen.practice.is_second_try:
            with suppress(room.FullError):  # The page that ends a game says so.
                keeping.keep_practice(device.player, screen.practice.review_link, today)
        session.write(device, screen.saved)
    except DatabaseError as error:
        _log_or_raise(error)
        return replace(before, error=str(NOT_PLAYED))
    return screen


def _log_or_raise(error: DatabaseError) -> None:
    """A lost connection fails the request, so that the page holds the press and sends it again."""
    # Django may have connected again by now, so only the error can tell. SQLite's have no state.
    state = getattr(error.__cause__, "sqlstate", "")
    if state is None or state.startswith(LOST_CONNECTION):
        raise error
    logger.error("A game was not saved: %s", error)
