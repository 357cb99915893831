"""The three ways to read a file: for its words, its counts or its past answers."""

import datetime

from ..engine.spelling import Spelling
from ..engine.types import InputError, quoted
from .dates import read_days
from .lengths import infer_length
from .limits import check_kept, check_length
from .names import is_blank
from .numbers import Counts
from .table import Want, read_entries
from .tally import Tally
from .types import DateOrder, Entry, Header, Reading

AS_WRITTEN = Spelling()


def read_words(
    data: bytes | str,
    *,
    length: int | None = None,
    spelling: Spelling = AS_WRITTEN,
    header: Header = Header.AUTO,
) -> Reading:
    """A word list, with its counts if it has any. With no `length`, most words decide it."""
    if length is not None:
        check_length(length)
    notes: list[str] = []
    entries = read_entries(data, Want.WORDS, length, header, notes)
    if length is None:
        length, entries = infer_length(entries, spelling, notes)
    tally, counts = Tally(length, spelling, notes), Counts()
    for entry in counts.learn_from(entries):
        if word := _new_word(entry, tally):
            tally.words[word] = entry.line
            check_kept(len(tally.words), entry.line, "words")
            if not is_blank(entry.number):
                counts.entries[word] = entry
    if counts.entries:
        _note_missing(
            [n for w, n in tally.words.items() if w not in counts.entries], "count", notes
        )
    return tally.reading(counts.values(notes), {})


def read_counts(
    data: bytes | str,
    *,
    length: int,
    spelling: Spelling = AS_WRITTEN,
    header: Header = Header.AUTO,
) -> Reading:
    """`word count` lines. These may cover a whole language, so any number of words is kept."""
    check_length(length)
    tally, counts = Tally(length, spelling, []), Counts()
    for entry in counts.learn_from(read_entries(data, Want.COUNTS, length, header, tally.notes)):
        if word := _new_word(entry, tally):
            if is_blank(entry.number):
                tally.skip(entry, "has no count")
            else:
                tally.words[word] = entry.line
                counts.entries[word] = entry
    return tally.reading(counts.values(tally.notes), {})


def read_past_answers(
    data: bytes | str,
    *,
    length: int,
    spelling: Spelling = AS_WRITTEN,
    header: Header = Header.AUTO,
    date_order: DateOrder = DateOrder.AUTO,
) -> Reading:
    """Answers with their days, or without. A word may be the answer on several days."""
    check_length(length)
    tally = Tally(length, spelling, [])
    dated: dict[tuple[str, str], Entry] = {}
    undated: list[int] = []
    for entry in read_entries(data, Want.DAYS, length, header, tally.notes):
        if not (word := tally.word(entry)):
            continue
        has_day = not is_blank(entry.day)
        if (word, entry.day) in dated or (not has_day and word in tally.words):
            tally.skip(entry, "duplicate")
            continue
        tally.words.setdefault(word, entry.line)
        if has_day:
            dated[word, entry.day] = entry
        else:
            undated.append(entry.line)
        check_kept(len(dated) + len(undated), entry.line, "past answers")
    if dated:
        _note_missing(undated, "date", tally.notes)
    return tally.reading({}, _by_day(dated, date_order, tally))


def _new_word(entry: Entry, tally: Tally) -> str | None:
    word = tally.word(entry)
    if word in tally.words:
        tally.skip(entry, "duplicate")
        return None
    return word


def _by_day(
    dated: dict[tuple[str, str], Entry], order: DateOrder, tally: Tally
) -> dict[datetime.date, str]:
    days = read_days(list(dated.values()), order, tally.notes)
    firsts: dict[datetime.date, tuple[str, int]] = {}
    for ((word, _), entry), day in zip(dated.items(), days, strict=True):
        if day not in firsts:
            firsts[day] = word, entry.line
            continue
        other, line = firsts[day]
        if other != word:
            raise InputError(
                f"Line {entry.line} gives {quoted(word)} for {day}, but line {line} gives "
                f"{quoted(other)}. A day has one answer."
            )
        tally.skip(entry, "duplicate")
    return {day: word for day, (word, _) in firsts.items()}


def _note_missing(lines: list[int], what: str, notes: list[str]) -> None:
    if len(lines) == 1:
        notes.append(f"The word on line {lines[0]} has no {what}.")
    elif lines:
        notes.append(f"{len(lines):,} words have no {what}, the first on line {lines[0]}.")
