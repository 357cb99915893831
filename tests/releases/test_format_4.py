"""Format 4 of the session, the page's form and a board link, as Chromium first had them."""

import json
from pathlib import Path
from urllib.parse import parse_qs

MADE = json.loads((Path(__file__).parent / "format_4.json").read_text(encoding="utf-8"))
BOARDS = [
    ["slate:10012", "those:22222"],
    ["slate:00000", "those:00000", "crony:22000"],
    ["slate:00102", "those:00002", "crony:00000"],
]


def check_whole(player):
    assert (player.open().boards, player.fields()["chosen_guesses"]) == (BOARDS, ["10"])
    assert player.text(".about [aria-pressed=true]") == "3"
    assert "start with" in player.text("#hints")
    assert player.click("Undo").rows == ["geese:00022", "those:22222"]


def test_its_session_opens_with_its_boards_and_its_practice(player):
    session = player.client.session
    session.update(MADE["session"])
    session.save()
    check_whole(player)
    assert player.open("/practice").rows == ["fuzzy:00002"]
    assert player.text("[aria-pressed=true]") == "Hints"


def test_its_form_can_be_posted(player):
    player.client.post("/play", parse_qs(MADE["form"], keep_blank_values=True))
    check_whole(player)


def test_its_board_link_can_be_continued(player):
    player.client.post(MADE["board_link"])
    assert (player.open().boards, player.fields()["chosen_guesses"]) == (BOARDS, ["10"])
