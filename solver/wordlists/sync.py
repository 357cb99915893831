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
from .nyt import BadReplyError, fetch_answer
from .report import Report

BATCH = 20  # days stored together, since each store makes every worker reload the list
BAD_REPLIES = 3  # in a row, after which the interface has probably changed

_background = Background(capacity=1)


def missing_days(word_list: WordList) -> list[date]:
    """The days with no dated answer. Those that no undated answer covers either come first."""
    held = list(word_list.past_answers.values_list("day", "dated"))
    known = {day for day, dated in held if dated}
    snapshot = max((day for day, dated in held if not dated), default=date.min)
    puzzles = (last_ended_day() - FIRST_PUZZLE).days + 1
    days = {FIRST_PUZZLE + timedelta(number) for number in range(puzzles)}
    return sorted(days - known, key=lambda day: (day <= snapshot, day))


def start(word_list: WordList) -> None:
    def work() -> None:
        with suppress(InputError):  # Its message is in the status.
            run(word_list, Report())
        connection.close()  # Django would leave this thread's connection open.

    _background.submit("sync", work)


def run(word_list: WordList, report: Report, progress: Progress | None = None) -> None:
    try:
        with FileLock(settings.DATA_DIR / "sync.lock", timeout=0):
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
                _set_status(word_list, f"Fetching: {done:,} of {counted(len(days), 'day')} done.")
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
        self._stored = 0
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
        if new := self._found[self._stored :]:
            past_answers.add(self._word_list, new)
            self._stored = len(self._found)

    def describe(self, report: Report) -> None:
        words = {answer.word for answer in self._found}
        report.change("Days added", (f"{answer.day} {answer.word}" for answer in self._found))
        report.warn("Days still missing", self._gaps)
        report.warn("Not answers on this list", words - set(self._word_list.answers.split()))


def _set_status(word_list: WordList, message: str, through: date | None = None) -> None:
    status = {"message": message, "through": through, "updated": timezone.now()}
    SyncStatus.objects.update_or_create(word_list=word_list, defaults=status)
