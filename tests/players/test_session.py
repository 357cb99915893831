"""The game in play, between one request and the next."""

import json
import time

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext

DAY = 24 * 60 * 60


def change_stored(**changes):
    row = Session.objects.get()
    Session.objects.update(session_data=json.dumps(json.loads(row.session_data) | changes))


def test_opening_pages_writes_nothing(client, lists_loaded):
    pages = ["/", "/about", "/practice", "/progress", "/review?words=those", "/healthz"]
    with CaptureQueriesContext(connection) as queries:
        responses = [client.get(url, follow=True) for url in pages]
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    assert set(client.cookies) == {"wordlesite_csrf"}
    assert "no-store" in responses[0]["Cache-Control"]


@pytest.mark.parametrize("damage", [{"state": 7}, {"at": []}, {"history": {"earlier": [[]]}}])
def test_a_damaged_game_gives_a_new_one(player, damage):
    player.add("crane")
    change_stored(**damage)
    assert "could not be read" in player.open().text()
    assert player.add("slate").rows == ["slate:00000"]


def test_a_game_from_an_earlier_day_offers_a_fresh_start(player):
    assert "earlier day" not in player.add("crane").text()
    change_stored(at=int(time.time()) - DAY)
    assert player.open().rows == ["crane:00000"]
    assert player.click("Start afresh").rows == []


@pytest.mark.parametrize(("zone", "offered"), [(0, True), (300, False), ("1e999", True)])
def test_the_day_is_the_players_own(player, monkeypatch, zone, offered):
    midnight = time.time() // DAY * DAY
    player.client.cookies["wordlesite_zone"] = zone
    monkeypatch.setattr(time, "time", lambda: midnight - 60)
    player.add("crane")
    monkeypatch.setattr(time, "time", lambda: midnight + 60)
    assert ("earlier day" in player.open().text()) == offered


def test_an_overtaken_request_is_not_stored(player):
    form = player.add("crane").fields() | {"press": "sync"}
    tile = player.page.select("[data-tile]")[-1]["id"]
    player.post("/play", form | {tile: 2, "sent": 5000})
    assert player.post("/play", form | {tile: 1, "sent": 4000}).rows == ["crane:00002"]
