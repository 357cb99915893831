from datetime import date, timedelta

import pytest

from solver.data import shipped
from solver.engine.history import UsedWord
from solver.models import WordList
from solver.wordlists import coverage, past_answers
from solver.wordlists.coverage import Coverage


@pytest.mark.parametrize(
    ("dated", "undated", "missing"),
    [([1, 2, 3, 4], [], 0), ([1, 4], [], 2), ([4], [3, 3, 3], 0), ([], [4], 3), ([], [2] * 9, 2)],
)
def test_an_answer_accounts_for_one_day(dated, undated, missing):
    answers = [UsedWord(date(2024, 1, day), "", day in dated) for day in sorted(dated + undated)]
    assert Coverage.of(answers, date(2024, 1, 1), date(2024, 1, 4)).missing == missing


@pytest.mark.parametrize("dated", [True, False])
def test_one_late_answer_does_not_hide_the_days_before_it(player, dated):
    day = shipped.SNAPSHOT + timedelta(124)
    past_answers.add(WordList.objects.get(slug="nyt"), [UsedWord(day, "prawn", dated)])
    player.press("sync", day="2026-02-01").play("geese:00022")
    assert "31 January" not in player.text()
    assert (
        "through 31 January 2026, with 123 days missing."
        in player.open("/?best").click("Why").text()
    )
    advice = player.client.get("/api/v1/advice?strategy=bits").json()
    assert advice["history_through"] == str(day)
    assert "the latest known is from 31 January 2026" in coverage.staleness()
    player.open().press("sync", day="2026-01-31").open("/?best").click("Why")
    assert "known through 29 September 2025." in player.text()


def test_a_list_that_players_cannot_use_is_not_called_stale(db):
    WordList.objects.filter(slug="nyt").update(published=False)
    assert coverage.staleness() == ""
