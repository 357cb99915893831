"""The page of starting words, on a list small enough to be ranked at once."""

import itertools
import threading

import pytest

from solver.engine.openers.ranking import OpenerRanking
from solver.runtime import openers, rota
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
    assert page.text("#searched").startswith("All 8 are ranked. The best 8 were searched")
    assert not page.page.select("#results[hx-get]")
    assert page.open("/?best").page.select_one("[data-best]")["data-best"] == first


@pytest.mark.parametrize(
    ("word", "words"),
    [
        ("CLAMP", "It is the best start found."),
        ("hatch", "Choosing it over CLAMP, the best found, costs a guess about every"),
        ("fuzzy", "more than CLAMP"),
        ("clamp, hatch", "CLAMP HATCH takes"),
    ],
)
def test_any_word_is_compared_in_a_sentence(page, word, words):
    assert words in page.open(f"/openers?word={word}").text("#comparison")


def test_the_sheet_has_every_pattern_commonest_first(page):
    wait_until(lambda: not page.open("/openers/sheet?word=hatch").page.select("#results[hx-get]"))
    lines = [" ".join(line.text.split()) for line in page.page.select("[data-pattern]")]
    assert (len(lines), lines[0]) == (3, "HATCH CLAMP 75%, 6 words")
    assert "has 3" in page.open("/openers?word=cat").text("[role=alert]")


@pytest.mark.parametrize("path", ["/openers", "/openers/sheet"])
def test_a_sheet_whose_search_failed_says_so_and_stops_asking(page, monkeypatch, path):
    monkeypatch.setattr(openers, "rota", rota.Rota())
    monkeypatch.setattr(openers, "second_guess", lambda *_: 1 / 0)
    wait_until(lambda: "could not be finished" in page.open(f"{path}?word=watch").text("#results"))
    assert not page.page.select("#results[hx-get]")


def test_a_sets_place_is_said_to_be_on_a_shortlist(page):
    wait_until(lambda: "were searched" in page.open("/openers?size=2").text("#searched"))
    assert not page.text("#no-figures")
    assert "on a shortlist of" in page.open(f"/openers?word={ranking(page)[1]}").text("#comparison")


def test_a_words_address_may_end_in_a_slash(client, db):
    assert client.get("/words/crane/?list=original").url == "/words/crane?list=original"


def test_a_set_is_offered_in_its_own_game_while_the_rows_are_its_words(page):
    stale = page.open().fields()
    page.post("/openers", {"mine": "Clamp, hatch"})
    assert "CLAMP" in page.post("/play", stale | {"press": "sync"}).text("#own-opener")
    assert "HATCH" in page.play("clamp:10100").text("#own-opener")
    assert not page.click("New game").play("batch:02222").text("#own-opener")
    assert not page.press("game:quordle").text("#own-opener")
    assert page.post("/openers?list=small", {"mine": ""}).text("#searched")
    assert not page.open().press("game:wordle").press("list:small").text("#own-opener")


def test_playing_the_only_row_again_clears_its_colours(page):
    page.open().play("clamp:10100")
    assert page.post("/openers", {"play": "clamp"}).rows == ["clamp:00000"]


def test_one_press_starts_a_game_and_undo_brings_back_the_last(page):
    page.open().play("batch:02222", "catch:02222")
    for _ in range(2):
        page.client.post("/openers", {"play": "clamp"})
    assert page.open().rows == ["clamp:00000"]
    assert page.click("Undo").rows == ["batch:02222", "catch:02222"]


@pytest.mark.parametrize("game", ["list=original", "game=quordle"])
def test_every_word_is_ranked_before_any_is_searched(player, monkeypatch, game):
    monkeypatch.setattr(OpenerRanking, "steps", lambda *_: iter(()))
    monkeypatch.setattr(OpenerRanking, "stored", lambda _: None)
    assert len(ranking(player.open(f"/openers?{game}&words=any&page=600"))) == 20
    assert "being worked out" in player.text("#searched")
    assert ("first figures come" in player.text("#no-figures")) == ("quordle" in game)
    assert player.page.select("#results[hx-get]")


def test_jobs_take_turns_and_stop_when_nobody_wants_them(monkeypatch):
    monkeypatch.setattr(rota, "TURN", 0)
    jobs, worked = rota.Rota(), set()
    for name in range(22):
        jobs.want(name, lambda _, name=name: (worked.add(name) for _ in itertools.count()))
    wait_until(lambda: len(worked) == 22)
    assert not jobs.idle
    monkeypatch.setattr(rota, "WANTED_FOR", 0)
    wait_until(lambda: jobs.idle)


def test_the_ranking_waits_for_a_search_that_somebody_is_waiting_for():
    turns, events = Turns(at_once=1), []
    ranking = threading.Thread(target=lambda: (turns.wait_for_quiet(), events.append("ranking")))
    with turns.search():
        ranking.start()
        ranking.join(0.05)
        events.append("best play")
    ranking.join()
    assert events == ["best play", "ranking"]
