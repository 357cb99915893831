from datetime import UTC, date, datetime, timedelta

import pytest

from solver import days
from solver.days import last_ended_day
from solver.models import PastAnswer

ANSWERS = "/admin/solver/pastanswer/"


def used(editor):
    words = editor.client.get("/api/v1/advice?list=small&strategy=bits").json()["words"]
    return {word["word"] for word in words if word["used"]}


def upload(editor, small, text, **more):
    return editor.open(f"{ANSWERS}import/").submit(word_list=small.id, answers=text, **more)


def test_an_upload_is_previewed_and_feeds_the_chances_at_once(editor, small):
    upload(editor, small, "3 March 2024, batch\n4 March 2024, zebra")
    assert "Days added: 2" in editor.text
    assert "Not answers on this list: 1. zebra (line 2)" in editor.text
    assert used(editor) == set()
    editor.confirm()
    assert used(editor) == {"batch"}
    assert "2024-03-03 batch to catch" in upload(editor, small, "2024-03-03 catch").text
    editor.confirm()
    assert used(editor) == {"catch"}


def test_an_ambiguous_date_is_refused_until_its_order_is_given(editor, small):
    assert (
        "03/04/2024" in upload(editor, small, "03/04/2024,batch").page.select_one(".errornote").text
    )
    editor.submit(date_order="mdy").confirm()
    assert small.past_answers.get().day == date(2024, 3, 4)


def test_undated_answers_count_from_their_snapshot(editor, small):
    upload(editor, small, "batch\nhatch").confirm()
    assert used(editor) == {"batch", "hatch"}
    assert {answer.day for answer in small.past_answers.all()} == {last_ended_day()}


def test_a_day_that_has_not_ended_is_never_stored(editor, small):
    ended, open_day = last_ended_day(), last_ended_day() + timedelta(1)
    assert "has not ended" in upload(editor, small, f"{ended} batch\n{open_day} catch").text
    assert "catch" not in editor.text
    editor.confirm()
    editor.open(f"{ANSWERS}add/").submit(word_list=small.id, word="catch", day=open_day)
    assert "No spoilers" in editor.text
    assert [answer.word for answer in small.past_answers.all()] == ["batch"]


@pytest.mark.parametrize(("hour", "ended"), [(11, 8), (12, 9)])
def test_a_day_ends_last_twelve_hours_behind_utc(monkeypatch, hour, ended):
    class Clock(datetime):
        @classmethod
        def now(cls, tz):
            return datetime(2026, 5, 10, hour, 30, tzinfo=UTC)

    monkeypatch.setattr(days, "datetime", Clock)
    assert last_ended_day() == date(2026, 5, ended)


def test_one_answer_is_added_and_deleted(editor, small):
    editor.open(f"{ANSWERS}add/").submit(word_list=small.id, word="LATCH", day="2024-01-01")
    assert used(editor) == {"latch"}
    editor.open(f"{ANSWERS}add/").submit(word_list=small.id, word="batch", day="2024-01-01")
    assert "already has an answer" in editor.text
    editor.open(f"{ANSWERS}{small.past_answers.get().id}/delete/").submit()
    assert used(editor) == set()


def test_all_of_them_can_be_deleted_at_once(editor):
    everything = list(PastAnswer.objects.values_list("id", flat=True))
    assert len(everything) == 1564
    editor.client.post(
        ANSWERS, {"action": "delete_selected", "post": "yes", "_selected_action": everything}
    )
    assert not PastAnswer.objects.exists()


def test_a_day_filled_after_the_preview_is_not_overwritten(editor, small):
    upload(editor, small, "2024-03-03 batch")
    small.past_answers.create(day=date(2024, 3, 3), word="catch")
    editor.confirm()
    assert small.past_answers.get().word == "catch"
