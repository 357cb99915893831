"""What a player is told, and can get back, when an admin takes a list away."""

import pytest

from solver.engine.content import ListContent
from solver.models import WordList
from solver.runtime import lexicons
from solver.wordlists import store
from solver.wordlists.columns import word_fields


def add_list(slug, name):
    store.create(slug, name, word_fields(ListContent(frozenset(["candle", "handle"]))))
    lexicons.build_now(lexicons.find(slug))


@pytest.fixture
def playing(player):
    add_list("x6", "Six letters")
    return player.play("geese:00022").press("sync", list="x6").play("candle:022222")


def test_a_hidden_list_is_named_and_its_rows_wait_for_it(playing):
    link = playing.page.select_one('a[href^="/share/"]')["href"].replace("/share/", "/s/")
    WordList.objects.filter(slug="x6").update(published=False)
    assert "The word list “Six letters” is gone" in playing.open().text()
    assert "are kept until one does" in playing.click("Undo").text()
    assert playing.click("Undo").click("Undo").rows == ["geese:00022"]
    WordList.objects.filter(slug="x6").update(published=True)
    assert playing.click("Undo").click("Undo").rows == ["candle:022222"]
    WordList.objects.filter(slug="x6").update(published=False)
    assert "Six letters" in playing.open(link).text()


def test_a_deleted_lists_rows_come_back_on_another_that_fits(playing):
    add_list("other", "Other")
    WordList.objects.filter(slug="x6").delete()
    assert "That word list is gone" in playing.open().text()
    assert "x6" not in playing.text()
    assert "now on Other" in playing.click("Undo").text()
    assert (playing.rows, playing.remaining) == (["candle:022222"], 1)
