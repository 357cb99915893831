"""A list that changes under a running site."""

import threading

import pytest

from solver.engine.content import ListContent
from solver.models import WordList
from solver.runtime import lexicons
from solver.wordlists import store
from solver.wordlists.columns import word_fields

from ..servers import wait_until


def fields(words):
    return word_fields(ListContent(frozenset(words.split())))


@pytest.fixture
def slow_builds(monkeypatch):
    """Builds hang until the returned event is set."""
    go, build = threading.Event(), lexicons._build
    monkeypatch.setattr(lexicons, "PATIENCE", 0.05)
    monkeypatch.setattr(lexicons, "_build", lambda *given: go.wait() and build(*given))
    yield go
    go.set()


def test_the_earlier_words_serve_while_a_change_is_built(player, slow_builds):
    player.press("sync", list="original").play("geese:00022")
    store.update(WordList.objects.get(slug="original"), 1, fields("those chose"), "a test")
    assert player.open().remaining == 37
    slow_builds.set()
    wait_until(lambda: player.open().remaining == 2)
    assert player.rows == ["geese:00022"]


def test_a_new_default_takes_over_only_when_it_is_ready(player, slow_builds):
    WordList.objects.create(id=900, slug="new", name="New", **fields("those chose"))
    store.update(WordList.objects.get(slug="new"), 1, {"is_default": True}, "a test")
    assert player.open().remaining == 14_855
    assert player.client.get("/api/v1/advice?list=new")["Retry-After"]
    slow_builds.set()
    wait_until(lambda: player.open().remaining == 2)


def test_a_game_whose_list_is_gone_moves_to_the_default(player):
    player.press("sync", list="original").play("geese:00022")
    WordList.objects.filter(slug="original").update(published=False)
    assert "is gone, so you are now on New York Times" in player.open().text()
    assert (player.rows, player.remaining) == (["geese:00022"], 113)


def test_rows_of_another_length_give_way_with_a_note_and_an_undo(player):
    store.create("six", "Six", fields("candle handle"))
    lexicons.build_now(lexicons.find("six"))  # longer words may need compiling first
    assert "GEESE had to go" in player.play("geese:00022").press("sync", list="six").text()
    assert (player.click("Undo").rows, player.remaining) == (["geese:00022"], 113)
