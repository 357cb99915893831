"""What the guess field takes besides one word."""

import pytest

from solver.engine.content import ListContent
from solver.runtime import lexicons
from solver.wordlists import store
from solver.wordlists.columns import word_fields

from ..helpers import SIX_LETTERS, SPANISH

pytestmark = pytest.mark.sqlite_is_enough


def add_list(slug, words):
    store.create(slug, slug.title(), word_fields(ListContent(frozenset(words.split()))))
    lexicons.build_now(lexicons.find(slug))


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        ("adieu story", ["adieu:00000", "story:00000"]),
        (" ADIEU,  story; ", ["adieu:00000", "story:00000"]),
        ("crane:00102", ["crane:00102"]),
        ("crane: --y-g", ["crane:00102"]),
        ("crane:00102 salve", ["crane:00102", "salve:00002"]),
    ],
)
def test_several_words_and_their_colours(player, typed, rows):
    assert player.add(typed).rows == rows


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("adieu stor", "“stor” has 4"),
        ("adieu crane:0010", "Give 5 colours"),
        ("crane " * 6, "only 6 guesses"),
        ("those:22222 crane", "This game is won"),
        (",,,,,,,", "letters only"),
    ],
)
def test_one_bad_word_adds_none(player, typed, message):
    assert message in player.play("geese:00022").add(typed).text("#message")
    assert (player.rows, player.fields()["guess"]) == (["geese:00022"], [typed])


def test_a_word_of_another_length_offers_a_list_that_takes_it(player):
    assert not player.add("plannt").page.select("#message button")
    assert "on the English, 6 letters list" in player.add("planet").text("#message button")
    add_list("six", SIX_LETTERS)
    assert not player.add("qanets").page.select("#message button")  # That list has no Q.
    assert not player.play("geese:00022").add("planet").page.select("#message button")
    player.click("New game").add("planet").click("Play it on the Six list")
    assert (player.rows, player.fields()["guess"]) == (["planet:000000"], [""])
    assert (player.click("Undo").click("Undo").click("Undo").rows, player.remaining) == (
        ["geese:00022"],
        113,
    )


def test_a_letter_that_the_list_lacks_offers_a_list_that_has_it(player):
    add_list("spanish", SPANISH)
    player.play("señor:22000").click("Switch to the Spanish list, which has Ñ")
    assert (player.rows, player.fields()["list"]) == (["señor:22000"], ["spanish"])
    assert "Switch to the" not in player.click("New game").add("zzzzz").text()


def test_a_change_of_list_that_is_sent_again_can_still_be_undone(player):
    add_list("six", SIX_LETTERS)
    form = player.play("geese:00022").fields() | {"list": "six", "press": "sync"}
    for _ in range(2):
        player.client.post("/play", form)
    assert player.open().click("Undo").rows == ["geese:00022"]
