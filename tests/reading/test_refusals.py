import subprocess
import sys
from contextlib import suppress
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from solver.engine.types import InputError
from solver.reading import (
    MAX_FILE_BYTES,
    Header,
    limits,
    read_counts,
    read_past_answers,
    read_words,
)

from .files import archive, cases, edited_workbook, workbook

UNREADABLE = {
    "empty": (b"", "it is empty"),
    "only comments": ("# cigar\n\n", "only comments"),
    "only a header": ("word,count\n", "no words below its header"),
    "only numbers": ("12\n34", "no usable word. Line 1 has “12”"),
    "short words": ("cat\ndog", "Most words have 3 letters"),
    "empty column": ("word,notes\n,fancy\n,other", "“word”, named on line 1, has no words"),
    "empty last column": (workbook([["date", "word"], ["2023-07-01"]]), "“word”, named on line 1"),
    "two columns of words": ("cigar,1,smoke\nrebut,7,argue", "columns 1 and 3 could both"),
    "numbered rows of words": ("1 cigar rebut\n2 sissy humph", "columns 2 and 3 could both"),
    "open quote": ('cigar,1\n"rebut,2\nsissy,3', "Line 2 opens a quote"),
    "open comment": ("cigar\n/* rebut\nsissy", "Line 2 opens a comment"),
    "cut JSON": ('[\n"cigar",\n"reb', "Line 3 is not valid JSON"),
    "two JSON lists": ('{"a": ["cigar"],\n"b": ["rebut"]}', "has a second list, “b”"),
    "deep JSON": ("[" * 100_000, "nested too deeply"),
    "program text": ("// mine\nconst words = ['rebut', 'cigar'];", "Line 2 is not valid JSON"),
    "single quotes in JSON": ("['rebut', 'cigar']", "with double quotes"),
    "last comma in JSON": ('["rebut", "cigar",]', "no last comma"),
    "no known encoding": (b"rebut\nci\x81ar", "Line 2, “ci.ar”, has a byte that is not UTF-8"),
    "cut UTF-16": ("cigar\nrebut".encode("utf-16")[:-1], "The file is damaged"),
    "old Cyrillic": ("книга\nмечта".encode("cp1251"), "Cyrillic or Greek in an old code page"),
    "old Greek": ("λόγος\nήλιος\n".encode("cp1253"), "Cyrillic or Greek in an old code page"),
    "rich text": (b"{\\rtf1 cigar}", "rich text"),
    "binary": (b"cigar\nrebut\x00\n", "Line 2 has a control character"),
    "PDF": (b"%PDF-1.7", "is a PDF"),
    "old workbook": (b"\xd0\xcf\x11\xe0\xa1", "old or password-protected"),
    "web page": ("<!DOCTYPE html>\n<p>about these words</p>", "web page"),
    "document": (archive({"word/document.xml": "cigar"}), "not a workbook"),
    "cut workbook": (workbook([["cigar"]])[:500], "damaged .xlsx"),
}


@pytest.mark.parametrize(("data", "message"), **cases(UNREADABLE))
def test_an_unreadable_file_is_refused_with_its_cause(data, message):
    with pytest.raises(InputError, match=message):
        read_words(data)


TOO_LARGE = {
    "bytes": (lambda: b"a" * (MAX_FILE_BYTES + 1), "limit of 20 MB"),
    "unpacked": (lambda: archive({"xl/a.xml": " " * (MAX_FILE_BYTES + 1)}), "Unpacked"),
    "cells": (lambda: archive({"xl/a.xml": "<c/>" * 500_001}), "limit of 500,000"),
}


@pytest.mark.parametrize(("make", "message"), **cases(TOO_LARGE))
def test_a_file_past_a_limit_is_refused(make, message):
    with pytest.raises(InputError, match=message):
        read_words(make())


TOO_MANY_CELLS = {
    "lines": b"a\n" * 1_001,
    "one line": b"a " * 1_001,
    "far-off row": edited_workbook([["cigar"]], b'<row r="1"', b'<row r="999999999"'),
}


@pytest.mark.parametrize("data", **cases(TOO_MANY_CELLS))
def test_a_file_of_too_many_cells_is_refused(data, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CELLS", 1_000)
    with pytest.raises(InputError, match="limit of 1,000 lines or cells"):
        read_words(data)


@pytest.mark.parametrize("length", [3, 9])
@pytest.mark.parametrize("read", [read_words, read_counts, read_past_answers])
def test_a_length_out_of_range_is_refused(read, length):
    with pytest.raises(InputError, match="4 to 8 letters"):
        read("cigar", length=length)


def test_only_counts_may_pass_the_limit_on_words(monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORDS", 500)
    words = map("".join, islice(product(ascii_lowercase, repeat=5), 501))
    lines = [f"{word} 7" for word in words]
    assert len(read_words("\n".join(lines[:-1])).words) == 500
    assert len(read_counts("\n".join(lines), length=5).counts) == 501
    for read in (read_words, read_past_answers):
        with pytest.raises(InputError, match="Line 501 takes the file past the limit of 500"):
            read("\n".join(lines), length=5)


def test_the_report_of_skipped_entries_stays_small():
    reading = read_words("cigar\n" + "x" * 5_000 + "\ncigar" * 1_500, length=5)
    assert (len(reading.skipped), reading.skipped_total) == (1_000, 1_501)
    assert reading.skipped[0].text == "x" * 40 + "…"


# Random bytes seldom get past decoding, so files are also built from likely pieces.
PIECES = [
    *("cigar", "Rebut", "word", "words", "count", "date", "total", "ñ", "May", "²", "İ"),
    *("1", "234", "1.234", "2023-07-01", "1/2/23", "45108", "null", "sep=", "/*", "\n", "\n"),
    *",;\t |\"'[]{}:#-=\\\r",
]
FILES = st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map(
    lambda pieces: "".join(pieces).encode()
)


@seed(1)
@settings(max_examples=500, deadline=None, database=None)
@given(FILES, st.sampled_from(Header))
def test_any_bytes_give_a_reading_or_an_input_error(data, header):
    for read in (read_words, read_counts, read_past_answers):
        with suppress(InputError):
            reading = read(data, length=5, header=header)
            assert reading.words
            assert all(word.isalpha() and len(word) == 5 for word in reading.words)
            assert {*reading.counts, *reading.days.values()} <= set(reading.words)


def test_reading_text_imports_neither_django_nor_openpyxl():
    script = (
        "import sys, solver.reading; solver.reading.read_words('cigar');"
        "print('django' in sys.modules, 'openpyxl' in sys.modules)"
    )
    root = Path(__file__).parents[2]
    output = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True)
    assert output.split() == ["False", "False"]
