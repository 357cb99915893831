from datetime import date

import pytest

from solver.engine.types import InputError
from solver.reading import DateOrder, Skipped, read_past_answers

from .files import cases, workbook

FIRST, SECOND = date(2023, 7, 1), date(2023, 7, 19)
DAYS = {FIRST: "cigar", SECOND: "march"}


@pytest.mark.parametrize(
    "form",
    [
        "{day},{word}",
        "{word};{day}",
        "{day} {word}",
        "{word} {day}",
        '"{day}",7,{word}',
        "{day}: {word}",
    ],
)
@pytest.mark.parametrize(
    "days",
    [
        ("2023-07-01", "2023-07-19"),
        ("2023/7/1", "2023/7/19"),
        ("20230701", "20230719"),
        ("01/07/2023", "19/07/2023"),
        ("7/1/23", "7/19/23"),
        ("1.7.2023", "19.7.2023"),
        ("1 Jul 2023", "19th July 2023"),
        ("01-Jul-23", "19-Jul-23"),
        ("July 1, 2023", "Wednesday, July 19, 2023"),
        ("2023-07-01 00:00:00", "2023-07-19T23:00:00Z"),
        ("45108", "45126"),
    ],
    ids=lambda days: days[1],
)
def test_date_spellings_give_the_same_days(days, form):
    lines = [form.format(day=d, word=w) for d, w in zip(days, DAYS.values(), strict=True)]
    assert read_past_answers("\n".join(lines), length=5).days == DAYS


FORMS = {
    "numbered": "date,number,answer\n2023-07-01,0,cigar\n2023-07-19,18,march",
    "with a guess": "Guess,Answer,Date\ncrane,CIGAR,2023-07-01\nslate,MARCH,2023-07-19",
    "two dates": "added,date,word\n2024-01-01,2023-07-01,cigar\n2024-01-01,2023-07-19,march",
    "title": "Past answers\n\nWordle #742 2023-07-01 cigar\nWordle #760 2023-07-19 march",
    "JSON object": '{"2023-07-01": "cigar", "2023-07-19": "march"}',
    "JSON objects": '[{"id": 1, "solution": "cigar", "print_date": "2023-07-01", "editor": "Alex"},'
    '{"id": 9, "solution": "march", "print_date": "2023-07-19", "editor": "Carol"}]',
    "date cells": workbook([["answer", "date"], ["cigar", FIRST], ["march", SECOND]]),
}


@pytest.mark.parametrize("data", **cases(FORMS))
def test_other_columns_are_ignored(data):
    reading = read_past_answers(data, length=5)
    assert (reading.days, list(reading.words), reading.counts) == (DAYS, ["cigar", "march"], {})


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("cigar\nrebut\nsissy", {}),
        ("cigar, rebut, sissy", {}),
        ("date,answer\n2023-07-01,cigar\n,rebut\n,sissy", {FIRST: "cigar"}),
    ],
)
def test_answers_need_no_date(text, days):
    reading = read_past_answers(text, length=5)
    assert (list(reading.words), reading.days) == (["cigar", "rebut", "sissy"], days)


@pytest.mark.parametrize(
    ("text", "line"),
    [("cigar\n2023-07-01 rebut\n2023-07-19 sissy", 1), ("rebut\nsissy\n2023-07-01 cigar", 3)],
)
def test_an_answer_outside_the_column_of_words_is_reported(text, line):
    reading = read_past_answers(text, length=5)
    assert list(reading.words) == ["rebut", "sissy"]
    assert [skipped.line for skipped in reading.skipped] == [line]


def test_a_word_may_come_again_on_another_day():
    reading = read_past_answers("2023-07-01,cigar\n2023-07-19,cigar\n1 Jul 2023,CIGAR", length=5)
    assert (reading.days, reading.words) == ({FIRST: "cigar", SECOND: "cigar"}, {"cigar": 1})
    assert reading.skipped == (Skipped(3, "CIGAR", "duplicate"),)


@pytest.mark.parametrize(
    ("order", "day"), [(DateOrder.DAY_FIRST, FIRST), (DateOrder.MONTH_FIRST, date(2023, 1, 7))]
)
def test_the_chosen_order_settles_day_and_month(order, day):
    assert read_past_answers("01/07/2023,cigar", length=5, date_order=order).days == {day: "cigar"}


def test_a_date_against_the_chosen_order_is_refused():
    with pytest.raises(InputError, match="Line 1: “19/07/2023” is not a date with the month first"):
        read_past_answers("19/07/2023,cigar", length=5, date_order=DateOrder.MONTH_FIRST)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1/1/2023,cigar\n1/7/2023,rebut", "Line 2: “1/7/2023” could be 1 July or 7 January"),
        ("19/7/2023,cigar\n7/20/2023,rebut", "Line 2: “7/20/2023” is not a date with the day"),
        ("2023-02-28,cigar\n2023-02-30,rebut", "Line 2: “2023-02-30” is not a date"),
        ("date,answer\nsoon,cigar", "Line 2: “soon” is not a date"),
        ("June 19,cigar\nJune 20,rebut", "Line 1: “June 19” is not a date"),
        ("19/6 cigar\n20/6 rebut", "Line 1: “19/6” is not a date"),
        ("21-06-19,cigar", "Line 1: “21-06-19” is not a date"),
        ("2023-07-01,cigar\n2023-07-01,rebut", "Line 2 gives “rebut” for 2023-07-01, but line 1"),
    ],
)
def test_a_doubtful_day_is_refused_by_line(text, message):
    with pytest.raises(InputError, match=message):
        read_past_answers(text, length=5)


def test_a_note_shows_how_the_dates_were_read():
    reading = read_past_answers("01/07/23,cigar\n19/07/23,march", length=5)
    assert reading.notes == ("Line 1: “01/07/23” was read as 2023-07-01.",)
    assert not read_past_answers("2023-07-01,cigar", length=5).notes
