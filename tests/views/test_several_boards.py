"""Dordle, Quordle and their like on the page, without JavaScript."""

import pytest
from django.test import Client

from solver.engine.board import Clue

from ..entry.test_results import DORDLE
from ..player import Player

pytestmark = pytest.mark.sqlite_is_enough

ANSWERS = ["those", "crimp", "badge", "joker"]


def coloured(guess, answers=ANSWERS):
    return f"{guess}:" + "/".join(Clue.against(guess, answer).digits for answer in answers)


@pytest.fixture
def dordle(player):
    return player.press("close", list="original", chosen_boards=2)


@pytest.fixture
def quordle(player):
    return player.press("close", list="original", chosen_boards=4)


def rules_of(player):
    fields = player.fields()
    return int(fields["chosen_boards"][0]), int(fields["chosen_guesses"][0])


def test_a_game_brings_its_guesses_and_undo_brings_back_the_last_game(player):
    player.play("geese:00022").press("close", chosen_boards=8)
    assert (rules_of(player), player.boards) == ((8, 13), [[]] * 8)
    assert player.text(".tally").startswith("8 boards to go with 13 guesses left Octordle")
    assert (rules_of(player.click("Undo")), player.rows) == ((1, 6), ["geese:00022"])
    assert rules_of(player.press("close", chosen_boards=3, chosen_guesses=15)) == (3, 15)


def test_one_board_can_have_more_guesses_or_fewer(player):
    words = "fight might night light right sight"
    player.press("close", chosen_guesses=7).play(*(f"{word}:02222" for word in words.split()))
    assert player.add("tight").click("That was it").text(".tally h2") == "Solved in 7!"
    assert "already has 7 rows" in player.press("close", chosen_guesses=5).text("#message")
    assert (rules_of(player), len(player.rows)) == ((1, 7), 7)
    assert player.click("Review").text("h1") == "TIGHT, solved in 7"
    assert "7/7" in player.text("#shared")


@pytest.mark.parametrize(
    ("chosen", "message"),
    [((9, 6), "1 to 8 boards"), ((1, 17), "1 to 16 guesses"), ((4, 3), "need at least 4")],
)
def test_rules_past_the_limits_change_nothing(player, chosen, message):
    player.play("geese:00022").press("close", chosen_boards=chosen[0], chosen_guesses=chosen[1])
    assert message in player.text("#message")
    assert (rules_of(player), player.rows) == ((1, 6), ["geese:00022"])


def test_a_guess_appears_on_every_unsolved_board_and_each_has_its_own_colours(dordle):
    assert dordle.add("geese").tap(0, 4, board=2).boards == [["geese:00000"], ["geese:00001"]]
    dordle.click("New game").play("geese:00022/00000", "those:22222/00000").add("crimp")
    assert dordle.boards[0] == ["geese:00022", "those:22222"]
    assert dordle.boards[1][-1] == "crimp:00000"
    assert dordle.text("#board-1 .folded") == "THOSE"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("crane:00000/00000/00000", "CRANE has 3 patterns, but this game has 2 boards"),
        ("crane:00000/00000", "Board 1 was solved at row 1"),
        ("crane:-/-", "Board 2 is not solved yet"),
    ],
)
def test_patterns_that_do_not_suit_the_boards_are_refused(dordle, typed, message):
    assert message in dordle.play("those:22222/00000").add(typed).text("#error")
    assert dordle.boards == [["those:22222"], ["those:00000"]]
    assert dordle.add("crane:01000").boards[1][-1] == "crane:01000"


def test_following_the_advice_solves_every_board(quordle):
    while not quordle.text(".tally h2").startswith("Solved"):
        word = quordle.open("/?best").page.select_one("[data-best]")["data-best"]
        played = {row[:5] for board in quordle.boards for row in board}
        quordle.add(coloured(word, [answer for answer in ANSWERS if answer not in played]))
    assert [board[-1] for board in quordle.boards] == [f"{word}:22222" for word in ANSWERS]
    assert quordle.click("Review").text("h1").startswith("4 boards, solved in")


def test_a_board_that_is_down_to_one_word_is_one_press(quordle):
    quordle.play(coloured("chose")).open("/?best")
    assert quordle.text("#best .outlook").startswith("It narrows boards")
    quordle.play(coloured("width")).open("/?best")
    assert quordle.text("#best .outlook").startswith("It solves board 1. ")
    assert quordle.text("#words1") == "THOSE 100%"
    assert quordle.click("Best play").boards[0][-1] == "those:22222"


def test_grey_rows_that_leave_one_word_by_chance_colour_nothing(dordle):
    dordle.play("salet", "crony", "dumpy", "whiff")
    assert {row[-5:] for board in dordle.boards for row in board} == {"00000"}
    assert len(dordle.page.select(".opener[open]")) == 2


def test_a_board_that_colours_itself_does_not_vouch_for_the_others(dordle):
    dordle.play("crane:22022/00000", "louis", "gypsy")
    assert dordle.boards[1] == ["crane:00000", "louis:00000", "gypsy:00000"]
    assert dordle.boards[0][-1] == "gypsy:00000"
    assert [opener["id"] for opener in dordle.page.select(".opener[open]")] == ["opener-2"]


def test_a_board_does_not_fold_as_an_older_row_passes_through_green(dordle):
    dordle.play("fight:12222/00000", "might:02222/00000").tap(0, 0)
    assert not dordle.page.select(".folded")
    assert dordle.add("crane").text(".folded") == "FIGHT"


def test_that_was_it_is_offered_where_it_can_be(dordle):
    dordle.play("geese:00022/00000").add("those")
    assert [button["value"] for button in dordle.page.select(".found")] == ["won:1"]
    dordle.click("That was it, on board 1").tap(1, 0, board=2)
    assert [board[-1] for board in dordle.boards] == ["those:22222", "those:10000"]


def test_passing_through_green_loses_nothing_and_an_unsolved_board_catches_up(dordle):
    dordle.play("chose:12222/00000", "those:02222/10000").tap(0, 0).tap(0, 0)
    assert dordle.boards[0] == ["chose:02222", "those:02222"]
    dordle.click("New game").play("those:22222/00000", "crimp:01000").tap(0, 0)
    assert dordle.boards[0] == ["those:02222", "crimp:00000"]


def test_a_dead_end_names_the_board_and_the_row(dordle):
    dordle.play("salet:00000/00000", "rigor:00000/12222")
    assert dordle.text(".tally h2") == "No word fits board 2"
    assert "row 2 of board 2" in dordle.text(".stuck")
    assert "board 1" in dordle.open("/?best").text("#best .outlook")
    assert dordle.press(dordle.page.select_one("[data-fix]")["value"]).boards[1][1] == "rigor:02222"


def test_a_slip_on_a_solved_board_is_named_and_stops_no_advice(dordle):
    dordle.play("raise:00001/00000", "ledge:22222/00000").open("/?best")
    assert "Board 1 is solved, but its words ran out at row 2" in dordle.text(".stuck")
    assert "Row 1, E: green instead of yellow" in dordle.text(".fixes")
    assert dordle.page.select("[data-best]")


def test_a_guess_that_only_solves_a_board_leaves_the_others_closed(dordle):
    dordle.play("geese:00022/00000", "those:22222/00000").add("crimp")
    assert not dordle.page.select(".opener[open]")


def test_a_guess_is_corrected_and_removed_on_all_boards(dordle):
    dordle.play("slate:00102/10000", "crony:01000/00100").click("Edit SLATE").add("spate")
    assert [board[0] for board in dordle.boards] == ["spate:00102", "spate:10000"]
    assert dordle.click("Remove SPATE").boards == [["crony:01000"], ["crony:00100"]]
    assert dordle.click("Undo").click("Undo").boards[1] == ["slate:10000", "crony:00100"]


def test_hard_mode_and_past_answers_do_not_apply(player):
    player.press("close", hard="on", chosen_boards=2).play("slate:00102/10000", "crony:01000/00100")
    assert "hard" not in player.text("#advice").lower()
    assert "used" not in player.text("#advice")
    assert player.press("close", chosen_boards=1).fields()["hard"] == ["on"]


def test_each_board_has_more_words_of_its_own(dordle):
    dordle.play("salet:00000/01000")
    dordle.open(dordle.page.select_one("#more-likely2")["href"])
    assert [len(dordle.page.select(f"#words{n} button")) for n in (1, 2)] == [3, 48]


def test_hints_are_about_one_board_at_a_time(dordle):
    dordle.play("whose:02222/00000").click("Hints").click("The first letter")
    assert "start with" in dordle.text("#hints")
    assert not dordle.page.select(".words, [data-best]")
    assert dordle.press("about:2").text("#hints") == ""
    assert dordle.click("How many vowels?").text("#hints").startswith("It has 1 vowel")
    assert dordle.open("/?idea=chart").text("#verdict") == "CHART narrows boards 1 and 2."


def test_why_goes_board_by_board(dordle):
    text = dordle.play("salet:00000/01000").open("/?best").click("Why?").text()
    assert "narrows boards 1 and 2" in text
    assert "cuts the 221 words to about" in text.partition("Board 1:")[2]


def test_a_link_carries_the_whole_game(quordle):
    quordle.press("close", chosen_guesses=12).play(
        coloured("those"), coloured("crane", ANSWERS[1:])
    )
    boards = quordle.boards
    link = quordle.click("Share").page.select_one("#shared")["value"]
    friend = Player(Client()).open(link)
    assert "4 boards, Original Wordle, 12 guesses" in friend.text()
    assert "THOSE" not in friend.text()
    friend.client.post(link)
    assert (friend.open().boards, rules_of(friend)) == (boards, (4, 12))
    assert "answer of every board" in friend.reveal(link.replace("/s/", "/r/")).text()


def test_a_pasted_result_switches_the_game_and_colours_the_words(player):
    player.add(DORDLE)
    assert (rules_of(player), len(player.page.select("#board .blank"))) == ((2, 7), 5)
    player.play("slate", "badge", "fatty")
    assert "would not" not in player.text()
    assert player.boards[1] == ["slate:10000", "badge:02000", "fatty:22222"]
    assert rules_of(player.click("Undo").click("Undo")) == (1, 6)


def test_a_result_of_another_game_leaves_one_in_play_alone(player):
    assert (
        "is of Dordle, and you have another game" in player.play("geese:00022").add(DORDLE).text()
    )
    assert player.rows == ["geese:00022"]
