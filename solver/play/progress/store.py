"""Keeping a finished game, once."""

import hashlib
import logging
from datetime import date

from django.contrib.sessions.backends.base import SessionBase
from django.db import DatabaseError, transaction

from solver.models import KeptGame

from ..share import Shared
from .owner import games_of, player_of

logger = logging.getLogger(__name__)

MOST_GAMES = 5000
UNREVIEWED = {"reviewed": False, "skill": None, "luck": None, "lessons": ""}


def keep(
    session: SessionBase, game: Shared, source: str, day: date, name: str = "", replacing: int = 0
) -> int:
    """Keep a game, and return its id; or 0 if it was there already, or there is no room.

    A game is known by its list and guesses, unless it has a `name` of its own. `replacing` is the
    id of an earlier version of it.
    """
    try:
        with transaction.atomic():
            return _keep(session, game, source, day, name, replacing)
    except DatabaseError as error:  # The player can still play on.
        logger.error("A finished game was not kept: %s", error)
        return 0


def _keep(
    session: SessionBase, game: Shared, source: str, day: date, name: str, replacing: int
) -> int:
    player, guesses = player_of(session), game.boards.guesses
    if earlier := player.games.filter(id=replacing).first():
        day = earlier.day if game.day_assumed else day
        earlier.delete()
    alike = player.games.filter(word_list=game.list, guesses=" ".join(guesses))
    if name:  # It may have been played in the solver beside this, but another practice is another.
        alike = alike.filter(day=day).exclude(source=source)
    if kept := alike.filter(solved_in=game.boards.won_at).first():
        if game.answer not in ("", kept.answer) and kept.source != KeptGame.Source.PRACTICE:
            set_answer(kept, game)
        return 0
    identity = f"{name} {game.list} {guesses} {game.boards.won}"
    kept, is_new = player.games.get_or_create(
        fingerprint=hashlib.sha256(identity.encode()).hexdigest()[:32],
        defaults={
            "source": source,
            "day": day,
            "word_list": game.list,
            "opener": guesses[0],
            "guesses": " ".join(guesses),
            "answer": game.answer,
            "solved_in": game.boards.won_at,
            "link": game.token,
        },
    )
    oldest = player.games.order_by("-id").values_list("id", flat=True)[MOST_GAMES:]
    player.games.filter(id__in=oldest).delete()
    return kept.id if is_new else 0


def set_answer(kept: KeptGame, game: Shared) -> None:
    """Give a lost game the answer that its player has since named."""
    KeptGame.objects.filter(id=kept.id).update(answer=game.answer, link=game.token, **UNREVIEWED)


def drop(session: SessionBase, kept_id: int) -> None:
    try:
        games_of(session).filter(id=kept_id).delete()
    except DatabaseError as error:
        logger.error("An unfinished game was not dropped: %s", error)
