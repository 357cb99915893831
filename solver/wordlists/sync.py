"""Filling a list's missing days from the NYT."""

import time
from contextlib import suppress
from datetime import date, timedelta

from django.conf import settings
from django.db import connection
from django.utils import timezone
from filelock import FileLock, Timeout

from solver.days import FIRST_PUZZLE, last_ended_day
from solver.engine.history import UsedWord
from solver.engine.matrix import Progress
from solver.engine.types import InputError
from solver.models import SyncStatus, WordList
from solver.runtime.background import Background
from solver.wording import counted

from . import past_answers
from .imports import Report
from .nyt import BadReplyError, fetch_answer

BATCH = 20  # days stored together, since each store makes every worker reload the list
BAD_REPLIES = 3  # in a row, after which the interface has probably changed

_background = Background(capacity=1)


def missing_days(word_list: WordList) -> list[date]:
    """Those of which nothing is known come first; then those that undated answers cover."""
    held = list(word_list.past_answers.values_list("day", "dated"))
    snapshot = max((day for day, dated in held if not dated), default=date.min)
    count = (last_ended_day() - FIRST_PUZZLE).days + 1
    days = {FIRST_PUZZLE + timedelta(n) for n in range(count)} - {
        day for day, dated in held if dated
    }
    return sorted(days, key=lambda day: (day <= snapshot, day))


def start(word_list: WordList) -> None:
    def work() -> None:
        with suppress(InputError):  # its message is in the status
            run(word_list, Report())
        connection.close()  # this thread's

    _background.submit("sync", work)


def run(word_list: WordList, report: Report, progress: Progress | None = None) -> None:
    try:
        with FileLock(settings.DATA_DIR / "sync.lock", timeout=0):
            try:
                _fill(word_list, report, progress)
            except InputError as error:
                message = f"{error} What was fetched is kept; run it again to carry on."
                _set_status(word_list, message)
                raise InputError(message) from error
    except Timeout as error:
        raise InputError("Past answers are being fetched already.") from error
    summary = [heading for heading, _ in report.changes] + [
        f"{h} ({e})" for h, e in report.warnings
    ]
    _set_status(
        word_list, "Finished. " + ". ".join(summary or ["No day was missing."]), last_ended_day()
    )


def _fill(word_list: WordList, report: Report, progress: Progress | None) -> None:
    days, stored, bad_in_a_row = missing_days(word_list), 0, 0
    found: list[UsedWord] = []
    gaps: list[str] = []
    try:
        for done, day in enumerate(days):
            if done % BATCH == 0:
                stored = _store(word_list, found, stored)
                _set_status(word_list, f"Fetching: {done:,} of {counted(len(days), 'day')} done.")
            time.sleep(settings.SYNC_PAUSE if done else 0)
            try:
                if word := fetch_answer(day, word_list.length):
                    found.append(UsedWord(day, word))
                else:
                    gaps.append(f"{day}: the NYT has none")
                bad_in_a_row = 0
            except BadReplyError as error:
                gaps.append(f"{day}: {error}")
                if (bad_in_a_row := bad_in_a_row + 1) == BAD_REPLIES:
                    raise InputError(f"Stopped at {day}: {error}.") from error
            if progress:
                progress(done + 1, len(days))
    finally:
        _store(word_list, found, stored)
        report.change("Days added", (f"{answer.day} {answer.word}" for answer in found))
        report.warn("Days still missing", gaps)
        report.warn(
            "Not answers on this list", {a.word for a in found} - set(word_list.answers.split())
        )


def _store(word_list: WordList, found: list[UsedWord], stored: int) -> int:
    if found[stored:]:
        past_answers.add(word_list, found[stored:])
    return len(found)


def _set_status(word_list: WordList, message: str, through: date | None = None) -> None:
    status = {"message": message, "through": through, "updated": timezone.now()}
    SyncStatus.objects.update_or_create(word_list=word_list, defaults=status)
