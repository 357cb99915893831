import pytest
from playwright.sync_api import expect

from ..views.test_several_boards import ANSWERS, coloured
from .test_look import check_accessible


@pytest.fixture
def quordle(phone):
    return phone.choose("Word list", "original").choose("Game", "Quordle").steady()


def test_no_tap_on_any_board_is_lost_on_a_slow_network(quordle):
    quordle.play(coloured("slate")).steady().slow_down()
    quordle.type("crony")
    for board, place in [(1, 2), (1, 2), (2, 0), (2, 1), (2, 0), (2, 1), (4, 1), (4, 2)]:
        quordle.touch(quordle.tile(-1, place, board))
    assert quordle.settle().rows == ["crony:00200", "crony:22000", "crony:00000", "crony:01100"]
    quordle.page.reload()
    assert quordle.rows == ["crony:00200", "crony:22000", "crony:00000", "crony:01100"]


def test_older_rows_open_and_a_solved_board_folds_when_play_moves_on(quordle):
    quordle.play(coloured("slate"), coloured("those")).steady()
    assert quordle.rows[0] == "those:22222"
    quordle.play(coloured("crony", ANSWERS[1:])).steady()
    assert quordle.rows == ["crony:22000", "crony:00000", "crony:01100"]
    check_accessible(quordle)
    quordle.page.locator("#title-1").tap()
    assert quordle.steady().rows[:2] == ["slate:10012", "those:22222"]
    quordle.tile(1, 0).tap()
    assert quordle.steady().rows[:3] == ["slate:10012", "those:02222", "crony:00200"]
    quordle.button("Edit CRONY").tap()
    check_accessible(quordle)


def test_eight_boards_and_the_field_fit_a_small_phone(phone):
    phone.choose("Game", "Octordle").play("slate").steady()
    for part in ["#board", "#guess"]:
        expect(phone.page.locator(part)).to_be_in_viewport(ratio=1)
    check_accessible(phone)


def test_on_a_desktop_they_stand_side_by_side_with_all_their_rows(new_phone):
    desktop = new_phone(viewport={"width": 1280, "height": 800}, is_mobile=False)
    desktop.choose("Game", "Dordle").play("slate:10012/00000", "crony:00200/22000")
    left, right = (board.bounding_box() for board in desktop.page.locator("[data-board]").all())
    assert (left["y"], len(desktop.rows)) == (right["y"], 4)
    assert left["x"] + left["width"] <= right["x"]
