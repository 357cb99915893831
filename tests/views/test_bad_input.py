"""Seeded bad input to every route: never a 500."""

import random
from urllib.parse import quote

import pytest

from solver.models import WordList
from solver.play import share
from solver.play.forms import AdviceForm, GameForm, PressForm

from ..helpers import AnyText, boards

PIECES = [
    *(
        "crane",
        "geese:00022",
        "1:crane:01200",
        "2:señor:22222",
        "a:abcdefgh:01201201",
        "22222",
        "2:crane:-/01200",
        "crane:22222/-",
        "00000/-=1",
        ";2;7",
        ":2",
        "nyt",
        "original",
    ),
    *(
        "add",
        "play:",
        "tap:1:",
        "edit:1:",
        "remove:1",
        "fix:1:1:",
        "list:",
        "hint:",
        "switch:",
        "show:",
        "won",
        "enter",
        "today",
        "new;1;nyt;0;0;;;",
        "remove;0;x;1;1;2026-01-01;00000;",
        "undo",
        "new",
        "hint",
        "paste",
        "letters",
        "none",
        "on",
    ),
    *(
        "2026-01-01",
        "9999-12-31",
        "0001-01-01",
        "0",
        "1",
        "-1",
        "9" * 30,
        "1e999",
        "²",
        "٣",
        "ß",
        "İ",
        "ﷺ",
        "e\u0301",
    ),
    *(
        ":",
        ",",
        ";",
        " ",
        "\n",
        "\0",
        "\u202e",
        "<script>",
        "%",
        "../",
        "'",
        '"',
        "{{",
        "🟩🟨⬛⬛⬛",
        "Wordle 999,999,999 1/6*",
    ),
]
NAMES = [
    *{*AdviceForm.base_fields, *GameForm.base_fields, *PressForm.base_fields},
    *(
        "likely",
        "rare",
        "best",
        "poll",
        "result",
        "word",
        "words",
        "q",
        "answers",
        "remove",
        "change",
        "slug",
        "name",
    ),
    *("word_list", "username", "password", "next", "as_of", "length", "seen_revision", "blocked"),
]
PUBLIC = [
    "/",
    "/play",
    "/best",
    "/words",
    "/explain",
    "/review",
    "/paste",
    "/healthz",
    "/api/v1/advice",
    "/admin/login/",
]
ADMIN = ["add/", "{}/change/", "{}/words/", "{}/few/", "{}/look-up/", "{}/reset/", "{}/versions/1/"]


def junk(rng):
    return "".join(rng.choices(PIECES, k=rng.choice([0, 1, 1, 1, 2, 2, 5])))


def pester(client, path, rounds, base=None):
    rng = random.Random(path)
    for _ in range(rounds):
        data = {
            **(base or {}),
            **{name: junk(rng) for name in rng.sample(sorted(NAMES), rng.randint(1, 6))},
        }
        send = client.post if path == "/play" else rng.choice([client.get, client.post])
        reply = send(path, data, headers={"HX-Request": rng.choice(["true", ""])})
        assert reply.status_code < 500, data
        assert b"<script>" not in reply.content or "json" in reply["Content-Type"], data


@pytest.mark.parametrize("path", PUBLIC)
def test_public_routes(client, lists_loaded, path):
    base = {"row": "1:crane:01200", "rows": "crane:01200", "word": "moist", "press": "add"}
    pester(client, path, 400 if path == "/play" else 100, base)


@pytest.mark.parametrize(
    "path", ["/play", "/api/v1/advice", "/best", "/explain", "/words", "/idea"]
)
def test_public_routes_with_several_boards(client, lists_loaded, path):
    rows = "crane:01200/00010"
    base = {"boards": 2, "row": f"1:{rows}", "rows": rows, "press": "add", "strategy": "bits"}
    pester(client, path, 150 if path == "/play" else 30, base)


@pytest.mark.parametrize("path", ["/practice", "/progress", "/friend"])
def test_practice_and_progress(player, path):
    player.play("geese:00022", "those:22222")
    base = {"game": "0" * 16, "turn": 0, "guess": "crane", "result": "⬛⬛⬛🟩🟩", "page": 1}
    pester(player.client, path, 40, base)


@pytest.mark.parametrize(
    "page", [*(f"wordlist/{page}" for page in ADMIN), "pastanswer/import/", "pastanswer/add/"]
)
def test_admin_routes(admin_client, lists_loaded, page):
    original = WordList.objects.get(slug="original")
    base = {"word_list": original.id, "weighing": "equal", "revision": 1, "answers": "crane"}
    pester(admin_client, f"/admin/solver/{page.format(original.id)}", 15, base)


def test_share_links_with_a_good_checksum_and_bad_contents(client, lists_loaded):
    rng, seen = random.Random(0), set()
    for _ in range(200):
        parts = {"list": "nyt", "boards": boards("geese:00022"), "day": None, "answer": ""}
        token = share.Shared(**parts | {rng.choice(sorted(parts)): AnyText(junk(rng))}).token
        prefix, token = (
            rng.choice(["s", "share", "r"]),
            rng.choice([token] * 4 + [quote(junk(rng))]),
        )
        seen.add(rng.choice([client.get, client.post])(f"/{prefix}/{token}?letters").status_code)
    assert {200, 400} <= seen
    assert max(seen) < 500


def test_a_lists_name_stays_text_on_every_page(client, lists_loaded):
    WordList.objects.filter(slug="nyt").update(name="<script>\"'")
    token = share.Shared("nyt", boards("those:22222"), answer="those").token
    press = {"list": "original", "row": "1:aahes:22220"}  # offers the wider list, by name
    for reply in [
        *map(client.get, ["/", "/review", f"/s/{token}", f"/r/{token}", f"/r/{token}?letters"]),
        client.post("/play", {"row": "1:geese:00022"}, headers={"HX-Request": "true"}),
        client.post("/play", press, headers={"HX-Request": "true"}),
    ]:
        assert b"&lt;script&gt;&#34;&#39;" in reply.content
        assert b"<script>" not in reply.content
