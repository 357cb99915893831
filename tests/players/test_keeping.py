"""Which games are kept, and what corrects them."""

import time
from datetime import UTC, datetime
from unittest.mock import patch

import pytest
from django.db import OperationalError
from django.test import Client

from solver.days import today
from solver.links.link import read_link
from solver.models import KeptGame
from solver.players import keeping, room

from ..entry.test_typing import add_list
from ..player import Player
from ..screenshot.test_reader import GAME
from ..views.test_screenshot import upload

WON = ["geese:00022", "those:22222"]
LOST = [f"{letter}ight:02222" for letter in "fmnlrs"]
SIX = "fight might night light right sight"


@pytest.fixture
def solver(player):
    return player.press("close", list="original")


def kept(*columns):
    games = KeptGame.objects.order_by("id")
    return list(games.values_list(*columns or ["guesses"], flat=len(columns) < 2))


def review(player, words):
    return player.open("/review").click("Review", words=words)


def yesterday():
    return patch.object(time, "time", return_value=time.time() - 24 * 60 * 60)


def test_a_game_is_kept_once_under_its_id(solver):
    form = solver.fields() | {"press": "add", "guess": " ".join(WON)}
    for _ in range(2):
        solver.client.post("/play", form)
    solver.open().press("sync").click("Review").open().click("Play again").click("Undo")
    review(solver, "geese those")
    assert kept("source", "guesses", "solved_in") == [("solver", "geese those", 2)]


@pytest.mark.parametrize("mode", [{}, {"no_history": "on"}])
def test_the_same_guesses_on_two_days_are_two_games(player, mode):
    solver = player.press("close", **mode)
    with yesterday():
        review(solver.play(*WON).click("New game"), "slate those")
    review(solver.open().play(*WON).click("New game"), "slate those")
    assert kept() == ["geese those", "slate those"] * 2
    assert len(set(kept("day"))) == 2


def test_passing_through_green_is_not_a_game_and_a_correction_updates_one(solver):
    assert (solver.play("chose:12222").tap(0, 0).rows, kept()) == (["chose:22222"], ["chose"])
    assert (solver.tap(0, 0).rows, kept()) == (["chose:02222"], [])
    solver.play("fuzzy:00000", "whose:22222").click("Edit WHOSE").add("those")
    assert kept() == ["chose fuzzy those"]
    solver.click("Remove FUZZY")
    assert kept() == ["chose those"]
    solver.click("Remove THOSE").play("whose:22222")
    assert kept() == ["chose whose"]


@pytest.mark.parametrize("removed", ["THOSE GEESE", "THOSE GEESE CRANE", "CRANE GEESE THOSE"])
def test_clearing_the_board_row_by_row_starts_another_game_and_spoils_none(solver, removed):
    solver.play("crane:00002", *WON)
    for word in removed.split():
        solver.click(f"Remove {word}")
    solver.play("whole:22222")
    assert kept()[0] == "crane geese those"
    assert len(kept()) == 2


def test_so_does_removing_the_answer_on_a_later_day(solver):
    with yesterday():
        solver.play(*WON)
    solver.open().click("Remove THOSE").play("whose:22222")
    assert kept() == ["geese those", "geese whose"]


def test_or_undoing_it_on_a_later_day(solver):
    with yesterday():
        solver.play(WON[0]).play(WON[1])
    solver.open().click("Undo").play("horse:22222")
    assert kept() == ["geese those", "geese horse"]
    assert len(set(kept("day"))) == 2


def test_a_stray_tap_on_a_later_day_neither_loses_nor_doubles_it(solver):
    with yesterday():
        solver.play(*WON)
    solver.open().tap(1, 0)
    assert kept() == ["geese those"]
    solver.tap(1, 0).tap(1, 0).click("New game")
    assert kept() == ["geese those"]


def test_todays_result_leaves_yesterdays_game(solver):
    with yesterday():
        solver.play(*WON)
    solver.open("/paste").post("/paste", {"result": "⬛⬛⬛🟩🟩\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩"})
    assert (solver.rows, len(solver.page.select(".blank"))) == ([], 3)
    solver.add("geese whose those")
    assert kept() == ["geese those", "geese whose those"]


def test_going_back_over_new_game_leaves_it_and_going_back_over_the_win_does_not(solver):
    solver.play(WON[0]).add("those").click("That was it").click("New game").click("Undo")
    assert kept() == ["geese those"]
    assert (solver.click("Undo").rows[1], kept()) == ("those:00022", [])
    assert (solver.click("Redo").rows[1], kept()) == (WON[1], ["geese those"])


@pytest.mark.parametrize("press", ["options", "new"])
def test_a_stale_tab_leaves_it_and_undo_brings_the_win_back(solver, press):
    stale = solver.play(WON[0]).add("those").fields()
    solver.click("That was it").client.post("/play", stale | {"press": press})
    assert kept() == ["geese those"]
    solver.open().click("Undo")
    assert (solver.click("Undo") if press == "new" else solver).rows == WON


def test_a_stale_tab_that_plays_on_is_another_game(solver):
    stale = solver.play(WON[0]).fields()
    solver.play(WON[1]).click("New game")
    solver.client.post("/play", stale | {"press": "add", "guess": "whose:02222"})
    solver.open().play("chose:22222")
    assert kept() == ["geese those", "geese whose chose"]


def test_that_was_it_colours_the_rows_that_await_their_colours(solver):
    assert solver.add("geese those").click("That was it").rows == WON
    assert solver.click("Undo").rows == ["geese:00000", "those:00000"]


def test_a_cleared_board_takes_no_date_along_and_a_game_in_play_keeps_its_own(solver):
    solver.press("close", day="2022-03-08").play("crane:00002", WON[0]).click("Remove GEESE")
    solver.play(*WON).click("Remove THOSE").click("Remove GEESE").play("whole:22222")
    assert [game["day"] for game in solver.kept] == ["2022-03-08", str(today())]


def test_two_games_typed_beside_one_opening_are_two(solver):
    review(review(solver.play("jumbo:00000"), "jumbo slate"), "jumbo crane")
    assert kept() == ["jumbo slate", "jumbo crane"]


def test_a_picture_of_another_game_leaves_the_finished_one(player):
    upload(upload(player.play(*WON), GAME.file()), GAME.file())
    assert kept("source") == ["solver", "screenshot"]


def test_a_last_row_that_awaits_its_colours_is_no_loss(solver):
    solver.play(*LOST[:5]).add("sight")
    assert kept() == []
    solver.click("All grey")
    assert kept("solved_in") == [None]


def test_options_that_are_put_right_reach_it_but_another_language_does_not(solver):
    solver.play(*WON).press("close", hard="on", day="2026-03-01")
    add_list("other", "perro gatos")
    solver.press("close", list="other")
    game = read_link(KeptGame.objects.get().link).game
    assert (game.word_list, game.rules.hard, solver.kept[0]["day"]) == (
        "original",
        True,
        "2026-03-01",
    )


@pytest.mark.parametrize("on_the_board", [False, True])
def test_a_date_given_in_the_review_corrects_the_game(player, on_the_board):
    if on_the_board:
        player.play("slate:10012", "crony:00200", "those:22222").click("Review")
    else:
        review(player, "slate crony those")
    player.client.get("/progress?wait")
    before = player.kept[0]["skill"]
    skill = player.click("Use this date", date="2022-03-08").text(".stats dd").split()[1]
    player.open().press("sync").open("/progress?wait")
    assert [(game["day"], game["skill"]) for game in player.kept] == [("2022-03-08", skill)]
    assert skill != before


def test_a_wrong_date_can_be_put_right_also_after_back(player):
    first_page = review(player, "slate crony those").address
    player.click("Use this date", date="2022-03-09").click("Use this date", date="2022-03-07")
    assert [game["day"] for game in player.kept] == ["2022-03-07"]
    player.open(first_page).click("Use this date", date="2022-03-08")
    refusal = player.client.post(player.address, {"date": "2999-03-08"})
    assert (refusal.status_code, [game["day"] for game in player.kept]) == (400, ["2022-03-08"])


def test_a_loss_that_is_reviewed_again_with_its_answer_is_one_game(solver):
    review(review(solver, SIX), f"{SIX} tight")
    assert kept("answer", "solved_in") == [("tight", None)]


def test_a_lost_board_gains_its_answer_in_review_and_keeps_it(solver):
    solver.play(*LOST).click("Review").click("TIGHT").open().press("close", hard="on")
    assert kept("source", "answer") == [("solver", "tight")]


def test_a_pasted_results_date_stays_with_its_own_game(player):
    player.add("Wordle 1,204 2/6* ⬛⬛⬛🟩🟩 🟩🟩🟩🟩🟩")
    assert "hard mode, 5 October 2024" in review(player, "geese those").text()
    assert "hard mode" not in review(player, "slate crony moist").text()
    assert [game["day"] for game in player.kept] == ["2024-10-05", str(today())]


@pytest.mark.parametrize("zone", [-14 * 60, 12 * 60])
def test_a_game_is_dated_in_the_players_zone(solver, zone):
    solver.client.cookies["wordlesite_zone"] = zone
    review(solver.open().play(*WON), "slate those")
    assert kept("day") == [datetime.fromtimestamp(time.time() - 60 * zone, UTC).date()] * 2


def test_a_link_adds_nothing_until_the_visitor_says_that_it_is_theirs(solver):
    assert solver.open("/review?words=geese+those").page.select("[data-skill]")
    assert kept() == []
    form = solver.page.select_one("form.notice")
    for _ in range(2):
        solver.post(form["action"])
    assert kept("source", "guesses") == [("review", "geese those")]
    assert "This is my game" not in solver.text()


def test_a_friends_board_is_not_kept_however_it_ends(solver):
    link = solver.play("geese:00022").click("Share").page.select_one("#shared")["value"]
    friend = Player(Client()).reveal(link).click("Continue").play("those:22222")
    review(friend.click("Review"), "geese those")
    assert kept() == []
    friend.open().click("Remove THOSE").click("Remove GEESE").play(*WON)
    assert kept() == ["geese those"]


def test_a_dead_end_is_not_kept_and_a_custom_game_of_several_boards_is(solver):
    solver.play(*LOST[:5], "tight:12222").press("close", chosen_boards=2)
    assert kept() == []
    solver.play("those:22222/00000", "crimp:22222")
    assert [(line["answer"], line["boards"]) for line in solver.kept] == [("those crimp", "2")]
    assert solver.open("/progress").text(".kinds") == "Original Wordle: 2 boards, 7 guesses"


@pytest.mark.parametrize("next_press", ["sync", "new"])
def test_a_game_that_could_not_be_kept_is_kept_at_the_next_press(solver, next_press):
    solver.play(WON[0])
    with patch.object(keeping, "keep", side_effect=OperationalError("the disk is full")):
        assert "could not be saved" in solver.play(WON[1]).text("#message")
    solver.press(next_press)
    assert kept() == ["geese those"]


def test_past_the_limit_a_game_is_refused_aloud_and_none_is_dropped(solver, monkeypatch):
    assert room.MOST_GAMES > 100 * 365
    monkeypatch.setattr(room, "MOST_GAMES", 1)
    solver.play("crane:22222").click("New game")
    assert "Progress is full" in solver.play(*WON).text("#message")
    assert "Progress is full" in review(solver, "slate those").text("[role=alert]")
    assert kept() == ["crane"]
