from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils.timezone import now
from filelock import FileLock

from solver import days
from solver.data import shipped
from solver.days import last_ended_day
from solver.engine.history import UsedWord
from solver.models import PastAnswer, SyncStatus, WordList
from solver.wordlists import past_answers, sync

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
    assert editor.said == [
        "Small: Past answers imported: 0.",
        "Past answers not stored, as someone else filled them in first: 1.",
    ]


def test_a_year_before_wordle_is_refused_wherever_a_day_is_given(editor, small):
    refusal = "0026-03-04 is before Wordle began"
    assert refusal in upload(editor, small, "0026-03-04 batch").text
    assert refusal in upload(editor, small, "batch", as_of="0026-03-04").text
    editor.open(f"{ANSWERS}add/").submit(word_list=small.id, word="batch", day="0026-03-04")
    assert refusal in editor.text
    assert not small.past_answers.exists()


def test_the_first_page_says_when_the_history_is_stale_and_how_to_mend_it(editor):
    note = editor.open("/admin/").page.select_one("#stale")
    assert f"{(last_ended_day() - shipped.SNAPSHOT).days} days are missing" in note.text
    assert "The daily fetch from the NYT is off" in note.text
    assert note.a["href"] == f"{ANSWERS}fetch/"
    nyt = WordList.objects.get(slug="nyt")
    past_answers.add(nyt, [UsedWord(day, "rebut") for day in sync.missing_days(nyt)])
    assert not editor.open("/admin/").page.select("#stale")


def test_the_daily_fetch_is_switched_on_and_off(editor, monkeypatch, settings):
    def flip(page):
        form = editor.open(page).page.select_one("#daily")
        editor.post(form["action"], {box["name"]: box["value"] for box in form.select("[name]")})
        return sync.is_daily(), len(started)

    monkeypatch.setattr(sync, "start", (started := []).append)
    assert flip("/admin/") == (True, 1)
    assert flip(f"{ANSWERS}fetch/") == (False, 1)
    settings.SYNC_DAILY = True
    assert "The daily fetch is on, by serve --sync" in editor.open("/admin/").text


def test_a_fetch_that_was_killed_is_not_shown_as_running(editor, settings):
    status = {"message": "Fetching: 20 of 99 days done.", "updated": now() - sync.SILENCE}
    SyncStatus.objects.create(word_list=WordList.objects.get(slug="nyt"), **status)
    with FileLock(settings.DATA_DIR / "sync.lock"):
        assert "Fetching: 20" in editor.open(f"{ANSWERS}fetch/").text
        assert editor.page.select("meta[http-equiv=refresh]")
    assert "stopped before it finished" in editor.open(f"{ANSWERS}fetch/").text
    assert not editor.page.select("meta[http-equiv=refresh]")
