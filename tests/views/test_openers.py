"""The page of starting words, on a list small enough to be ranked at once."""

import threading

import pytest

from solver.engine.openers.ranking import OpenerRanking
from solver.runtime.turns import Turns

from ..entry.test_typing import add_list
from ..servers import wait_until

pytestmark = pytest.mark.sqlite_is_enough

WORDS = "batch catch hatch latch match patch watch clamp"


@pytest.fixture
def page(player):
    add_list("small", WORDS)
    player.press("close", list="small")
    wait_until(lambda: "were searched" in player.open("/openers").text("#searched"))
    return player


def ranking(page):
    return [row["data-opener"] for row in page.page.select("[data-opener]")]


def test_the_ranking_leads_with_the_best_opening(page):
    first, *others = ranking(page)
    assert (first, len(others)) == ("clamp", 7)
    assert page.text("#searched") == "The 8 most promising of 8 words were searched in depth."
    assert not page.page.select("#results[hx-get]")
    assert page.open("/?best").page.select_one("[data-best]")["data-best"] == first


@pytest.mark.parametrize(
    ("word", "words"),
    [
        ("CLAMP", "is the best starting word found."),
        ("hatch", "Choosing it over CLAMP, the best, costs a guess about every"),
        ("fuzzy", "It comes after all 8 that were searched in depth."),
    ],
)
def test_any_word_is_compared_in_a_sentence(page, word, words):
    assert words in page.open(f"/openers?word={word}").text("#comparison")


def test_each_common_pattern_has_its_second_guess(page):
    page.open("/openers?word=hatch")
    assert page.text("#results tbody tr").startswith("HATCH 75% 6 CLAMP")
    assert "has 3" in page.open("/openers?word=cat").text("[role=alert]")


def test_one_press_starts_a_game_and_undo_brings_back_the_last(page):
    page.open().play("batch:02222", "catch:02222")
    for _ in range(2):
        page.client.post("/openers", {"play": "clamp"})
    assert page.open().rows == ["clamp:00000"]
    assert page.click("Undo").rows == ["batch:02222", "catch:02222"]


def test_the_page_says_what_is_still_being_worked_out(player, monkeypatch):
    go = threading.Event()
    monkeypatch.setattr(OpenerRanking, "search", lambda *_, **__: go.wait(20))
    add_list("other", "dough bough cough rough")
    player.press("close", list="other").open("/openers")
    go.set()
    assert "being worked out" in player.text("#searched")
    assert player.page.select("#results[hx-get]")


def test_the_ranking_waits_for_a_search_that_somebody_is_waiting_for():
    turns, events = Turns(at_once=1), []
    ranking = threading.Thread(target=lambda: (turns.wait_for_quiet(), events.append("ranking")))
    with turns.search():
        ranking.start()
        ranking.join(0.05)
        events.append("best play")
    ranking.join()
    assert events == ["best play", "ranking"]
