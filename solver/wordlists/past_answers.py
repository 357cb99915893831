"""Adding past answers to a list."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from solver import models
from solver.days import last_ended_day
from solver.engine.content import ListContent
from solver.engine.history import UsedWord
from solver.engine.types import InputError
from solver.reading import DateOrder, Header, read_past_answers

from . import store
from .report import Input, Report

NOT_ENDED = "Left out, as the day has not ended everywhere"

Additions = tuple[list[UsedWord], list[int]]  # New answers, and the ids of those that they correct.


def read(
    word_list: models.WordList,
    source: Input,
    report: Report,
    *,
    as_of: date | None = None,
    header: Header = Header.AUTO,
    date_order: DateOrder = DateOrder.AUTO,
) -> Additions:
    """What a file adds. Undated answers count as used by `as_of`."""
    ended = last_ended_day()
    if as_of and as_of > ended:
        raise InputError(f"No spoilers: {as_of} has not ended in every time zone.")
    if as_of and as_of < models.EARLIEST_DAY:
        raise InputError(models.too_early(as_of))
    options = {"length": word_list.length, "spelling": word_list.spelling, "header": header}
    reading = report.read(source, read_past_answers, date_order=date_order, **options)
    if (earliest := min(reading.days, default=ended)) < models.EARLIEST_DAY:
        raise InputError(f"{source.name}: {models.too_early(earliest)}")
    stored = list(word_list.past_answers.all())
    days = {day: word for day, word in reading.days.items() if day <= ended}
    new, corrected = _new_days(stored, days, report)
    undated = reading.words.keys() - reading.days.values() - {answer.word for answer in stored}

    report.change(f"Undated answers added, as used by {as_of or ended}", undated)
    report.warn(NOT_ENDED, map(str, reading.days.keys() - days.keys()))
    unlisted = {*days.values(), *undated} - set(word_list.text("answers").split())
    report.warn(
        "Not answers on this list", (f"{word} (line {reading.words[word]})" for word in unlisted)
    )
    return [*new, *(UsedWord(as_of or ended, word, dated=False) for word in undated)], corrected


def merge(word_list: models.WordList | None, content: ListContent, report: Report) -> Additions:
    """What a whole list's past answers add to those of a stored list, if there is one."""
    stored = list(word_list.past_answers.all()) if word_list else []
    first, last = models.EARLIEST_DAY, last_ended_day()
    usable = [answer for answer in content.history if first <= answer.day <= last]
    new, corrected = _new_days(stored, {day: word for day, word, dated in usable if dated}, report)
    held = {answer.word for answer in stored if not answer.dated}
    undated = [answer for answer in usable if not answer.dated and answer.word not in held]

    report.change("Undated answers added", (answer.word for answer in undated))
    report.warn(NOT_ENDED, (str(answer.day) for answer in content.history if answer.day > last))
    early = (f"{day} {word}" for day, word, _ in content.history if day < first)
    report.warn(f"Left out, as the day is before {first.year}", early)
    words = {content.spelling.clean(answer.word) for answer in usable}
    report.warn("Past answers that are not answers on this list", words - content.answers)
    return [*new, *undated], corrected


def _new_days(
    stored: Sequence[models.PastAnswer], days: Mapping[date, str], report: Report
) -> Additions:
    on_day = {answer.day: answer.word for answer in stored if answer.dated}
    new = {day: word for day, word in days.items() if on_day.get(day) != word}
    report.change("Days added", (f"{day} {word}" for day, word in new.items() if day not in on_day))
    report.change(
        "Days corrected", (f"{d} {on_day[d]} to {new[d]}" for d in new.keys() & on_day.keys())
    )
    corrected = [answer.id for answer in stored if answer.dated and answer.day in new]
    return [UsedWord(day, word) for day, word in new.items()], corrected


def add(
    word_list: models.WordList, answers: Iterable[UsedWord], corrected: Iterable[int] = ()
) -> list[UsedWord]:
    """Return those that were stored. A day that someone has filled meanwhile stays as it is."""
    with store.changing():
        word_list.past_answers.filter(id__in=corrected).delete()
        held = word_list.past_answers.values_list("day", "word", "dated")
        taken = {_place(UsedWord(*row)) for row in held}
        new = [answer for answer in answers if _place(answer) not in taken]
        rows = [models.PastAnswer(word_list=word_list, **answer._asdict()) for answer in new]
        models.PastAnswer.objects.bulk_create(rows, ignore_conflicts=True)
        word_list.touch()
    return new


def _place(answer: UsedWord) -> date | str:
    """A list holds one answer for each day, and each undated word once."""
    return answer.day if answer.dated else answer.word


def not_stored(offered: int, stored: int) -> str:
    """A sentence for an import that someone else overtook, or nothing."""
    if stored == offered:
        return ""
    return f"Past answers not stored, as someone else filled them in first: {offered - stored:,}."


def to_plain(answers: Iterable[UsedWord]) -> list[Any]:
    return [(str(day), word, dated) for day, word, dated in answers]


def from_plain(rows: Iterable[Any]) -> list[UsedWord]:
    return [UsedWord(date.fromisoformat(day), word, dated) for day, word, dated in rows]
