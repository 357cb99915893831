"""Screenshots of games with several boards."""

import json
from dataclasses import replace

import pytest
from django.core.management import CommandError

from solver.days import today
from solver.engine.games import GAMES
from solver.entry.recognising import game_pictured
from solver.game.history import History
from solver.game.screen import Screen
from solver.game.state import State
from solver.screenshot import Lettered, ReadRow

from ..screenshot.altering import painted_over
from ..screenshot.drawing import saved
from ..screenshot.drawing_boards import STYLES, Page, played
from ..screenshot.test_reader import UNFINISHED
from ..screenshot.test_several import ANSWERS, DORDLE, GUESSES, QUORDLE
from .test_named_games import chosen
from .test_screenshot import ROWS, upload

pytestmark = pytest.mark.sqlite_is_enough

OCTORDLE = Page(played(ANSWERS, GUESSES), STYLES["octordle"], scale=1)
TIER = 13.38  # An Octordle's pairs of boards are so many rows apart.


def boards_of(page):
    return [list(map(str, board.clues)) for board in page.boards.as_seen.each]


def playing(player, name):
    return player.open(f"/?game={name}")


def test_a_quordle_picks_its_game_and_gets_advice(player):
    for _ in range(2):
        assert upload(player, QUORDLE.file()).boards == boards_of(QUORDLE)
    assert (chosen(player), player.page.select(".prompt, #missing")) == ("quordle", [])
    assert player.page.select("label.picture")
    assert (chosen(player.click("Undo")), player.rows) == ("wordle", [])


@pytest.mark.parametrize(
    ("before", "page", "after"),
    [
        ("octordle-rescue", QUORDLE, "quordle-rescue"),
        ("quordle-extreme", QUORDLE, "quordle-extreme"),
        ("quordle-sequence", QUORDLE, "quordle"),
        ("quordle", DORDLE, "dordle"),
        ("dordle", replace(OCTORDLE, size=(390, 600)), "octordle"),
        ("quordle", UNFINISHED, "wordle"),
    ],
)
def test_an_empty_game_gives_way_to_the_pictures(player, before, page, after):
    assert chosen(upload(playing(player, before), page.file())) == after


def test_a_game_in_play_is_not_lost_to_one_of_another_size(player):
    upload(player.play("geese:00022"), QUORDLE.file())
    assert "yours is still in play" in player.text("#error")
    assert upload(player.open(), UNFINISHED.file()).rows == ROWS


def test_more_pictures_add_the_boards_that_are_missing(player):
    upload(player, OCTORDLE.file())
    assert "Boards 5, 6, 7 and 8 still lack colours" in player.text("#missing")
    for _ in range(2):
        upload(player, replace(OCTORDLE, scrolled=TIER).file())
        assert "Boards 7 and 8 still lack colours" in player.text("#missing")
    upload(player, replace(OCTORDLE, scrolled=3 * TIER).file())
    assert (player.boards, player.page.select(".prompt, #missing")) == (boards_of(OCTORDLE), [])


def test_a_second_picture_adds_the_rows_that_had_scrolled_off(player):
    dordle = replace(DORDLE, boards=played(ANSWERS[:2], GUESSES))
    upload(playing(player, "dordle"), replace(dordle, scrolled=0.7).file())
    assert "A row is cut off" in player.text()
    upload(player, saved(dordle.picture().crop((0, 0, 390, 172))))
    assert player.boards == boards_of(dordle)


def test_another_game_with_the_same_opening_takes_the_boards_place(player):
    other = replace(QUORDLE, boards=played(ANSWERS[4:], GUESSES[:1]))
    assert upload(upload(player, QUORDLE.file()), other.file()).boards == boards_of(other)
    assert player.click("Undo").boards == boards_of(QUORDLE)


def test_a_sequence_is_known_by_its_blank_boards(player):
    boards = played(ANSWERS[:4], GUESSES, GAMES["quordle-sequence"].rules)
    upload(player, replace(QUORDLE, boards=boards, style=STYLES["octordle"]).file())
    assert (chosen(player), player.rows) == ("quordle-sequence", [*map(str, boards.each[0].clues)])


def test_a_sequences_next_board_shows_that_the_last_was_solved(player):
    def page(guesses, board):
        boards = played(ANSWERS, guesses, GAMES["octordle-sequence"].rules)
        return replace(OCTORDLE, boards=boards, abreast=1, only=board, size=(260, 844))

    upload(playing(player, "octordle-sequence"), page(GUESSES[:2], 0).file())
    later = page([*GUESSES[:2], "adept"], 1)
    assert upload(player, later.file()).boards[:2] == boards_of(later)[:2]
    assert not player.page.select(".prompt, #missing")


def covered():
    return saved(painted_over(DORDLE.picture(), (204, 100, 230, 128), "white"))


def test_a_doubt_is_marked_on_its_own_board(player):
    upload(player, covered())
    marked = player.page.select("[data-unsure]")
    assert [mark.find_parent(attrs={"data-board": True})["data-board"] for mark in marked] == ["2"]
    assert [opener["id"] for opener in player.page.select(".opener[open]")] == ["opener-2"]
    assert player.tap(0, 0, board=1).page.select("[data-unsure]")
    assert not player.tap(0, 0, board=2).page.select("[data-unsure]")


def test_the_command(run, tmp_path):
    path = tmp_path / "shot.png"
    path.write_bytes(covered())
    expected = {
        "rows": str(DORDLE.boards).split(","),
        "unsure": [{"board": 2, "row": 1, "tile": 1}],
    }
    for options in ([], ["--game", "dordle"], ["--boards", "2"]):
        assert json.loads(run("read_screenshot", path, "--json", *options)) == expected
    assert "Check board 2, row 1, tile 1." in run("read_screenshot", path)
    for options, message in [
        (["--game", "nerdle"], "The games are: wordle, dordle"),
        (["--game", "dordle", "--boards", "4"], "--boards: Dordle has 2 boards"),
        (["--game", "dueto", "--list", "nyt"], "--list: Dueto is played on the list pt"),
        (["--boards", "1"], "--boards: That picture shows 2 boards"),
    ]:
        with pytest.raises(CommandError, match=message):
            run("read_screenshot", path, *options)


def test_words_of_another_language_pick_its_game(lists_loaded):
    rows = ReadRow("farda", ((2,) * 5, (0,) * 5)), ReadRow("ontem", (None, (2,) * 5))
    screen = Screen.of(State(), History(), today())
    assert game_pictured(screen, Lettered(rows, abreast=2)).named.name == "dueto"


def test_a_picture_with_no_row_in_common_does_not_displace_a_game_in_play(player):
    playing(player, "quordle").play("fuzzy:00000/00000/00000/00000")
    assert "none of your rows" in upload(player, QUORDLE.file()).text("#error")
    assert player.rows == ["fuzzy:00000"] * 4
