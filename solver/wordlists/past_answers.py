"""Adding past answers to a list."""

from collections.abc import Iterable
from datetime import date

from solver import models
from solver.days import last_ended_day
from solver.engine.history import UsedWord
from solver.engine.types import InputError
from solver.reading import DateOrder, Header, read_past_answers

from . import store
from .report import Report, Source


def read(
    word_list: models.WordList,
    source: Source,
    report: Report,
    *,
    as_of: date | None = None,
    header: Header = Header.AUTO,
    date_order: DateOrder = DateOrder.AUTO,
) -> tuple[list[UsedWord], list[int]]:
    """A file's new answers, and the ids of those that they correct.

    Undated ones count as used by `as_of`.
    """
    ended = last_ended_day()
    if as_of and as_of > ended:
        raise InputError(f"No spoilers: {as_of} has not ended in every time zone.")
    options = {"length": word_list.length, "spelling": word_list.spelling, "header": header}
    reading = report.read(source, read_past_answers, date_order=date_order, **options)
    stored = list(word_list.past_answers.all())
    on_day = {answer.day: answer.word for answer in stored if answer.dated}
    days = {day: word for day, word in reading.days.items() if day <= ended}
    new = {day: word for day, word in days.items() if on_day.get(day) != word}
    undated = reading.words.keys() - reading.days.values() - {answer.word for answer in stored}

    report.change("Days added", (f"{day} {word}" for day, word in new.items() if day not in on_day))
    report.change(
        "Days corrected", (f"{d} {on_day[d]} to {new[d]}" for d in new.keys() & on_day.keys())
    )
    report.change(f"Undated answers added, as used by {as_of or ended}", undated)
    report.warn(
        "Left out, as the day has not ended everywhere", map(str, reading.days.keys() - days.keys())
    )
    unlisted = {*days.values(), *undated} - set(word_list.answers.split())
    report.warn(
        "Not answers on this list", (f"{word} (line {reading.words[word]})" for word in unlisted)
    )
    answers = [
        *(UsedWord(day, word) for day, word in new.items()),
        *(UsedWord(as_of or ended, word, dated=False) for word in undated),
    ]
    return answers, [answer.id for answer in stored if answer.dated and answer.day in new]


def add(
    word_list: models.WordList, answers: Iterable[UsedWord], corrected: Iterable[int] = ()
) -> None:
    """A day that someone else has filled in the meantime stays as they left it."""
    rows = [models.PastAnswer(word_list=word_list, **answer._asdict()) for answer in answers]
    with store.changing():
        word_list.past_answers.filter(id__in=corrected).delete()
        models.PastAnswer.objects.bulk_create(rows, ignore_conflicts=True)
        word_list.touch()
