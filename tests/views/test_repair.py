import pytest

pytestmark = pytest.mark.sqlite_is_enough


def test_one_tap_mends_a_slip(player):
    assert "No word at all could give row 1" in player.play("rigor:12222").text()
    player.click("R I G O R Row 1, first R: grey instead of yellow leaves VIGOR")
    assert (player.rows, player.remaining) == (["rigor:02222"], 1)


def test_a_fix_may_be_in_an_earlier_row_than_the_dead_one(player):
    player.press("sync", list="original").play("slate:10002", "whose:02222", "chose:02222")
    assert "ran out at row 3" in player.text()
    assert "Row 1, T: yellow instead of grey leaves THOSE" in player.text(".fixes")


def test_only_rare_words_raise_a_gentle_doubt(player):
    assert "Did a tile slip?" in player.play("seedy:12220").text()
    assert "NEEDS" in player.text(".words")
    assert not player.page.select("[data-dead]")


def test_a_wider_list_is_offered_when_that_is_the_cure(player):
    player.press("sync", list="original").play("gizmz:22220").click(
        "Switch to the New York Times list"
    )
    assert player.text(".words").startswith("GIZMO")
