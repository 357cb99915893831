"""Format 2 of the session's game, the page's form and a review link, as Chromium first had them."""

import json
from pathlib import Path
from urllib.parse import parse_qs

from solver.engine.advice import Vocabulary
from solver.play.share import read_token

MADE = json.loads((Path(__file__).parent / "format_2.json").read_text(encoding="utf-8"))


def check_whole(player):
    assert player.open().rows == ["geese:10022"]
    options = {"list": ["original"], "hard": ["on"], "any_word": ["on"]}
    assert options.items() <= player.fields().items()
    assert player.click("Undo").rows == ["slate:10012"]
    assert player.click("Undo").rows == ["slate:10012", "crony:00200"]


def test_its_game_opens_with_its_steps(player):
    session = player.client.session
    session["game"] = MADE["session"]
    session.save()
    check_whole(player)


def test_its_form_can_be_posted(player):
    player.client.post("/play", parse_qs(MADE["form"], keep_blank_values=True))
    check_whole(player)


def test_each_review_link_keeps_the_words_that_it_was_scored_with(player):
    release_1 = json.loads((Path(__file__).parent / "1" / "browser.json").read_text("utf-8"))
    links = release_1["review_link"], MADE["review_link"]
    vocabularies = [read_token(link.removeprefix("/r/")).vocabulary for link in links]
    assert vocabularies == [Vocabulary.ANY, Vocabulary.FAMILIAR]
    assert "THOSE" in player.open(f"{MADE['review_link']}?letters").text("h1")
