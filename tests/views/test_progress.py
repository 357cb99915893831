"""Which games are kept, and what the player sees of them."""

import csv
import io
from datetime import date, timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from solver.models import KeptGame, WordList
from solver.models import Player as Owner
from solver.play.progress import store
from solver.play.share import read_token

from ..play.test_typing import add_list
from ..player import Player
from ..screenshot.test_reader import GAME
from .test_screenshot import upload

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


def test_a_game_is_kept_once_however_often_it_arrives(solver):
    solver.play(*WON).press("sync").click("Review").open().click("Play again").click("Undo")
    solver.click("New game").play(*WON).tap(1, 0)
    assert kept() == [("solver", "geese those", 2)]


def test_passing_through_green_is_not_a_game_and_a_correction_updates_one(solver):
    solver.play("chose:12222").tap(0, 0)
    assert kept() == [("solver", "chose", 1)]
    assert (solver.tap(0, 0).rows, kept()) == (["chose:02222"], [])
    solver.play("whose:22222").click("Edit WHOSE").add("those")
    assert kept() == [("solver", "chose those", 2)]
    solver.click("Remove CHOSE").click("Remove THOSE")
    assert kept() == [("solver", "those", 1)]


def test_clearing_the_board_down_to_its_opening_starts_another_game(solver):
    solver.play("crane:00002", "geese:00022", "those:22222").click("Remove THOSE")
    solver.click("Remove GEESE").play("whole:22222")
    assert [game[1] for game in kept()] == ["crane geese those", "crane whole"]


def test_options_that_are_put_right_reach_it_but_another_language_does_not(solver):
    solver.play(*WON).press("close", hard="on")
    add_list("other", "perro gatos")
    solver.press("close", list="other")
    link = read_token(KeptGame.objects.get().link)
    assert (link.list, link.hard) == ("original", True)


def test_a_game_waits_for_its_scores_while_its_list_is_hidden(solver):
    solver.play(*WON)
    WordList.objects.filter(slug="original").update(published=False)
    assert not solver.open("/progress?wait").page.select("[hx-get]")
    WordList.objects.update(published=True)
    assert "skill" in solver.open("/progress?wait").text("[data-game]")


def test_each_source_is_marked_and_a_friends_link_adds_nothing(player):
    upload(player, GAME.file())
    player.open("/review?words=geese+chose+those")
    assert [game[0] for game in kept()] == ["screenshot", "review"]
    review, board = player.address, player.open().click("Share").page.select_one("#shared")["value"]
    friend = Player(Client()).open(review).click("Show the review")
    friend.client.post(board)
    friend.open().press("sync").click("Review")
    assert Owner.objects.count() == 1


def test_games_of_several_boards_and_dead_ends_are_not_kept(solver):
    solver.play(*LOST[:5], "tight:12222").press("close", chosen_boards=2)
    solver.play("those:22222/00000", "crimp:22222")
    assert kept() == []


def test_the_page_adds_them_up_and_each_opens_to_its_review(solver):
    for rows in (WON, ["geese:00022", "fuzzy:00000", "those:22222"], LOST):
        solver.click("New game").play(*rows)
    text = solver.open("/progress?wait").text()
    assert "Games played 3 2 solved Mean guesses 2.50" in text
    assert "In 2: 1. In 3: 1. In 4: 0. In 5: 0. In 6: 0. Lost: 1." in text
    assert "GEESE 2 2.50 0 FIGHT 1 – 1" in text
    assert len(solver.page.select(".chart .skill circle")) == 2
    assert "This came up in" in solver.text("#lesson")
    skill = KeptGame.objects.get(solved_in=3).skill
    assert f"Skill {skill} " in solver.click("THOSE in 3").text(".facts")


def test_a_lost_game_is_reviewed_once_it_is_given_its_answer(solver):
    address = solver.play(*LOST).open("/progress").click("Answer not known").address
    assert "does not fit" in solver.client.post(address, {"answer": "those"}).text
    solver.client.post(address, {"fits": "tight"})
    assert solver.open(address).text("h1") == "TIGHT, not found"
    assert solver.open("/progress").click("Change answer").text("h1") == "Which was the answer?"
    solver.open("/review?words=fight+might+night+light+right+sight+wight")
    assert KeptGame.objects.values_list("source", "answer").get() == ("solver", "wight")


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
    text = solver.client.get("/progress.csv").content.decode("utf-8-sig")
    [line] = csv.DictReader(io.StringIO(text))
    assert line == {
        "day": "2026-03-01",
        "source": "solver",
        "word_list": "'-2-cmd",
        "answer": "those",
        "guesses": "geese those",
        "solved_in": "2",
        "skill": "",
        "luck": "",
    }


def test_only_the_latest_are_kept(solver, monkeypatch):
    monkeypatch.setattr(store, "MOST_GAMES", 2)
    for word in ("crane", "slate", "those"):
        solver.click("New game").play(f"{word}:22222")
    assert [game[1] for game in kept()] == ["slate", "those"]
    assert "The latest 2 are kept" in solver.open("/progress").text()


def test_they_and_their_session_last_a_year_from_the_last_visit(solver):
    def days_left():
        ends = Session.objects.get().expire_date, Owner.objects.get().expires
        return [round((end - timezone.now()) / timedelta(1)) for end in ends]

    solver.play(*WON)
    assert days_left() == [365, 366]
    assert solver.client.cookies["sessionid"]["max-age"] == 365 * 24 * 60 * 60
    session = solver.client.session
    session["visited"] = "2020-01-01"
    session.save()
    for model, column in ((Session, "expire_date"), (Owner, "expires")):
        model.objects.update(**{column: timezone.now() + timedelta(1)})
    solver.open()
    call_command("clearsessions")
    assert (days_left(), len(kept())) == ([365, 366], 1)
    Owner.objects.update(expires=timezone.now() - timedelta(1))
    call_command("clearsessions")
    assert kept() == []
