"""Plain text and CSV to rows."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice

from ..engine.types import InputError
from .dates import WRITTEN_DATE
from .limits import check_cells
from .types import Row

SEPARATORS = "\t;|,"  # the comma is last, as it also turns up inside cells
QUOTES = {'""', "''", "“”", "‘’", "„“", "«»", "``"}
# "#12" is a puzzle's number, not a comment.
WHOLE_COMMENT = re.compile(r'\s*+(?:"?#(?!\d)|//|```|--\s|;++\s++[^\W\d][^;]*+$)')
END_COMMENT = re.compile(r"\s(?:#(?!\d)|//)|(?<=[^\W\d])#")
BLOCK_COMMENT = re.compile(r"^[ \t]*+/\*.*?(\*/|\Z)", re.DOTALL | re.MULTILINE)
SEPARATOR_LINE = re.compile(r'"?sep=([\t;|,])"?\n', re.IGNORECASE)
LABEL = re.compile(r"[^:,;\t\"]{1,60}:(?=\s*+[^\W\d]++(?:, ?[^\W\d]++){2})")
NUMBER = re.compile(r"\d++(?:[.,]\d++)*+")
QUOTED = re.compile(r'"[^"]*+"')
DATE_IN_LINE = re.compile(rf"\b(?:{WRITTEN_DATE})", re.IGNORECASE)
# Every repeat that can fail is bounded, so that one huge line takes linear time.
TOKEN = re.compile(
    rf"""(?P<token>
        "[^"]{{0,200}}+" | “[^”]{{0,200}}+”
        | (?:{WRITTEN_DATE}
            | \d{{1,3}}(?:[ \xa0\u202f\u2009]\d{{3}}){{1,6}}(?:[.,]\d{{1,20}})?
            | \d[\d.,]{{1,40}}\d
          )(?=:?(?:[\s,;|]|$))
        | [^\s,;|:=]++(?:(?<=\d):\d\d)*+
    )""",
    re.IGNORECASE | re.VERBOSE,
)


def text_rows(text: str) -> Iterator[Row]:
    lines = without_comments(text)
    if declared := SEPARATOR_LINE.match(text):
        return _separated(["", *lines[1:]], declared[1])
    sample = [line[:500].strip() for line in islice(filter(str.strip, lines), 200)]
    if sample and (label := LABEL.match(sample[0])):
        return _labelled(lines, label[0])
    if separator := _separator(sample):
        return _separated(lines, separator)
    return loose_rows(lines)


def without_comments(text: str) -> list[str]:
    """The text's lines. Comments become blank, so that lines keep their numbers."""
    if "/*" in text:
        text = BLOCK_COMMENT.sub(_blank_block, text)
    return [line if line.isalpha() else _uncommented(line) for line in text.split("\n")]


def _blank_block(block: re.Match[str]) -> str:
    if not block[1]:
        line = block.string.count("\n", 0, block.start()) + 1
        raise InputError(f"Line {line} opens a comment that is never closed.")
    return "\n" * block[0].count("\n")


def _uncommented(line: str) -> str:
    if WHOLE_COMMENT.match(line):
        return ""
    if "#" not in line and "//" not in line:
        return line
    comment = END_COMMENT.search(line)
    if comment and line.count('"', 0, comment.start()) % 2 == 0:
        return line[: comment.start()]
    return line


def _labelled(lines: list[str], label: str) -> Iterator[Row]:
    """Part a title from the words on its line, as in “My words: cigar, rebut, sissy”."""
    at = next(at for at, line in enumerate(lines) if line.strip())
    lines[at] = lines[at].replace(label, "", 1)
    return chain([Row(at + 1, [label])], loose_rows(lines))


def _separator(sample: list[str]) -> str | None:
    """The separator that most lines have, if columns are to be cut by one."""
    bare = [QUOTED.sub("q", line) for line in sample]
    tokens = [token for line in sample for token in re.findall(r"[^\s,;|]+", line)]
    if all(token.isalpha() and len(token) == len(tokens[0]) for token in tokens):
        return None  # nothing but words, which people part in any mix of ways
    if any("," in date[0] for line in bare for date in DATE_IN_LINE.finditer(line)):
        bare = [line.replace(",", "") for line in bare]
    bare = [re.sub(r"(?<=\d),(?=\d)", "", line) for line in bare]
    best = max(SEPARATORS, key=lambda mark: sum(mark in line for line in bare))
    return best if sum(best in line for line in bare) > len(bare) / 2 else None


def _separated(lines: list[str], separator: str) -> Iterator[Row]:
    # Only a quote that is never closed runs on into the added blank line.
    reader = csv.reader(
        (f"{line}\n" for line in chain(lines, [""])), delimiter=separator, skipinitialspace=True
    )
    start = 1
    try:
        for cells in reader:
            if cells and reader.line_num > len(lines):
                raise InputError(f"Line {start} opens a quote that is never closed.")
            yield Row(start, [_unquoted(cell.strip()) for cell in cells])
            start = reader.line_num + 1
    except csv.Error:
        raise InputError(
            f"Line {start} has a cell that is too long, or a quote that is never closed."
        ) from None


def loose_rows(lines: list[str]) -> Iterator[Row]:
    """Cut lines at spaces and at any separator, but keep dates and numbers whole."""
    for number, line in enumerate(lines, 1):
        if line.isalpha():
            yield Row(number, [line])
        elif line.rstrip().endswith(":") and len(line) < 200:
            yield Row(number, [line.strip()])
        elif line:
            yield _loose_row(number, line)


def _loose_row(number: int, line: str) -> Row:
    cells = line.split()
    if len(cells) == 2 and cells[0].isalpha() and NUMBER.fullmatch(cells[1]):
        return Row(number, cells, spaced=True)  # the usual `word count`, at speed
    check_cells(len(cells))
    cells = [_unquoted(token[0]) for token in TOKEN.finditer(line)]
    pieces = 1 + sum(map(line.count, SEPARATORS))
    return Row(number, cells, spaced=len(cells) > pieces and '"' not in line)


def _unquoted(cell: str) -> str:
    # Quotes go only in pairs: a dictionary's “'twas” is not the word “twas”.
    return cell[1:-1].strip() if cell[:1] + cell[-1:] in QUOTES else cell
