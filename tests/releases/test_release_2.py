"""What was stored, shared and scripted with release 2 (commit 7445a12) still works.

The files in `2/` were made by that commit, through its commands, its admin and Chromium. Only the
expiry of its sessions and players was then put off. Never remake or edit them.
"""

import gzip
import json
from datetime import timedelta
from pathlib import Path
from urllib.parse import parse_qs

import pytest

from ..player import Player, RealClient
from .test_release_1 import check_holds

FILES = Path(__file__).parent / "2"
MADE = json.loads((FILES / "browser.json").read_text(encoding="utf-8"))
API = json.loads((FILES / "api.json").read_text(encoding="utf-8"))
QUORDLE = [
    ["slate:10012", "those:22222"],
    ["slate:00000", "those:00000", "crony:22000"],
    ["slate:00102", "those:00002", "crony:00000"],
    ["slate:00001", "those:00101", "crony:01100"],
]


def unpack(name, target):
    target.write_bytes(gzip.decompress((FILES / f"{name}.gz").read_bytes()))
    return target


@pytest.fixture(scope="module", params=["database", "backup"])
def upgraded(new_site, request):
    if request.param == "database":
        site = new_site(migrated=False, DATABASE_URL="")
        unpack("wordlesite.sqlite3", site.data / "wordlesite.sqlite3")
    else:
        site = new_site()
        result = site.run("restore", unpack("site.backup", site.folder / "site.backup"))
        assert result.returncode == 0, result.stderr
    with site.start("--workers", 1):
        yield site


def browser(site, name):
    return Player(RealClient(site.url, MADE["browsers"][name]))


def test_a_regular_keeps_their_games_their_board_their_practice_and_their_log_in(upgraded):
    player = browser(upgraded, "regular")
    lines = (FILES / "progress.csv").read_bytes().splitlines()
    added = [b",game,number,boards,max_guesses", *[b",,,1,6"] * 4]
    now = [
        line.rsplit(b",", 3)[0] for line in player.client.get("/progress.csv").content.splitlines()
    ]
    assert now == [line + more for line, more in zip(lines, added, strict=True)]
    assert (player.rows, len(player.page.select(".blank"))) == (["slate:00102", "caude:02012"], 1)
    assert player.text(".mode") == "Original Wordle, hard mode"
    assert {"strategy": ["bits"], "contrast": ["on"]}.items() <= player.fields().items()
    assert player.text("#hints") == "It starts with B (certainly)."
    assert player.click("Undo").rows == ["slate:00000"]
    assert len(player.click("Undo").rows) == 6
    assert player.click("Undo").rows == ["geese:00022", "those:22222"]
    assert "hard" not in player.click("Redo").click("Redo").click("Redo").click("New").text(".mode")
    assert len(player.kept) == 4
    assert (
        "3 games still to be reviewed" in player.open("/progress").text()
    )  # for the solver's mean

    assert (player.open("/practice").rows, player.text("#hints")) == (
        ["fuzzy:00002"],
        "It starts with S.",
    )
    assert "casa" in player.open("/admin/solver/wordlist/").text("#result_list")
    assert player.client.lifetime("wordlesite_admin") <= timedelta(days=14)
    player.client.post("/admin/logout/")
    assert len(player.kept) == 4
    assert "Log in" in browser(upgraded, "regular").open("/admin/").text("title")


def test_a_game_of_several_boards_opens_with_its_step(upgraded):
    player = browser(upgraded, "quordle")
    assert (player.boards, player.fields()["chosen_guesses"]) == (QUORDLE, ["10"])
    assert player.click("Undo").text(".tally h2") == "Tap the colours"
    assert player.boards[1][-1] == "dumpy:00000"


def test_a_finished_game_is_still_the_one_that_was_kept(upgraded):
    player = browser(upgraded, "finished").click("Edit CRANE").add("drake")
    assert [game["guesses"] for game in player.kept] == ["drake those"]


def test_a_friends_board_is_still_theirs(upgraded):
    player = browser(upgraded, "friend").click("Edit CRANE").add("drake")
    assert (player.rows[0], player.kept) == ("drake:00002", [])


def test_a_screenshots_doubts_are_still_marked(upgraded):
    assert "Row 1, PLAIN, check tile 3" in browser(upgraded, "screenshot").text("#board")


def test_a_tab_left_open_reloads(upgraded):
    client = RealClient(upgraded.url, MADE["browsers"]["open_tab"])
    form = parse_qs(MADE["tap_of_the_open_tab"], keep_blank_values=True)
    assert Player(client).rows == ["geese:00021"]
    del form["csrfmiddlewaretoken"]  # Its script gets a fresh one, and tries again.
    reply = client.post("/play", form, headers={"HX-Request": "true"})
    assert 'http-equiv="refresh"' in reply.text


def test_its_links_open(player):
    assert player.reveal(MADE["board_link"]).click("Continue").boards == QUORDLE
    assert player.reveal(MADE["review_link"]).text(".stats div:nth-child(2)") == "skill 84"
    player.open(MADE["challenge_link"]).click("Play")
    assert player.post("/practice", player.fields() | {"guess": "slate"}).rows == ["slate:00102"]


def test_its_whole_list_file_is_imported(run):
    run("import_list", FILES / "casa.wordlist.json")
    assert run("export_words", "casa", "--part", "counts").split() == [
        "señor",
        "900",
        "sueño",
        "400",
    ]


@pytest.mark.parametrize("case", API, ids=lambda case: case["query"])
def test_the_api_gives_its_replies(client, lists_loaded, case):
    response = client.get(f"/api/v1/advice?{case['query']}")
    assert response.status_code == case["status"]
    if case["status"] == 200:
        check_holds(response.json(), case["reply"])
