"""Seeded bad input to every route: never a 500."""

import json
import random
from dataclasses import replace
from datetime import timedelta
from urllib.parse import quote

import pytest
from django.urls import URLPattern, get_resolver, reverse

from solver.api.query import AdviceForm
from solver.engine.openers.ranking import OpenerRanking
from solver.game.game import Game
from solver.links.challenge import challenge_token
from solver.links.scramble import scramble
from solver.models import WordList
from solver.views.board.controls import Controls
from solver.views.board.posted import Press
from wordlesite.hosting import login

from ..helpers import link_to
from ..player import Player

WORDS = """
    crane geese:00022 señor:22222 abcdefgh:01201201 22222 crane:22222/- :2 nyt original
    add play: edit:1: remove:1 fix: list: hint: switch: show: won: grey: refuse: about:
    enter today undo redo new unpaste checked give-up key: help: hard: letters none on
    2026-01-01 9999-12-31 0001-01-01 0 1 2 -1 1e999 ² ٣ ß İ ﷺ e\u0301
    : , ; <script> % ../ ' " {{ {} [] null 🟩🟨⬛⬛⬛
"""
PIECES = [*WORDS.split(), " ", "\n", "\0", "\u202e", "9" * 30, "Wordle 999,999,999 1/6*"]
OTHER_FIELDS = """
    state likely rare best poll result word words idea play show for page answer fits own
    game turn practice q answers remove change slug name word_list username password
    next as_of length seen_revision blocked pattern with without not_at tile elsewhere drawn pick
    text sender chat code group
"""
NAMES = {*AdviceForm.base_fields, *Controls.__annotations__, *Press.__annotations__}
NAMES |= {*OTHER_FIELDS.split()}
LINK = link_to("original", "geese:00022", "those:22222", answer="those").token
TOKENS = {"challenge": challenge_token(Game("original"), ["those"])}
ADMIN = ["add/", "{}/change/", "{}/words/", "{}/few/", "{}/look-up/", "{}/reset/", "{}/versions/1/"]


def public_routes():
    """Every route that is not the admin's own, with sound arguments."""
    for route in get_resolver().url_patterns:
        if isinstance(route, URLPattern):
            arguments = {"token": TOKENS.get(route.name, LINK), "number": 1, "word": "crane"}
            named = {name: arguments[name] for name in route.pattern.regex.groupindex}
            yield reverse(route.name, kwargs=named) if named else f"/{route.pattern}"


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
        assert b"<script>" not in reply.getvalue() or "json" in reply["Content-Type"], data


def test_the_routes_are_found():
    assert {"/", "/openers", f"/c/{TOKENS['challenge']}", "/progress/1"} <= set(public_routes())


@pytest.mark.parametrize("path", [*public_routes()], ids=lambda path: path[:20])
def test_public_routes(player, path, monkeypatch):
    monkeypatch.setattr(OpenerRanking, "search", lambda *_, **__: None)
    monkeypatch.setattr(login, "GAP", timedelta())
    player.press("sync", list="original").play("geese:00022", "those:22222").tap(1, 0)
    base = player.fields() | {"rows": "crane:01200", "word": "moist", "press": "add"}
    base |= {"turn": 0, "guess": "crane", "result": "⬛⬛⬛🟩🟩", "page": 1}
    if path == "/practice":  # Elsewhere that is a game's name, and would only get a 404.
        base |= {"game": "0" * 16}
    pester(player.client, path, 400 if path == "/play" else 40, base)


@pytest.mark.parametrize(
    "path", ["/play", "/api/v1/advice", "/best", "/explain", "/more-words", "/idea"]
)
@pytest.mark.sqlite_is_enough
def test_public_routes_with_several_boards(player, path):
    rows = "crane:01200/00010"
    base = player.press("sync", chosen_boards=2, strategy="bits").play(rows).fields()
    base |= {"boards": 2, "rows": rows, "press": "add"}
    pester(player.client, path, 150 if path == "/play" else 30, base)


@pytest.mark.sqlite_is_enough
def test_any_part_of_a_posted_game_may_be_forged(player):
    rng = random.Random(0)
    form = player.add("slate").add("⬛⬛🟨⬛🟩 ⬛🟩⬛🟨🟩 🟩🟩🟩🟩🟩").click("Hints").fields()
    values = [None, [], {}, -1, 0, 2, 9, 10**30, True, "", "crane", "9999-12-31", [None], [[]]]
    for _ in range(400):
        part = state = json.loads(form["state"][0])
        while True:
            key = rng.choice(list(part) if isinstance(part, dict) else range(len(part)))
            if not part[key] or not isinstance(part[key], dict | list) or rng.random() < 0.15:
                break
            part = part[key]
        part[key] = rng.choice([*values, junk(rng)])
        press = rng.choice(["sync", "add", "new", "undo", "unpaste", "won:1", "hint:first"])
        data = form | {"state": json.dumps(state), "press": press, "guess": "crane", "key": "1"}
        assert player.client.post("/play", data).status_code in (200, 302, 400), state
        assert player.client.get("/").status_code == 200, state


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
        parts = ["nyt", "0", "geese:00022", "", "those", "any", "best", "0", "", "", "1", "6", ""]
        parts += ["", ""]
        parts[rng.randrange(len(parts))] = junk(rng)
        token = "5" + scramble(";".join(parts))
        prefix, token = (
            rng.choice(["s", "share", "r"]),
            rng.choice([token] * 4 + [quote(junk(rng))]),
        )
        seen.add(
            client.post(
                f"/{prefix}/{token}", rng.choice([{"show": ""}, {}]), follow=True
            ).status_code
        )
    assert {200, 400} <= seen
    assert max(seen) < 500


def test_a_lists_name_stays_text_on_every_page(client, lists_loaded):
    WordList.objects.filter(slug="nyt").update(name="<script>\"'")
    link = link_to("nyt", "those:22222", answer="those")
    token = replace(link, game=link.game.resized(1, 7)).token  # A named game shows its own name.
    player = Player(client).press("sync", list="original").play("aahes:22220")
    for reply in [
        player.response,  # It offers the wider list, by name.
        *map(client.get, [f"/s/{token}", f"/r/{token}"]),
        client.post(f"/r/{token}", {"show": ""}, follow=True),
        client.post("/play", player.fields(), headers={"HX-Request": "true"}),
    ]:
        assert b"&lt;script&gt;&#34;&#39;" in reply.content
        assert b"<script>" not in reply.content
