"""What each worker does between requests, so that nothing needs cron or a restart."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from django.core.management import call_command
from django.db import DatabaseError, close_old_connections
from django.utils import timezone

from solver.data import shipped
from solver.days import today
from solver.engine.advice import NotNowError
from solver.engine.board import Board
from solver.engine.position import Position, Vocabulary
from solver.groups import membership, scorecards
from solver.models import WordList
from solver.players import cookie
from solver.runtime import lexicons, searches
from solver.wordlists import sync

from .models import Secret

logger = logging.getLogger(__name__)

TICK = 2  # seconds
SERVING_SINCE = timezone.now()  # It is set before the fork, so every worker has the same.


def start() -> None:
    threading.Thread(target=_run, daemon=True).start()


def _run() -> None:
    seconds_between = {
        lexicons.refresh: TICK,
        Secret.adopt: TICK,  # A restored backup may bring another key.
        scorecards.keep_up: TICK,
        search_openings: 60,
        sync_daily: 600,
        clear_expired_games: 3600,
    }
    due = dict.fromkeys(seconds_between, 0.0)
    while True:
        for chore, interval in seconds_between.items():
            if time.monotonic() >= due[chore]:
                due[chore] = time.monotonic() + interval
                _attempt(chore)
        close_old_connections()
        time.sleep(TICK)


def _attempt(chore: Callable[[], None]) -> None:
    """One chore's failure must not stop the others."""
    try:
        chore()
    except DatabaseError as error:
        logger.error("The database failed: %s", error)
    except Exception:
        logger.exception("Housekeeping failed: %s", chore.__name__)


def search_openings() -> None:
    """Search the default list's openings: the page's, then the API's. Others wait to be asked."""
    for vocabulary in (Vocabulary.FAMILIAR, Vocabulary.ANY):
        with suppress(NotNowError, lexicons.NotReadyError):
            lexicon = lexicons.load(lexicons.find(None))
            searches.known_plan([Position(lexicon, Board(), day=today(), vocabulary=vocabulary)])


def sync_daily() -> None:
    word_list = WordList.objects.filter(slug=shipped.NYT).first() if sync.is_daily() else None
    if word_list and sync.is_due(word_list, SERVING_SINCE):
        sync.start(word_list)


def clear_expired_games() -> None:
    call_command("clearsessions")
    cookie.clear_expired()
    membership.clear_empty()
