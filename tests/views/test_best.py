import pytest
from django.core.cache import cache

from solver.engine.advice import NotNowError
from solver.engine.look_ahead import Opening
from solver.engine.position import Position
from solver.runtime import searches

from ..helpers import board, lexicon_of, made_up_words
from ..servers import wait_until

pytestmark = pytest.mark.sqlite_is_enough


@pytest.fixture(autouse=True)
def _nothing_cached():
    cache.clear()


def test_without_javascript_the_best_play_is_a_link_away(player):
    player.press("sync", list="original").play("saint:00220")
    assert not player.page.select("[data-best]")
    assert "Usually solved by guess 4" in player.click("Find the best play").text("#best")
    assert player.open().page.select("[data-best]")


def test_the_exact_figures_are_one_press_away(player):
    player.press("sync", list="original", any_word="on").play("saint:00220").open("/?best")
    word = player.page.select_one("[data-best]")["data-best"]
    assert player.click("Why?").text("h1") == f"Why {word.upper()}?"
    assert "Guesses expected, in all 3.36 4 at worst" in player.text(".facts")
    assert "proven best" in player.text(".facts")


def test_a_tap_leaves_the_search_to_the_card(player):
    data = {**player.fields(), "press": "add", "guess": "crane:00000"}
    reply = player.client.post("/play", data, headers={"HX-Request": "true"})
    assert b'hx-get="/best?list=nyt&amp;rows=crane%3A00000' in reply.content
    assert b"data-best" not in reply.content


def test_without_a_sure_win_the_card_gives_the_chance(player):
    rows = ",".join(["fight:02222"] * 4)
    assert "25% chance to win" in player.open(f"/best?list=original&hard=1&rows={rows}").text(
        "#best"
    )


def test_an_opening_is_searched_off_the_request():
    position = [Position(lexicon_of(made_up_words(600, 5)), board())]
    with pytest.raises(NotNowError, match="opening"):
        searches.planner(10)(position)
    assert wait_until(Opening(position).stored) == searches.planner(10)(position)


def test_hard_mode_is_kept_and_a_row_that_breaks_it_gets_a_note(player):
    player.press("sync", hard="on").play("tarse:02001", "abbey:10010").open()
    assert "Row 2 breaks hard mode: letter 2 must be A" in player.text()
    assert all(
        word["data-suggestion"][1] == "a" for word in player.page.select("[data-suggestion]")
    )
    assert "hard mode" in player.click("New game").text(".mode")


def test_the_letters_strategy_shows_its_letters(player):
    player.press("sync", list="dictionary", strategy="letters")
    assert "Narrowed by E, S, A, R, O" in player.text("#best")


def test_used_words_are_tagged_unless_history_is_off(player):
    assert "used" in player.play("cigaz:22220").text(".words")
    assert "used" not in player.press("sync", day="2022-01-01").text(".words")
    assert "used" not in player.press("sync", day="", no_history="on").text(".words")
