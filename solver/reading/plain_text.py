"""Plain text and CSV to records."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice

from ..engine.types import InputError
from ..language import gettext
from .dates import DATE
from .limits import check_cells
from .types import Record

SEPARATORS = "\t;|,"  # The comma comes last, as it also turns up inside cells.
QUOTES = {'""', "''", "“”", "‘’"}
# Code fences and Excel's “sep=;” count as comments, but “#12” is a puzzle's number.
LINE_COMMENT = re.compile(r'\s*+(?:"?#(?!\d)|//|```|"?sep=)')
END_COMMENT = re.compile(r"\s(?:#(?!\d)|//)|(?<=[^\W\d])#")
BLOCK_COMMENT = re.compile(r"^[ \t]*+/\*.*?(\*/|\Z)", re.DOTALL | re.MULTILINE)
QUOTED = r'"[^"]{0,200}+"|“[^”]{0,200}+”'
GROUPED_DIGITS = r"\d{1,3}(?:[ \xa0\u202f\u2009]\d{3}){1,6}(?:[.,]\d{1,20})?|\d[\d.,]{1,40}\d"
WORD_AND_COUNT = re.compile(r"([^\W\d]++) (\d++)")
# Every repeat that can fail is bounded, so that one huge line takes linear time.
CELL = re.compile(rf"(?i){QUOTED}|(?:{DATE}|{GROUPED_DIGITS})(?=:?(?:[\s,;|]|$))|[^\s,;|:=]++")


def text_records(lines: list[str]) -> Iterator[Record]:
    sample = [line[:500].strip() for line in islice(filter(str.strip, lines), 200)]
    separator = _separator(sample)
    return csv_records(lines, separator) if separator else _free_form_records(lines)


def uncommented_lines(text: str) -> list[str]:
    """Split the text into lines. Comments become blank, so that lines keep their numbers."""
    lines = BLOCK_COMMENT.sub(_blank_lines, text).split("\n")
    return [line if line.isalpha() else _uncommented(line) for line in lines]


def _blank_lines(comment: re.Match[str]) -> str:
    if not comment[1]:
        line = comment.string.count("\n", 0, comment.start()) + 1
        raise InputError(f"Line {line} opens a comment that is never closed.")
    return "\n" * comment[0].count("\n")


def _uncommented(line: str) -> str:
    if LINE_COMMENT.match(line):
        return ""
    comment = END_COMMENT.search(line)
    if comment and line.count('"', 0, comment.start()) % 2 == 0:
        return line[: comment.start()]
    return line


def _separator(sample: list[str]) -> str | None:
    """Return the separator that most lines have, if the file is CSV."""
    cells = re.findall(r"[^\s,;|]+", " ".join(sample))
    if all(cell.isalpha() and len(cell) == len(cells[0]) for cell in cells):
        return None  # People separate bare words in any mix of ways.
    lines = [re.sub(QUOTED, "q", line) for line in sample]
    # A comma inside a date or a number separates nothing.
    dates = re.findall(rf"\b{DATE}", "|".join(lines), re.IGNORECASE)
    comma = "," if "," in "".join(dates) else r"(?<=\d),(?=\d)"
    lines = [re.sub(comma, "", line) for line in lines]
    best = max(SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    return best if sum(best in line for line in lines) > len(lines) / 2 else None


def csv_records(lines: list[str], separator: str) -> Iterator[Record]:
    # Only a quote that is never closed runs on into the added blank line.
    ended = (f"{line}\n" for line in chain(lines, [""]))
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if cells and reader.line_num > len(lines):
                raise InputError(
                    gettext("Line %(line)s opens a quote that is never closed.", line=str(start))
                )
            yield Record(start, [_unquoted(cell.strip()) for cell in cells])
            start = reader.line_num + 1
    except csv.Error:
        raise InputError(
            gettext("Line %(line)s has a cell that is too long, or an open quote.", line=str(start))
        ) from None


def _free_form_records(lines: list[str]) -> Iterator[Record]:
    """Split lines at spaces and at any separator, but keep dates and numbers whole."""
    check_cells(sum(len(line.split()) for line in lines))
    for number, line in enumerate(lines, 1):
        if line.isalpha() or (line.rstrip().endswith(":") and len(line) < 200):
            yield Record(number, [line.strip()])
        elif pair := WORD_AND_COUNT.fullmatch(line):  # Such lines come by the million.
            yield Record(number, list(pair.groups()), spaced=True)
        elif line:
            cells = [_unquoted(cell[0]) for cell in CELL.finditer(line)]
            separators = sum(map(line.count, SEPARATORS))
            yield Record(number, cells, spaced=len(cells) > separators + 1 and '"' not in line)


def _unquoted(cell: str) -> str:
    # Quotes go only in pairs: a dictionary's “'twas” is not the word “twas”.
    return cell[1:-1].strip() if cell[:1] + cell[-1:] in QUOTES else cell
