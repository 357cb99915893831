import json
import random
import tempfile
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from django.test import Client
from PIL import Image

from solver.screenshot import MAX_BYTES
from wordlesite.hosting import middleware

from ..screenshot.drawing import saved
from ..screenshot.test_reader import GAME, UNFINISHED, game
from ..servers import ROOT

ROWS = ["plain:00000", "sorry:20100"]
COVERED = replace(UNFINISHED, toast_at=24)


def form(data):
    return {"picture": SimpleUploadedFile("shot.png", data)}


def upload(player, data):
    return player._read(player.client.post("/screenshot", form(data), follow=True))


def marks(player):
    return [name["data-unsure"] for name in player.page.select("[data-unsure]")]


def test_the_board_fills_and_undo_brings_the_earlier_one_back(player):
    player.play("geese:00022")
    for _ in range(2):
        assert upload(player, UNFINISHED.file()).rows == ROWS
    assert player.page.select("#words button")
    assert "Read your screenshot." in player.text("#notices")
    assert player.click("Undo").rows == ["geese:00022"]


@pytest.mark.parametrize("last", ["strew", "fuzzy"])
def test_a_finished_game_offers_its_review_at_once(player, last):
    upload(player, game("strew", "plain", "jumbo", "vivid", "mamma", "chick", last).file())
    assert player.text(".card .choices") == "Review Play again"
    assert not player.page.select(".prompt")


def test_a_doubtful_tile_is_marked_until_it_is_changed_or_confirmed(player):
    assert marks(upload(player, COVERED.file())) == ["2"]
    assert "Row 1, PLAIN, check tile 3" in player.text("#board")
    assert marks(player.tap(0, 1).open()) == ["2"]
    assert marks(player.tap(0, 2)) == []
    assert marks(upload(player, COVERED.file()).click("They are right")) == []
    assert marks(upload(player, COVERED.file()).click("Change PLAIN").add("plaid")) == []
    assert player.rows == ["plaid:00000", "sorry:20100"]


def test_undo_brings_a_doubt_back_with_its_row(player):
    upload(upload(player, COVERED.file()), GAME.file())
    assert (marks(player), marks(player.click("Undo"))) == ([], ["2"])


def test_squares_with_no_letters_are_taken_as_a_paste(player):
    upload(player.add("plain"), replace(GAME, lettered=False).file())
    assert player.add("sorry strew").rows == [*ROWS, "strew:22222"]


def test_squares_with_no_letters_change_no_colour_of_a_game_in_play(player):
    upload(player.play("geese:00022"), replace(GAME, lettered=False).file())
    assert "differ from yours in row 1, so nothing changed" in player.text("#error")
    assert (player.open().rows, player.page.select(".blank")) == (["geese:00022"], [])


def test_a_picture_with_no_game_changes_nothing(player):
    upload(player.play("geese:00022"), saved(Image.new("RGB", (99, 99))))
    assert "No game was found" in player.text("#error")
    assert player.rows == player.open().rows == ["geese:00022"]
    assert "Choose a picture" in player.client.post("/screenshot").text


def test_a_large_picture_never_touches_the_disk(player, monkeypatch):
    monkeypatch.setattr(tempfile, "_mkstemp_inner", lambda *_: pytest.fail("a temporary file"))
    assert upload(player, UNFINISHED.file().ljust(MAX_BYTES, b"\0")).rows == ROWS


def test_only_this_route_takes_so_much_and_it_takes_no_more(player):
    assert player.client.post("/play", form(bytes(100_000))).status_code == 413
    reply = player.client.post("/screenshot", form(bytes(MAX_BYTES + 100_000)))
    assert (reply.status_code, "limit is 15 MB" in reply.text) == (413, True)


@pytest.mark.parametrize(
    ("address", "headers", "status"),
    [
        ("shared", {"Origin": "null", "Sec-Fetch-Site": "none"}, 302),
        ("shared", {"Origin": "https://example.org", "Sec-Fetch-Site": "cross-site"}, 403),
        ("shared", {"Origin": "null"}, 403),
        ("form", {}, 403),
    ],
)
def test_only_the_phones_share_sheet_may_send_with_no_token(lists_loaded, address, headers, status):
    target = json.loads((ROOT / "static/site.webmanifest").read_text())["share_target"]
    address = target["action"] if address == "shared" else "/screenshot"
    file = {target["params"]["files"][0]["name"]: form(UNFINISHED.file())["picture"]}
    client = Client(enforce_csrf_checks=True)
    assert client.post(address, file, headers=headers).status_code == status
    assert ("Row 1, PLAIN" in client.get("/").text) == (status == 302)


def test_screenshots_have_a_rate_limit_of_their_own(lists_loaded, settings, monkeypatch):
    settings.RATE_LIMIT = 100
    monkeypatch.setattr(middleware, "UPLOADS_A_MINUTE", 2)
    client = Client()
    assert [client.post("/screenshot").status_code for _ in range(3)] == [200, 200, 429]
    assert client.get("/").status_code == 200


@pytest.mark.sqlite_is_enough
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_mutated_picture_gets_a_board_or_a_message(player, kind):
    rng, exif = random.Random(kind), Image.Exif()
    exif[0x112] = 1
    whole = replace(UNFINISHED, whole=False, scale=0.5).file(kind, exif=exif, quality=60)
    statuses = set()
    for _ in range(40):
        data = bytearray(
            whole[: rng.choice([len(whole), len(whole), rng.randrange(1, len(whole))])]
        )
        for _ in range(rng.choice([1, 2, 20])):
            data[rng.randrange(min(rng.choice([60, 700, 10**6]), len(data)))] = rng.randrange(256)
        reply = player.client.post("/screenshot", form(bytes(data)))
        assert reply.status_code == 302 or 'id="error"' in reply.text
        statuses.add(reply.status_code)
    assert 200 in statuses


def test_the_command(run, tmp_path):
    path = tmp_path / "shot.png"
    path.write_bytes(COVERED.file())
    unsure = [{"row": 1, "tile": 3}]
    assert json.loads(run("read_screenshot", path, "--json")) == {"rows": ROWS, "unsure": unsure}
    assert "Check row 1, tile 3." in run("read_screenshot", path, "--list", "original")
    path.write_bytes(replace(GAME, lettered=False).file())
    with pytest.raises(CommandError, match="no letters: ⬛⬛⬛⬛⬛ 🟩⬛🟨⬛⬛"):
        run("read_screenshot", path)
