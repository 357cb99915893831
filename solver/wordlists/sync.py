"""Filling a list's missing days from the NYT."""

import time
from contextlib import suppress
from datetime import date, datetime, timedelta

from django.conf import settings
from django.db import connection
from django.utils import timezone
from filelock import BaseFileLock, FileLock, Timeout

from solver.days import FIRST_PUZZLE, last_ended_day
from solver.engine.history import UsedWord
from solver.engine.matrix import Progress
from solver.engine.types import InputError
from solver.english import counted
from solver.models import HostChoices, SyncStatus, WordList
from solver.runtime.background import Background

from . import past_answers
from .nyt import BadReplyError, fetch_answer
from .report import Report

BATCH = 20  # days stored together, since each store makes every worker reload the list
BAD_REPLIES = 3  # in a row, after which the interface has probably changed
FETCHING = "Fetching"
INTERRUPTED = (
    "The fetch stopped before it finished, as it does when the site restarts. "
    "Run it again to carry on from about where it was."
)
SILENCE = timedelta(minutes=5)  # Another host's fetch has stopped if it reports nothing this long.
RETRY_AFTER = timedelta(hours=1)

_background = Background(capacity=1)


def missing_days(word_list: WordList) -> list[date]:
    """The days with no dated answer. Those that no undated answer covers either come first."""
    held = list(word_list.past_answers.values_list("day", "dated"))
    known = {day for day, dated in held if dated}
    snapshot = max((day for day, dated in held if not dated), default=date.min)
    puzzles = (last_ended_day() - FIRST_PUZZLE).days + 1
    days = {FIRST_PUZZLE + timedelta(number) for number in range(puzzles)}
    return sorted(days - known, key=lambda day: (day <= snapshot, day))


def status_of(word_list: WordList) -> SyncStatus | None:
    """How the last fetch went. One that was killed could not say so, but it left the lock free."""
    statuses = SyncStatus.objects.filter(word_list=word_list)
    try:
        with _lock(timeout=0):
            status = statuses.first()
    except Timeout:
        return statuses.first()
    if status and is_fetching(status) and not _may_be_on_another_host(status):
        status.message = INTERRUPTED
    return status


def is_fetching(status: SyncStatus) -> bool:
    return status.message.startswith(FETCHING)


def _may_be_on_another_host(status: SyncStatus) -> bool:
    return connection.vendor != "sqlite" and timezone.now() - status.updated < SILENCE


def is_daily() -> bool:
    return settings.SYNC_DAILY or HostChoices.load().fetch_daily


def is_due(word_list: WordList, serving_since: datetime) -> bool:
    """A daily fetch is due when the site starts, when a day ends, and an hour after a failure."""
    if not (status := status_of(word_list)):
        return True
    if is_fetching(status):
        return False
    if status.updated < serving_since:
        return True
    return status.through != last_ended_day() and timezone.now() - status.updated > RETRY_AFTER


def _lock(timeout: float) -> BaseFileLock:
    return FileLock(settings.DATA_DIR / "sync.lock", timeout=timeout)


def start(word_list: WordList) -> None:
    def work() -> None:
        with suppress(InputError):  # Its message is in the status.
            run(word_list, Report())
        connection.close()  # Django would leave this thread's connection open.

    _background.submit("sync", work)


def run(word_list: WordList, report: Report, progress: Progress | None = None) -> None:
    try:
        with _lock(timeout=0.5):  # `status_of` holds it for a moment.
            _fill(word_list, report, progress)
    except Timeout as error:
        raise InputError("Past answers are being fetched already.") from error
    except InputError as error:
        message = f"{error} What was fetched is kept; run it again to carry on."
        _set_status(word_list, message)
        raise InputError(message) from error
    outcomes = [heading for heading, _ in report.changes]
    outcomes += [f"{heading} ({examples})" for heading, examples in report.warnings]
    summary = ". ".join(outcomes) or "No day was missing."
    _set_status(word_list, f"Finished. {summary}", through=last_ended_day())


def _fill(word_list: WordList, report: Report, progress: Progress | None) -> None:
    days = missing_days(word_list)
    fetcher = _Fetcher(word_list)
    try:
        for done, day in enumerate(days):
            if done % BATCH == 0:
                fetcher.store()
                total = counted(len(days), "day")
                _set_status(word_list, f"{FETCHING}: {done:,} of {total} done.")
            time.sleep(settings.SYNC_PAUSE if done else 0)
            fetcher.fetch(day)
            if progress:
                progress(done + 1, len(days))
    finally:
        fetcher.store()
        fetcher.describe(report)


class _Fetcher:
    """The answers that one run has found, and the days for which it found none."""

    def __init__(self, word_list: WordList) -> None:
        self._word_list = word_list
        self._found: list[UsedWord] = []
        self._gaps: list[str] = []
        self._stored: list[UsedWord] = []
        self._bad_in_a_row = 0

    def fetch(self, day: date) -> None:
        try:
            word = fetch_answer(day, self._word_list.length)
        except BadReplyError as error:
            self._gaps.append(f"{day}: {error}")
            self._bad_in_a_row += 1
            if self._bad_in_a_row == BAD_REPLIES:
                raise InputError(f"Stopped at {day}: {error}.") from error
            return
        self._bad_in_a_row = 0
        if word:
            self._found.append(UsedWord(day, word))
        else:
            self._gaps.append(f"{day}: the NYT has none")

    def store(self) -> None:
        if self._found:
            self._stored += past_answers.add(self._word_list, self._found)
            self._found = []

    def describe(self, report: Report) -> None:
        words = {answer.word for answer in self._stored}
        report.change("Days added", (f"{answer.day} {answer.word}" for answer in self._stored))
        report.warn("Days still missing", self._gaps)
        answers = self._word_list.text("answers").split()
        report.warn("Not answers on this list", words - set(answers))


def _set_status(word_list: WordList, message: str, through: date | None = None) -> None:
    status = {"message": message, "through": through, "updated": timezone.now()}
    SyncStatus.objects.update_or_create(word_list=word_list, defaults=status)
