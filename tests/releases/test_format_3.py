"""Format 3 of the session's game, the page's form and a review link, as Chromium first had them."""

import json
from pathlib import Path
from urllib.parse import parse_qs

MADE = json.loads((Path(__file__).parent / "format_3.json").read_text(encoding="utf-8"))


def check_whole(player):
    assert player.open().rows == ["slate:00102"]
    assert len(player.page.select("#board .blank")) == 2
    assert player.text("#hints").startswith("It might start with")
    assert player.click("Undo").add("badge").rows == ["slate:00102", "caude:02012", "badge:22222"]


def test_its_game_opens_with_its_paste_and_its_hints(player):
    session = player.client.session
    session["game"] = MADE["session"]
    session.save()
    check_whole(player)


def test_its_form_can_be_posted(player):
    player.client.post("/play", parse_qs(MADE["form"], keep_blank_values=True))
    check_whole(player)


def test_its_review_link_opens(player):
    player.open(MADE["review_link"]).click("Show the review")
    assert player.text("h1") == "THOSE, solved in 3"
    assert "New York Times, 25 December 2026, puzzle 2,015" in player.text()
