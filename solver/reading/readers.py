"""The three ways to read a file: for its words, its counts or its past answers."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date
from itertools import chain, islice

from ..engine.spelling import AS_WRITTEN, Spelling, has_dotless_i
from ..engine.types import InputError, quoted
from .cells import is_blank
from .counts import decimal_mark, parse_counts
from .dates import parse_days
from .entries import read_entries
from .limits import MAX_CELL_LENGTH, MAX_LENGTH, MAX_SKIPPED, MAX_WORDS, MIN_LENGTH, check_kept
from .types import DateOrder, Entry, Header, Reading, Skipped

LENGTH_SAMPLE_SIZE = 2 * MAX_WORDS  # Two thirds of this many words would be too many to keep.
CLASHES_NAMED = 50


def read_words(
    data: bytes | str,
    *,
    length: int | None = None,
    spelling: Spelling = AS_WRITTEN,
    header: Header = Header.AUTO,
    detect_dotless_i: bool = False,
) -> Reading:
    """Read a word list, with its counts if it has any. With no `length`, most words decide it."""
    notes: list[str] = []
    entries = read_entries(data, "words", length, header, notes)
    first = list(islice(entries, LENGTH_SAMPLE_SIZE))
    texts = (entry.text[:MAX_CELL_LENGTH] for entry in first)
    if detect_dotless_i and not spelling.dotless_i and has_dotless_i(texts):
        spelling = replace(spelling, dotless_i=True)
        notes.append("The words have ı or İ, so capital I was read as dotless ı, and İ as i.")
    if length is None:
        length = _usual_length(first, spelling, notes)
    found = Collector(length, spelling, notes)
    for word, entry in found.playable(chain(first, entries)):
        found.keep(word, entry)
        check_kept(len(found.words), entry.line, "words")
    if found.counted:
        found.note_missing("count", dict(found.counted.values()))
    return found.reading(found.counts(), {})


def read_counts(
    data: bytes | str,
    *,
    length: int,
    spelling: Spelling = AS_WRITTEN,
    header: Header = Header.AUTO,
) -> Reading:
    """Read words with their counts. These may cover a whole language, so any number is kept."""
    found = Collector(length, spelling, [])
    for word, entry in found.playable(read_entries(data, "counts", length, header, found.notes)):
        if is_blank(entry.number):
            found.skip(entry, "has no count")
        else:
            found.keep(word, entry)
    if not found.has_numbers:
        first = found.skipped[0]
        raise InputError(
            f"The file has no counts. On line {first.line}, {quoted(first.text)} has no count. "
            "Give a word and a number on each line."
        )
    return found.reading(found.counts(), {})


def read_past_answers(
    data: bytes | str,
    *,
    length: int,
    spelling: Spelling = AS_WRITTEN,
    header: Header = Header.AUTO,
    date_order: DateOrder = DateOrder.AUTO,
) -> Reading:
    """Read answers with their days, or without. A word may be the answer on several days."""
    found = Collector(length, spelling, [])
    dated: list[tuple[str, Entry]] = []
    for word, entry in found.playable(read_entries(data, "dates", length, header, found.notes)):
        if is_blank(entry.day):
            found.keep(word, entry)
        else:
            found.words.setdefault(word, entry)
            dated.append((word, entry))
        check_kept(max(len(found.words), len(dated)), entry.line, "past answers")
    if dated:
        found.note_missing("date", dict(dated))
    answers: dict[date, tuple[str, Entry]] = {}
    days = parse_days([entry for _, entry in dated], date_order, found.notes)
    clashes = []
    for day, (word, entry) in zip(days, dated, strict=True):
        first_word, first = answers.setdefault(day, (word, entry))
        if first_word != word:
            clashes.append(
                f"Line {entry.line} gives {quoted(word)} for {day}, but line {first.line} gives "
                f"{quoted(first_word)}."
            )
        elif first is not entry:
            found.skip(entry, "duplicate")
    _refuse_clashes(clashes)
    return found.reading({}, {day: word for day, (word, _) in answers.items()})


def _refuse_clashes(clashes: list[str]) -> None:
    if clashes:
        unnamed = len(clashes) - CLASHES_NAMED
        more = [f"Further lines that clash: {unnamed:,}."] if unnamed > 0 else []
        raise InputError(" ".join([*clashes[:CLASHES_NAMED], *more, "A day has one answer."]))


def _usual_length(entries: list[Entry], spelling: Spelling, notes: list[str]) -> int:
    """Return the length that two thirds of the words have."""
    words = {spelling.clean(e.text[:MAX_CELL_LENGTH]) for e in entries if not e.skip_reason}
    if not (sizes := Counter(len(word) for word in words if word.isalpha())):
        line, text = entries[0].line, quoted(entries[0].text)
        raise InputError(f"The file has no usable word. Line {line} has {text}, which is not one.")
    [(length, size)] = sizes.most_common(1)
    choose = f"Choose the word length, from {MIN_LENGTH} to {MAX_LENGTH}."
    if size < 2 / 3 * sizes.total():
        commonest = ", ".join(f"{size:,} with {n} letters" for n, size in sizes.most_common(3))
        raise InputError(f"The words differ in length ({commonest}). {choose}")
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise InputError(f"Most words have {length} letters, which no list can have. {choose}")
    if len(sizes) > 1:
        notes.append(f"Most words have {length} letters, so words of other lengths were skipped.")
    return length


class Collector:
    """The words kept and the entries skipped, as a file is read."""

    def __init__(self, length: int, spelling: Spelling, notes: list[str]) -> None:
        if not MIN_LENGTH <= length <= MAX_LENGTH:
            raise InputError(f"Words must have {MIN_LENGTH} to {MAX_LENGTH} letters, not {length}.")
        self.length, self.spelling, self.notes = length, spelling, notes
        self.words: dict[str, Entry] = {}
        self.counted: dict[tuple[str, ...], tuple[str, Entry]] = {}  # Each is under its row.
        self.spellings: dict[str, float] = {}
        self.has_numbers = False
        self.skipped: list[Skipped] = []
        self.skipped_total = 0
        self.decimal_marks: set[str] = set()

    def playable(self, entries: Iterable[Entry]) -> Iterator[tuple[str, Entry]]:
        """Yield the words that the list can hold, each with its entry, and skip the rest."""
        for entry in entries:
            self.has_numbers |= bool(entry.number)
            if mark := decimal_mark(entry.number):
                self.decimal_marks.add(mark)  # Even a skipped word's count shows the mark.
            word = self.spelling.clean(entry.text[:MAX_CELL_LENGTH])
            if entry.skip_reason:
                self.skip(entry, entry.skip_reason)
            elif len(entry.text) > MAX_CELL_LENGTH:
                self.skip(entry, "is too long to be a word")
            elif not word.isalpha():
                self.skip(entry, "is not letters only")
            elif (size := len(word)) != self.length:
                self.skip(entry, f"has {size} letter{'s' * (size > 1)}, not {self.length}")
            else:
                yield word, entry

    def keep(self, word: str, entry: Entry) -> None:
        """Keep a word. If it comes again, keep its count too, unless the whole row is a repeat."""
        is_news = self.words.setdefault(word, entry) is entry
        if self.spelling.fold_accents:
            self.spellings.setdefault(self.spelling.as_spelt(entry.text), 0)
        if not is_blank(entry.number):
            is_news = self.counted.setdefault(entry.cells, (word, entry))[1] is entry
        if not is_news:
            self.skip(entry, "duplicate")

    def counts(self) -> dict[str, float]:
        return parse_counts(list(self.counted.values()), self.decimal_marks, self.notes)

    def _counted_spellings(self) -> dict[str, float]:
        if not self.spellings or not self.counted:
            return self.spellings
        spelt = [(self.spelling.as_spelt(entry.text), entry) for _, entry in self.counted.values()]
        return self.spellings | parse_counts(spelt, self.decimal_marks, notes=[])

    def skip(self, entry: Entry, reason: str) -> None:
        self.skipped_total += 1
        if len(self.skipped) < MAX_SKIPPED:
            self.skipped.append(Skipped(entry.line, quoted(entry.text, 40)[1:-1], reason))

    def note_missing(self, what: str, having: dict[str, Entry]) -> None:
        lines = [entry.line for word, entry in self.words.items() if word not in having]
        if len(lines) == 1:
            self.notes.append(f"The word on line {lines[0]} has no {what}.")
        elif lines:
            self.notes.append(f"{len(lines):,} words have no {what}, the first on line {lines[0]}.")

    def reading(self, counts: dict[str, float], days: dict[date, str]) -> Reading:
        if not self.words:
            first = self.skipped[0]
            raise InputError(
                f"The file has no usable word of {self.length} letters. "
                f"On line {first.line}, {quoted(first.text)} {first.reason}."
            )
        lines = {word: entry.line for word, entry in self.words.items()}
        skipped, notes = tuple(self.skipped), tuple(self.notes)
        total, spelt = self.skipped_total, self._counted_spellings()
        return Reading(
            self.length, lines, counts, days, skipped, total, notes, self.spelling, spelt
        )
