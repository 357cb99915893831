import time

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from solver.play.session_store import SessionStore

DAY = 24 * 60 * 60


def store(player, game):
    session = player.client.session
    session["game"] = game
    session.save()


def test_opening_pages_writes_nothing(client, lists_loaded):
    with CaptureQueriesContext(connection) as queries:
        responses = [client.get(url) for url in ("/", "/how-it-works", "/healthz")]
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    assert "sessionid" not in client.cookies
    assert "no-store" in responses[0]["Cache-Control"]


def test_a_game_stored_in_format_1_opens(player):
    times = {"at": int(time.time()), "sent": 0, "zone": 0}
    store(player, {"format": 1, "list": "original", "row": ["a1:geese:00022"], **times})
    assert (player.open().rows, player.remaining) == (["geese:00022"], 37)


@pytest.mark.parametrize(
    "damage",
    [
        {"format": 99},
        {"row": "crane"},
        {"row": [5]},
        {"row": {"a": 1}},
        {"at": []},
        {"zone": 10**400},
        {"list": [{}]},
    ],
)
def test_a_damaged_game_gives_a_new_one(player, damage):
    store(player, player.add("crane").client.session["game"] | damage)
    assert "could not be read" in player.open().text()
    assert player.add("slate").rows == ["slate:00000"]


@pytest.mark.parametrize("game", ["text", 7, [], {}])
def test_something_else_in_the_session_gives_a_new_game(player, game):
    store(player, game)
    assert "could not be read" in player.open().text()


def test_a_game_from_an_earlier_day_offers_a_fresh_start(player):
    assert "earlier day" not in player.add("crane").text()
    store(player, player.client.session["game"] | {"at": int(time.time()) - DAY})
    assert player.open().rows == ["crane:00000"]
    assert player.click("Start afresh").rows == []


@pytest.mark.parametrize(("zone", "offered"), [(0, True), (300, False)])
def test_the_day_is_the_players_own(player, monkeypatch, zone, offered):
    midnight = time.time() // DAY * DAY
    monkeypatch.setattr(time, "time", lambda: midnight - 60)
    player.press("add", guess="crane", zone=zone)
    monkeypatch.setattr(time, "time", lambda: midnight + 60)
    assert ("earlier day" in player.open().text()) == offered


def test_an_overtaken_request_is_not_stored(player):
    player.press("sync", row="1:crane:00002", sent=5000)
    assert player.press("sync", row="1:crane:00001", sent=4000).rows == ["crane:00002"]


def test_a_slow_request_does_not_overwrite_what_was_saved_meanwhile(db):
    first = SessionStore()
    first.update({"game": ["old"], "practice": ("old",), "gone": 1})
    first.save()
    slow, quick = SessionStore(first.session_key), SessionStore(first.session_key)
    slow["visited"] = "today"
    quick.update({"game": ["new"], "practice": ["new"]})
    del quick["gone"]
    for session in (quick, slow, first):
        session.save()
    stored = SessionStore(first.session_key).load()
    assert stored == {"game": ["new"], "practice": ["new"], "visited": "today"}
