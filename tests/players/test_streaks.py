"""Streaks, the calendar, and the mean beside the solver's."""

from datetime import date, timedelta

import pytest

from solver.days import last_ended_day, today
from solver.models import KeptGame, PastAnswer, WordList
from solver.players.streaks import streaks

from ..groups.conftest import TODAY, WORDLE
from .test_devices import Device, score
from .test_progress import WON

DAY = date(2024, 3, 10)


@pytest.mark.parametrize(
    ("played", "expected"),
    [
        ("", (0, 0)),
        ("333", (3, 3)),
        ("333-", (3, 3)),
        ("333--", (0, 3)),
        ("333X", (0, 3)),
        ("333X-", (0, 3)),
        ("333X33", (2, 3)),
        ("33-3", (1, 2)),
    ],
)
def test_a_loss_or_a_missed_day_ends_a_streak_but_today_is_not_yet_missed(played, expected):
    by_day = {DAY - timedelta(n): mark for n, mark in enumerate(reversed(played)) if mark != "-"}
    days = {day: None if mark == "X" else int(mark) for day, mark in by_day.items()}
    assert streaks(days, DAY) == expected


def test_the_page_has_streaks_and_a_calendar_without_practice_or_second_tries(lists_loaded):
    results = {1: 2, 2: 6, 3: "X", 40: 3, 41: 3, 42: 3}
    player = Device(*(score(TODAY - back, guesses) for back, guesses in results.items()))
    lost = KeptGame.objects.values().get(solved_in=None) | {"id": None, "solved_in": 1}
    KeptGame.objects.create(**lost | {"game_id": "again"})
    KeptGame.objects.create(
        **lost | {"source": "practice", "day": today(), "number": None, "game_id": "p"}
    )
    assert (player.open("/progress").shown("streak"), player.shown("longest-streak")) == ("2", "3")
    shades = [day.get("data-shade") for day in player.page.select("[data-day]")]
    assert shades == [*[None] * 24, "0", "1", "5", None]
    assert player.click("Earlier").text(".calendar").count("solved in 3") == 3
    assert "Earlier" not in player.open("/progress?back=99").text("#calendar")


def test_both_means_cover_the_days_whose_answers_are_known_and_over(lists_loaded):
    last, nyt = last_ended_day(), WordList.objects.get(slug="nyt")
    PastAnswer.objects.all().delete()
    opener = Device().client.get("/api/v1/advice?vocabulary=familiar").json()["best"]["word"]
    answers = {last - timedelta(2): "zzzzz", last - timedelta(1): opener, last: "those"}
    for day, word in (answers | {last + timedelta(1): "moist"}).items():
        nyt.past_answers.create(day=day, word=word)
    number = WORDLE.number_on(last)
    scores = enumerate([1, 1, "X", 4, 1], number - 3)
    player = Device(*(score(*each) for each in scores))
    for _ in range(5):
        if not player.open("/progress?wait").page.select("[hx-get]"):
            break
    *unknown, at_once, those, still_on = KeptGame.objects.order_by("day").values_list(
        "solver_took", flat=True
    )
    assert (unknown, at_once, still_on) == ([None, None], 1, None)
    assert 2 <= those <= 5
    assert f"guesses 5.50 the solver {(1 + those) / 2:.2f}" in player.text("#headline")
    assert (player.shown("compared"), player.page.select("[hx-get]")) == ("2", [])


@pytest.mark.sqlite_is_enough
def test_a_game_with_words_has_the_solvers_guesses_from_its_review(player):
    player.press("close", list="original").play(*WON).open("/progress?wait")
    took = KeptGame.objects.get().solver_took
    assert f"guesses 2.00 the solver {took}.00" in player.text("#headline")
    assert str(took) in player.click("THOSE in 2").text(".stats")
