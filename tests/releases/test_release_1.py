"""What was stored, shared and scripted with release 1 (commit 1b1e1d3) still works.

The files in `1/` were made by that commit, through its commands, its admin and Chromium. Only the
session's expiry was then put off. Never remake or edit them: a later format adds a folder.
"""

import gzip
import hashlib
import json
from pathlib import Path
from urllib.parse import parse_qs

import pytest

from solver.models import WordList

from ..player import Player, RealClient

FILES = Path(__file__).parent / "1"
BROWSER = json.loads((FILES / "browser.json").read_text(encoding="utf-8"))
API = json.loads((FILES / "api.json").read_text(encoding="utf-8"))

DESCRIBE_STORED = """
import json
from django.contrib.auth import authenticate
own = WordList.objects.get(slug="casa")
print(json.dumps({
    "gone": not WordList.objects.filter(slug__in=["original", "dictionary"]).exists(),
    "nyt": [(l.answer_count, l.past_answers.count()) for l in WordList.objects.filter(slug="nyt")],
    "added": [l.slug for l in WordList.objects.exclude(shipped_as="")],
    "own": [own.name, own.published, own.weighing, own.fold_accents, own.keep_letters],
    "words": [text.split() for text in (own.answers, own.guesses, own.blocked)],
    "counts": own.content().counts,
    "versions": [(v.answer_count, v.blocked) for v in own.versions.all()],
    "past": [str(answer) for answer in own.past_answers.all()],
    "admin": authenticate(username="owner", password="release one phrase").is_superuser,
}))
"""
STORED = {
    "gone": True,
    "added": ["en4", "en6", "en7", "en8", "es", "fr", "de", "pt"],
    "nyt": [[14_855, 1565]],
    "own": ["Palabras de casa", True, "counts", True, "ñй"],
    "words": [
        ["arbol", "cañon", "dueño", "lapiz", "niños", "señal", "señor", "sueño"],
        ["nadar", "salir"],
        ["dueño"],
    ],
    "counts": {"arbol": 120.5, "dueño": 80, "señal": 250, "señor": 900, "sueño": 400},
    "versions": [[8, ""], [6, ""]],
    "past": ["sueño (2026-03-02)", "arbol (2026-03-01)", "lapiz (by 2026-02-01)"],
    "admin": True,
}
SHIPPED_DIGESTS = {
    "nyt": "6b1b311a0d13919e",
    "original": "5c4abcd09a5cf6df",
    "dictionary": "06e597323ca027e4",
}


def unpack(name, target):
    target.write_bytes(gzip.decompress((FILES / f"{name}.gz").read_bytes()))
    return target


def check_whole(site):
    assert json.loads(site.shell(DESCRIBE_STORED)) == STORED
    with site.start("--workers", 1):
        player = Player(RealClient(site.url, {"sessionid": BROWSER["session_cookie"]}))
        assert (player.rows, player.remaining) == (["salir:20000"], 1)
        chosen = [option["value"] for option in player.page.select("option[selected]")]
        assert chosen == ["custom", "casa", "bits", "1", "6"]
        options = {"hard": ["on"], "contrast": ["on"], "day": ["2026-03-05"]}
        assert options.items() <= player.fields().items()
        assert "nadar:00000" in player.click("Undo").rows


def test_its_database_opens_whole(new_site):
    site = new_site(migrated=False, DATABASE_URL="")
    unpack("wordlesite.sqlite3", site.data / "wordlesite.sqlite3")
    check_whole(site)


def test_its_backup_restores_whole(new_site):
    site = new_site()
    result = site.run("restore", unpack("site.backup", site.folder / "site.backup"))
    assert result.returncode == 0, result.stderr
    check_whole(site)


@pytest.mark.parametrize(("slug", "digest"), SHIPPED_DIGESTS.items())
def test_its_migrations_still_load_the_same_lists(db, slug, digest):
    stored = WordList.objects.get(slug=slug)
    columns = "name is_default length answer_count guess_count matrix weighing"
    columns += " answers guesses counts"
    values = [getattr(stored, column) for column in columns.split()]
    values += map(str, stored.past_answers.order_by("id"))
    assert hashlib.sha256(json.dumps(values).encode()).hexdigest()[:16] == digest


def test_its_board_link_opens_and_can_be_continued(player):
    assert "GEESE" in player.reveal(BROWSER["board_link"]).text()
    player.client.post(BROWSER["board_link"])
    assert player.open().rows == ["geese:00022", "chose:02222"]
    assert (player.fields()["list"], player.fields()["hard"]) == (["original"], ["on"])


def test_its_review_link_opens(player):
    assert "THOSE" not in player.open(BROWSER["review_link"]).text()
    player.click("Show the review")
    assert [row.text for row in player.page.select("[data-turn] .tiles")] == [
        "GEESE",
        "CHOSE",
        "THOSE",
    ]
    assert "Original Wordle, hard mode, 25 December 2026" in player.text()


def test_a_tab_left_open_reloads(player):
    form = parse_qs(BROWSER["forms"]["add"], keep_blank_values=True)
    reply = player.client.post("/play", form, headers={"HX-Request": "true"})
    assert ("hx-swap-oob" in reply.text, 'http-equiv="refresh"' in reply.text) == (True, True)


def check_holds(now, then):
    """A reply may gain keys, but those of release 1 keep their values."""
    if isinstance(then, dict):
        for key, value in then.items():
            check_holds(now[key], value)
    elif isinstance(then, list):
        for item_now, item_then in zip(now, then, strict=True):
            check_holds(item_now, item_then)
    else:
        assert now == (pytest.approx(then) if isinstance(then, float) else then)


@pytest.mark.parametrize("case", API, ids=lambda case: case["query"])
def test_the_api_gives_its_replies(client, lists_loaded, case):
    response = client.get(f"/api/v1/advice?{case['query']}")
    assert response.status_code == case["status"]
    if case["status"] == 200:
        check_holds(response.json(), case["reply"])
    else:  # A message may be reworded.
        assert response.json().keys() == {"error"}
