"""A list that keeps its accents: players read AVIÃO, and everything else has aviao."""

import re

import pytest

from solver.engine.content import ListContent
from solver.engine.spelling import Spelling
from solver.game.game import Game
from solver.links.challenge import challenge_token
from solver.models import KeptGame, WordList
from solver.runtime import lexicons
from solver.wordlists import store
from solver.wordlists.columns import word_fields

pytestmark = pytest.mark.sqlite_is_enough
SPELLING = Spelling(fold_accents=True, keep="")
SPELLINGS = SPELLING.by_word(["avião", "então", "sério", "órgão"])


@pytest.fixture
def player(player):
    content = ListContent(frozenset({*SPELLINGS, "mundo"}), spelling=SPELLING, spellings=SPELLINGS)
    store.create("meu", "Meu", word_fields(content))
    lexicons.build_now(lexicons.find("meu"))
    return player.press("close", list="meu")


def check_spelt(player, word="AVIÃO"):
    """No word is read without its accents, and none is sent back with them."""
    assert player.response.status_code == 200
    assert word in player.text("main")
    assert not [plain for plain in SPELLINGS if plain.upper() in player.response.text]
    names = "value", "href", "data-word", "hx-get"
    sent = " ".join(tag.get(name, "") for tag in player.page.select("main *") for name in names)
    assert not re.search("ã|é|%c3", sent, re.IGNORECASE)


def test_a_game_from_its_first_row_to_progress(player):
    check_spelt(player.play("mundo:00002").open("/?best"))
    assert player.text("#words [value='play:aviao'] b") == "AVIÃO"
    check_spelt(player.click("Why?"))
    player.open().play("ÓRGÃO:00022", "aviao:22222")
    assert player.rows[1:] == ["órgão:00022", "avião:22222"]
    assert "".join(tile["data-tile"] for tile in player.page.select("[data-tile]"))[-5:] == "AVIAO"
    assert player.kept[0]["guesses"] == "mundo orgao aviao"
    kept = f"/progress/{KeptGame.objects.get().id}"
    for page in ("/progress", kept, f"{kept}/delete"):
        check_spelt(player.open(page))


def test_words(player):
    for page in ("words?pattern=___ao&", "words/aviao?", "openers?"):
        check_spelt(player.open(f"/{page}list=meu"))
    assert player.open("/words/Avião?list=meu").text("h1") == "AVIÃO"
    player.open("/words?list=meu&without=serio")
    assert player.fields()["without"] == ["SERIO"]


def test_practice(player):
    token = challenge_token(Game("meu"), ["aviao"])
    player.open(f"/c/{token}").click("Play")
    player.post("/practice", player.fields() | {"guess": "então"})
    assert player.rows == ["então:00022"]
    check_spelt(player.post("/practice", player.fields() | {"press": "give-up"}))


def test_a_kept_games_list_need_not_be_built_or_even_there(db):
    assert lexicons.spelling_of("pt").capitals("aviao") == "AVIÃO"
    assert not lexicons.find("pt").loaded
    WordList.objects.filter(slug="pt").delete()
    assert lexicons.spelling_of("pt").capitals("aviao") == "AVIAO"
