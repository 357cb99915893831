"""Whose games they are: a random id in the session. Both last a year from the last visit."""

import logging
import secrets
from datetime import timedelta

from django.contrib.sessions.backends.base import SessionBase
from django.db import DatabaseError
from django.db.models import QuerySet
from django.utils import timezone

from solver.days import today
from solver.models import KeptGame, Player

logger = logging.getLogger(__name__)

ID, LAST_VISIT = "player", "visited"  # These are names in the session.
KEPT_FOR = timedelta(days=365)
GRACE = timedelta(days=1)  # A visit is noted once a day, and the games must outlast the session.


def games_of(session: SessionBase) -> QuerySet[KeptGame]:
    return KeptGame.objects.filter(player_id=str(session.get(ID, "")))


def player_of(session: SessionBase) -> Player:
    """Return the session's player, who is made if need be."""
    player_id = str(session.setdefault(ID, secrets.token_hex(16)))
    expires = timezone.now() + KEPT_FOR + GRACE
    return Player.objects.get_or_create(id=player_id, defaults={"expires": expires})[0]


def note_visit(session: SessionBase) -> bool:
    """Put off the day on which a player's games expire. Tell whether the session changed."""
    if ID not in session or session.get(LAST_VISIT) == str(today()):
        return False
    try:
        Player.objects.filter(id=session[ID]).update(expires=timezone.now() + KEPT_FOR + GRACE)
    except DatabaseError as error:
        logger.error("A visit was not noted: %s", error)
        return False
    session[LAST_VISIT] = str(today())
    session.set_expiry(int(KEPT_FOR.total_seconds()))
    return True


def forget(session: SessionBase) -> None:
    """Delete all of a player's games, and the id that they were kept under."""
    Player.objects.filter(id=str(session.pop(ID, ""))).delete()
    session.pop(LAST_VISIT, None)
    session.set_expiry(None)
