"""Which columns hold the words, the counts and the dates: by the header, or else by content."""

from collections.abc import Callable
from itertools import pairwise
from statistics import mode

from ..engine.types import InputError, quoted
from . import cells
from .cells import is_blank, is_word, mentions, plain
from .counts import possible_values
from .dates import hints_at_date, is_date, is_date_number
from .types import Record

MAX_COLUMNS = 100  # Only these are sampled, but a wider record is still read in full.


def share(texts: list[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(text)) for text in texts) / max(len(texts), 1)


class Column:
    def __init__(self, index: int, records: list[Record], header: Record | None) -> None:
        self.index = index
        self.name = header.cell(index) if header else ""
        self.label = quoted(self.name) if self.name else str(index + 1)
        texts = (plain(record.cell(index)) for record in records)
        self.values = [text for text in texts if not is_blank(text) and any(map(str.isalnum, text))]
        self.has_words = share(self.values, is_word) >= 0.5
        self.has_numbers = not self.has_words and share(self.values, possible_values) >= 0.5
        self.has_dates = share(self.values, is_date) >= 0.5
        # A few values over and over, such as noun and verb, describe the words beside them.
        self.repeats = len(set(self.values)) <= len(self.values) / 2

    def numbers_the_lines(self) -> bool:
        numbers = [int(text) for text in self.values if text.isdecimal()]
        return {after - before for before, after in pairwise(numbers)} in ({1}, {-1})


class Sample:
    """What some of a file's records show about its columns and words."""

    def __init__(self, records: list[Record], header: Record | None, length: int | None) -> None:
        self.records, self.header = records, header
        self.width = mode(len(record.filled) for record in records)
        widest = max(len(record.cells) for record in [*records, header] if record)
        every = [Column(index, records, header) for index in range(min(widest, MAX_COLUMNS))]
        # A stray cell or two does not make a column.
        self.columns = [c for c in every if c.name or len(c.values) > len(records) / 3]
        self.value_columns = [c for c in self.columns if c.has_numbers or c.has_dates]
        with_words = [c for c in self.columns if c.has_words]
        self.word_columns = [c for c in with_words if not c.repeats] or with_words
        if self.value_columns and len(with_words) > 1 and _has_lemmas(with_words, records):
            self.word_columns = with_words[:1]
        texts = (record.cell(column.index) for column in self.word_columns for record in records)
        words = list(filter(is_word, texts))
        self.length = length or mode([len(plain(word)) for word in words] or [0])
        self.has_one_length = share(words, self.fits) >= 0.8 and bool(length or len(words) > 2)
        self.cases = {(word.islower(), word.isupper()) for word in words}
        self.is_word_a_line = self._is_word_a_line()
        # Where some lines are plainly phrases, so is one whose words all happen to fit.
        parts = (cell for record in records if record.spaced for cell in record.cells)
        self.has_phrases = not (self.has_one_length and all(map(self.fits, parts)))

    def _is_word_a_line(self) -> bool:
        """Tell whether each line is one entry, though some may be phrases."""
        longer = [record for record in self.records if len(record.filled) > 1]
        if self.value_columns or 2 * sum(record.spaced for record in longer) < len(longer):
            return False
        # In a stretch of a whole dictionary, phrases can outnumber words.
        return len(longer) < len(self.records) * (0.5 if self.has_one_length else 0.9)

    def fits(self, text: str) -> bool:
        """Tell whether the text is a word of the list's length."""
        return is_word(text) and len(plain(text)) == self.length

    def differs_in_case(self, text: str) -> bool:
        """Tell whether the sample's words share a letter case that this word does not have."""
        case = text.islower(), text.isupper()
        return is_word(text) and len(self.cases) == 1 and case not in self.cases

    def is_title(self, record: Record) -> bool:
        """Tell a line such as “Valid words” from words of the list, which it may be made of."""
        # The last record shows which words every line has, as in “Wordle 742 cigar”.
        every = record.text[:1000].replace(",", " ").split()
        words = [word for word in every if word not in self.records[-1].cells]
        # A title would say “guesses”, and “guess” is an ordinary word.
        is_named = len(words) <= 8 and mentions(" ".join(words), cells.TITLE_WORDS - {"guess"})
        return is_named and any(map(self.differs_in_case, words))


def _has_lemmas(columns: list[Column], records: list[Record]) -> bool:
    """Tell whether a corpus gives each word's base form beside it, which mostly starts alike."""
    pairs = [(plain(r.cell(columns[0].index)), plain(r.cell(columns[1].index))) for r in records]
    return sum(word[:3] == other[:3] for word, other in pairs) > len(pairs) / 2


def word_column(sample: Sample) -> Column | None:
    """Return the one column of words, or None if every cell is a word."""
    if sample.header and len(sample.header.filled) > 1:
        named = [c for c in sample.columns if mentions(c.name, cells.WORD_NAMES)]
        if usable := [c for c in named if c.has_words]:
            return min(usable, key=_rank_by_name)
        if empty := [c for c in named if not c.values]:
            line = sample.header.line
            raise InputError(f"The column {empty[0].label}, named on line {line}, has no words.")
    found = _of_right_length(sample) or sample.word_columns
    is_one_line = len(sample.records) == 1 and not sample.value_columns
    is_one_column = sample.is_word_a_line or sample.width == len(sample.columns) == 1
    if not found or is_one_line or is_one_column:
        return None
    if len(found) > 1 and all(column.has_words for column in sample.columns):
        return None
    if len(found) > 1:
        raise InputError(
            f"From line {sample.records[0].line}, columns {found[0].label} and {found[1].label} "
            "could both hold the words. Add a header that calls one of them “word”."
        )
    return found[0]


def _rank_by_name(column: Column) -> tuple[bool, ...]:
    name = plain(column.name)
    return column.repeats, name not in cells.WORD_NAMES, name not in cells.ANSWER_NAMES


def _of_right_length(sample: Sample) -> list[Column]:
    """Single out a column whose words have the list's length, where the others' do not."""
    columns = sample.word_columns
    fitting = [column for column in columns if share(column.values, sample.fits) >= 0.8]
    others = [text for column in columns if column not in fitting for text in column.values]
    if len(fitting) != 1 or share(others, sample.fits) > 0.5:
        return []
    leads = fitting[0] is columns[0] and len(sample.records) > 2
    return fitting if leads or sample.value_columns else []


def count_column(sample: Sample, words: Column, required: bool) -> Column | None:
    others = [column for column in sample.columns if column is not words]
    if named := [c for c in others if mentions(c.name, cells.COUNT_NAMES)]:
        return max(named, key=lambda column: column.has_numbers)
    if any(column.has_dates for column in others):
        return None  # Numbers beside dates number the puzzles.
    found = [c for c in others if c.has_numbers and not mentions(c.name, cells.NOT_COUNT_NAMES)]
    if len(found) > 1 or (found and found[0].index < words.index):
        found = [column for column in found if not column.numbers_the_lines()]
    if len(found) > 1 and required:
        raise InputError(
            f"From line {sample.records[0].line}, column {found[0].label} and column "
            f"{found[1].label} could both hold the counts. Add a header that calls one “count”."
        )
    return found[0] if len(found) == 1 else None


def date_column(sample: Sample, words: Column) -> Column | None:
    def signs(column: Column) -> tuple[bool, ...]:
        # A column of bad dates is refused by line, which is better than reading it as undated.
        likely = (share(column.values, test) > 0.5 for test in (is_date_number, hints_at_date))
        return column.has_dates, mentions(column.name, cells.DATE_NAMES), *likely

    found = [column for column in sample.columns if column is not words and any(signs(column))]
    return max(found, key=signs, default=None)
