"""No run of presses loses a board for good."""

from hypothesis import assume, given
from hypothesis import strategies as st

from solver.play.forms import game_data, read_game
from solver.play.game import Game
from solver.play.going_back import undone
from solver.play.undo import MOST_STEPS

ROWS = ["slate:01000", "broil:00101", "lolly:02222"]


def test_undo_goes_back_several_steps(player):
    player.play(*ROWS).click("Remove SLATE").click("Remove LOLLY").click("New game")
    assert [player.click("Undo").rows for _ in range(3)] == [ROWS[1:2], ROWS[1:], ROWS]
    assert not player.page.select("#undo")


def test_a_removed_row_comes_back_after_a_word_is_added(player):
    player.play(*ROWS).click("Remove BROIL").add("dumpy")
    assert "BROIL was removed" in player.text(".older")
    assert player.click("Undo").rows == [*ROWS, "dumpy:00002"]


def test_an_earlier_board_comes_back_and_the_later_one_is_kept(player):
    player.play(*ROWS).click("New game").play("geese:00022").open()
    assert "Bring back SLATE, BROIL, LOLLY?" in player.text("#notices")
    assert player.click("Undo").rows == ROWS
    assert player.click("Redo").rows == ["geese:00022"]
    assert player.click("Undo").rows == ROWS


def test_a_removed_row_with_no_room_left_brings_its_whole_board(player):
    six = [f"{letter}ight:02222" for letter in "fmnlrs"]
    player.play(*six).click("Remove FIGHT").add("tight")
    assert player.click("Undo").rows == six
    assert player.click("Redo").rows == [*six[1:], "tight:02222"]


def test_that_was_it_wins_in_one_press_and_can_be_undone(player):
    assert player.play("geese:00022").add("those").click("That was it").rows[1] == "those:22222"
    assert "Solved in 2" in player.text()
    assert player.click("Undo").rows == ["geese:00022", "those:00022"]


def test_a_press_that_is_sent_again_is_done_once(player):
    player.play(*ROWS).click("Remove LOLLY").click("Remove BROIL")
    assert player.press("undo", key="a1").press("undo", key="a1").rows == ROWS[:2]


def test_old_games_and_stray_words_do_not_push_out_a_small_recent_board():
    game = Game()
    for _ in range(6):
        game = game.add("fight").add("might").add("night").win().restart()
    game = game.add("slate").add("pound").restart()
    for _ in range(20):
        game = game.add("crane")
        game = game.remove(next(iter(game.rows)))
    assert ["slate", "pound"] in [list(step.words().values()) for step in game.steps]


def test_undoing_that_was_it_keeps_later_taps(player):
    player.play("geese:00022").add("those").click("That was it").tap(0, 0)
    assert player.click("Undo").rows == ["geese:10022", "those:00022"]


def test_an_edited_word_can_be_brought_back(player):
    assert player.play(*ROWS).click("Edit BROIL").add("boils").click("Undo").rows == ROWS


def test_a_finished_game_is_offered_only_at_the_foot_once_the_next_has_begun(player):
    player.play("those:22222").click("Play again").add("crane")
    assert (player.text("#notices"), player.text(".older p")) == ("", "Bring back THOSE?")


def test_new_game_on_a_pasted_result_can_be_undone(player):
    player.add("⬛⬛⬛🟩🟩 🟩🟩🟩🟩🟩").click("New game").click("Undo")
    assert player.add("geese").rows == ["geese:00022"]


def words(game):
    return [row.guess for row in game.rows.values()]


@given(st.lists(st.sampled_from(["add", "remove", "new", "undo", "won"]), max_size=40))
def test_whatever_is_pressed_undo_finds_a_full_board_again(presses):
    assume(presses.count("add") < 8)  # Four more boards of two rows would push it out.
    game, full = Game(), ["fight", "might", "night", "light", "right", "sight"]
    for word in full:
        game = game.add(word)
    for press in presses:
        if press == "add" and len(game.rows) < 5 and not game.boards.won:
            game = game.add("crane")
        elif press == "remove" and game.rows:
            game = game.remove(next(iter(game.rows)))
        elif press != "add" and press != "remove":
            game = {"new": game.restart(), "undo": undone(game, 5), "won": game.win()}[press]
        assert read_game(game_data(game)) == game
    found = [words(game)]
    for _ in range(MOST_STEPS):
        found.append(words(game := undone(game, 5)))
    assert full in found
