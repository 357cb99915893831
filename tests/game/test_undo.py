"""Undo takes back one move, says which, and Redo is one press."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.game.game import Game
from solver.game.history import EARLIER_GAMES, RECENT_STEPS, History, Move, Step

pytestmark = pytest.mark.sqlite_is_enough

ROWS = ["slate:01000", "broil:00101", "lolly:02222"]


def page(player):
    return player.rows, player.text(".mode")


def test_each_move_is_named_and_taken_back_alone_and_redone_in_one_press(player):
    moves = {
        "Added SLATE, BROIL.": lambda: player.play("slate:01000", "broil"),
        "Changed SLATE.": lambda: player.click("Edit SLATE").add("plate"),
        "Coloured BROIL.": lambda: player.tap(1, 2).tap(1, 4),
        "Added LOLLY.": lambda: player.add("lolly"),
        "Date changed.": lambda: player.press("sync", day="2026-03-01"),
        "Mode changed.": lambda: player.press("sync", hard="on"),
        "Marked LOLLY as the answer.": lambda: player.click("That was it"),
        "PLATE was removed.": lambda: player.click("Remove PLATE"),
        "Word list changed.": lambda: player.press("sync", list="original"),
        "New game started.": lambda: player.click("New game"),
    }
    seen = [page(player), *(page(move()) for move in moves.values())]
    for name in reversed(moves):
        after = seen.pop()
        assert (page(player), player.text("#to-undo")) == (after, name)
        assert page(player.click("Undo")) == seen[-1] != after
        assert player.text("#to-redo") == f"Taken back: {name}"
        assert page(player.click("Redo")) == after
        player.click("Undo")
    assert not player.page.select("#undo")


def test_a_move_after_undo_ends_the_redo(player):
    assert not player.play(*ROWS).click("Remove LOLLY").click("Undo").tap(0, 0).page.select("#redo")


def test_how_the_player_is_advised_is_left_alone(player):
    player.play(*ROWS).click("New game").press("sync", strategy="bits", contrast="on").click("Undo")
    assert (player.rows, player.fields()["strategy"]) == (ROWS, ["bits"])


def test_only_a_move_that_took_something_away_is_offered_under_the_board(player):
    assert player.play(*ROWS).text("#notices") == ""
    assert player.click("Remove LOLLY").text("#notices") == "LOLLY was removed. Undo"


def test_a_press_that_is_sent_again_is_done_once(player):
    form = player.play(*ROWS).click("Remove LOLLY").click("Remove BROIL").fields()
    for _ in range(3):
        player.post("/play", form | {"press": "undo"})
    assert player.rows == ROWS[:2]
    assert player.press("undo", key=form["key"]).rows == ROWS[:2]  # This is a reloaded page's.


def test_a_game_that_another_tab_played_over_can_be_brought_back(player):
    old_tab = player.fields()
    player.play(*ROWS).post("/play", old_tab | {"press": "add", "guess": "crane"}).click("Undo")
    assert player.text("#to-undo") == "Bring back SLATE, BROIL, LOLLY?"
    assert player.click("Undo").rows == ROWS


def test_new_game_on_a_pasted_result_can_be_undone(player):
    player.add("⬛⬛⬛🟩🟩 🟩🟩🟩🟩🟩").click("New game").click("Undo")
    assert player.add("geese").rows == ["geese:00022"]


@given(st.lists(st.integers(1, 30), min_size=1, max_size=8))
def test_however_long_the_later_games_the_last_few_can_be_brought_back_whole(lengths):
    history, last_values = History(), []
    for number, length in enumerate(lengths):
        for moves in range(1, length + 1):
            game = Game(id=str(number), rows=(None,) * moves)
            history = history.adding(Step(Move.ADD, game))
        last_values.append(game)
    games = [step.game for step in history.earlier]
    assert len(games) <= RECENT_STEPS + EARLIER_GAMES
    assert all(game in games for game in last_values[-EARLIER_GAMES - 1 :])
