"""What a player sees of their kept games."""

from datetime import date

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from solver.models import KeptGame, WordList
from solver.models import Player as Owner
from solver.runtime import lexicons

from ..entry.test_results import DORDLE
from ..helpers import lexicon_of
from ..player import Player
from .test_keeping import review

WON = ["geese:00022", "those:22222"]
LOST = [f"{letter}ight:02222" for letter in "fmnlrs"]


@pytest.fixture
def solver(player):
    return player.press("close", list="original")


def kept():
    return list(KeptGame.objects.order_by("id").values_list("source", "guesses", "solved_in"))


def test_the_empty_page_says_how_to_start_and_stores_nothing(player):
    assert "No games yet. Finish one" in player.open("/progress").text()
    assert not Session.objects.exists()
    assert player.client.get("/progress.csv").text.count("\n") == 1


def test_a_game_waits_for_its_scores_while_its_list_is_hidden(solver):
    solver.play(*WON)
    WordList.objects.filter(slug="original").update(published=False)
    assert not solver.open("/progress?wait").page.select("[hx-get]")
    WordList.objects.update(published=True)
    assert "skill" in solver.open("/progress?wait").text("[data-game]")


def test_the_page_adds_them_up_and_each_opens_to_its_review(solver):
    for rows in (WON, ["geese:00022", "fuzzy:00000", "those:22222"], LOST):
        solver.click("New game").play(*rows)
    text = solver.open("/progress?wait").text()
    assert "Guesses 3 games" in text
    assert "You solved 2, in 2.50 guesses on average" in text
    assert "In 2: 1. In 3: 1. In 4: 0. In 5: 0. In 6: 0. Lost: 1." in text
    assert "GEESE 2 2.50 0 FIGHT 1 – 1" in text
    assert len(solver.page.select(".chart .skill circle")) == 2
    assert "This came up in" in solver.text("#lesson")
    skill = KeptGame.objects.get(solved_in=3).skill
    assert f"skill {skill} " in solver.click("THOSE in 3").text(".stats")


def test_a_lost_game_is_reviewed_once_it_is_given_its_answer(solver):
    address = solver.play(*LOST).open("/progress").click("Answer not known").address
    assert "does not fit" in solver.client.post(address, {"answer": "those"}).text
    solver.client.post(address, {"fits": "tight"})
    assert solver.open(address).text("h1") == "TIGHT, not found"
    assert solver.open("/progress").click("Change answer").text("h1") == "Which was the answer?"
    review(solver, "fight might night light right sight wight")
    assert KeptGame.objects.values_list("source", "answer").get() == ("solver", "wight")


@pytest.mark.parametrize("rows", [WON, LOST], ids=["won", "lost"])
@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"published": False}, "needs the word list “Original Wordle”"),
        ({"slug": "renamed"}, "which this site lacks"),
    ],
    ids=["hidden", "gone"],
)
def test_a_game_whose_list_cannot_be_had_still_shows_its_rows(solver, rows, change, reason):
    solver.play(*rows)
    WordList.objects.filter(slug="original").update(**change)
    solver.open(f"/progress/{KeptGame.objects.get().id}")
    assert solver.text(".shown .tiles").lower().split() == [row[:5] for row in rows]
    assert reason in solver.text(".notice")


@pytest.mark.parametrize(
    ("words", "reason"),
    [(["geese", "chose"], "THOSE cannot be the answer"), (["cat", "dog"], "another length")],
)
def test_a_game_whose_list_has_changed_still_shows_its_rows(solver, monkeypatch, words, reason):
    solver.play(*WON)
    monkeypatch.setattr(lexicons, "load", lambda listing: lexicon_of(words))
    solver.open(f"/progress/{KeptGame.objects.get().id}")
    assert (solver.text("h1"), solver.text(".shown .tiles")) == (
        "THOSE, solved in 2",
        "GEESE THOSE",
    )
    assert reason in solver.text(".notice")


@pytest.mark.sqlite_is_enough
@pytest.mark.parametrize(
    ("result", "heading", "rows"),
    [("Wordle 1,204 X/6", "Wordle 1,204 X/6", 0), (DORDLE, "Dordle 597 3/7", 5)],
)
def test_a_result_with_no_words_is_listed_opened_and_deleted(player, result, heading, rows):
    player.add(result).open("/progress")
    assert player.page.select_one("[data-games]")["data-games"] == "1"
    assert "Opening words" not in player.text()
    player.open(player.page.select_one("[data-game] a")["href"])
    assert (player.text("h1"), len(player.page.select(".shown .tiles"))) == (heading, rows)
    assert "Your result of" in player.click("Delete").text()
    assert player.click("Delete").kept == []


def test_it_leads_to_the_review_of_another_game(solver):
    assert solver.play(*WON).open("/progress").click("Review a game").address == "/review"


def test_nobody_else_can_read_or_delete_them(solver):
    solver.play(*WON)
    number, stranger = KeptGame.objects.get().id, Player(Client()).play("crane:22222").client
    assert stranger.get(f"/progress/{number}").status_code == 404
    stranger.post(f"/progress/{number}/delete")
    assert "geese" not in stranger.get("/progress.csv").text
    stranger.post("/progress/delete")
    assert kept() == [("solver", "geese those", 2)]


def test_a_deleted_game_stays_deleted_while_it_is_on_the_board(solver):
    solver.play("crane:22222").click("New game").play(*WON)
    solver.client.post(solver.open("/progress").click("Delete THOSE").address)
    solver.open().press("sync").click("Review")
    assert kept() == [("solver", "crane", 1)]
    solver.client.post(solver.open("/progress").click("Delete all").address)
    assert (kept(), Owner.objects.count()) == ([], 0)


def test_the_spreadsheet_has_a_game_to_a_line_and_no_formula(solver):
    solver.play(*WON)
    KeptGame.objects.update(word_list="-2-cmd", day=date(2026, 3, 1))
    [line] = solver.kept
    game = KeptGame.objects.get()
    assert line == {
        "day": "2026-03-01",
        "source": "solver",
        "word_list": "'-2-cmd",
        "answer": "those",
        "guesses": "geese those",
        "solved_in": "2",
        "skill": "",
        "luck": "",
        "game": "",
        "number": "",
        "boards": "1",
        "max_guesses": "6",
        "colours": "",
        "link": game.link,
        "id": f"id-{game.game_id}",
    }
