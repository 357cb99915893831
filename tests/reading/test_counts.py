import pytest

from solver.engine.types import InputError
from solver.reading import Skipped, read_counts, read_words

from .files import cases, workbook

COUNTS = {"cigar": 1234567, "rebut": 2500, "false": 12}
FORMS = {
    "plain": "cigar 1234567\nrebut 2500\nfalse 12",
    "thousands commas": "cigar 1,234,567\nrebut 2,500\nfalse 12",
    "thousands points": "cigar 1.234.567\nrebut 2.500\nfalse 12",
    "thousands spaces": "cigar 1 234 567\nrebut 2\u202f500\nfalse 12",
    "thousands apostrophes": "cigar\t1'234'567\nrebut\t2'500\nfalse\t12",
    "quoted thousands": 'word,count\ncigar,"1,234,567"\nrebut,"2,500"\nFALSE,12',
    "exponents": "cigar 1.234567E+06\nrebut 2.5e3\nfalse 12.0",
    "colons": "cigar: 1234567\nrebut: 2500\nfalse:12",
    "count first": "1234567 cigar\n   2500 rebut\n     12 false",
    "ranked": "1,cigar,1234567\n2,rebut,2500\n3,false,12",
    "spaced header": "words count\ncigar 1234567\nrebut 2500\nfalse 12",
    "unknown header": "Items;Seen\ncigar;1234567\nrebut;2500\nfalse;12",
    "other numbers": "Word,Year,Word count\ncigar,1990,1234567\nrebut,2001,2500\nfalse,1980,12",
    "export details": "Owner,Alice\nPages,3\n\nword,count\ncigar,1234567\nrebut,2500\nfalse,12",
    "totals": "cigar 1234567\nrebut 2500\nfalse 12\ntotal 1237079",
    "joined files": "words,count\ncigar,1234567\nwords,count\nrebut,2500\nfalse,12",
    "JSON object": '{"cigar": 1234567, "rebut": 2500, "false": 12}',
    "JSON pairs": '[["cigar", 1234567], ["rebut", 2500], ["false", 12]]',
    "workbook": workbook([["word", "count"], ["cigar", 1234567], ["rebut", 2500], [False, 12]]),
    "text cells": workbook([["word", "count"], *([w, str(n)] for w, n in COUNTS.items())]),
}


@pytest.mark.parametrize("read", [read_counts, read_words])
@pytest.mark.parametrize("data", **cases(FORMS))
def test_every_form_gives_the_same_counts(read, data):
    reading = read(data, length=5)
    assert (list(reading.words), reading.counts) == (list(COUNTS), COUNTS)


@pytest.mark.parametrize(
    ("data", "count"),
    [
        ("cigar 1,234", 1234),
        ("cigar 0.125", 0.125),
        ("cigar;12,5", 12.5),
        ("cigar 1.234\nbanana 0.5", 1.234),
        ("cigar;1,234\nrebut;0,5", 1.234),
        ("cigar;1.234\nrebut;1.000,5", 1234),
        ('{"cigar": 1.234}', 1.234),
        pytest.param(workbook([["cigar", 1.234]]), 1.234, id="workbook"),
    ],
)
def test_the_rest_of_the_file_settles_the_decimal_mark(data, count):
    assert read_counts(data, length=5).counts["cigar"] == count


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cigar 1.5\nrebut 1.234\nsissy 2,5", "Line 2: “1.234” could mean 1.234 or 1234"),
        ("cigar 12\nrebut -3\nsissy 4", "Line 2: “-3” is not a count"),
        ("word,count\ncigar,lots\nrebut,3\nsissy,4", "Line 2: “lots” is not a count"),
        ("cigar 12\nrebut 1e999\nsissy 4", "Line 2: “1e999” is not a count"),
        ("cigar 5\nrebut 12,34,567\nsissy 4", "Line 2: “12,34,567” is not a count"),
        ("cigar\nrebut", "On line 1, “cigar” has no count"),
        ("cigar,5,70\nrebut,9,31", "column 2 and column 3 could both hold the counts"),
    ],
)
def test_a_doubtful_count_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        read_counts(text, length=5)


@pytest.mark.parametrize("read", [read_counts, read_words])
@pytest.mark.parametrize(
    "text",
    [
        "cigar,7\nrebut,2,500\nfalse,12\nsissy,40",
        "word,count\ncigar,1,234\nrebut,2,500",
    ],
)
def test_a_count_that_commas_split_into_cells_is_refused(read, text):
    with pytest.raises(InputError, match="runs over two cells"):
        read(text, length=5)


def test_split_counts_that_look_like_two_columns_are_not_taken():
    text = "cigar,1,234,567\nrebut,2,500\nfalse,12"
    with pytest.raises(InputError, match="could both hold the counts"):
        read_counts(text, length=5)
    reading = read_words(text)
    assert not reading.counts
    assert "other columns were ignored" in reading.notes[0]


def test_a_missing_count_is_reported():
    text = "cigar,n/a\nrebut,3\nsissy,40"
    assert read_counts(text, length=5).skipped == (Skipped(1, "cigar", "has no count"),)
    reading = read_words(text)
    assert list(reading.words) == ["cigar", "rebut", "sissy"]
    assert reading.notes == ("The word on line 1 has no count.",)


def test_words_that_look_like_something_else_keep_their_counts():
    reading = read_counts("guess 9\nmarch 2021\napril 12\nMarch 3\ntotal 70", length=5)
    assert reading.counts == {"guess": 9, "march": 2021 + 3, "april": 12, "total": 70}


def test_puzzle_numbers_are_not_counts():
    assert read_words("date,number,answer\n2022-01-01,7,cigar\n2022-01-05,11,rebut").counts == {}


def test_dots_that_nothing_else_explains_are_thousands_with_a_note():
    reading = read_counts("cigar;1.200\nrebut;12", length=5)
    assert reading.counts == {"cigar": 1200, "rebut": 12}
    assert "“1.200” and the like were read as thousands" in reading.notes[0]
