import re
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.utils import timezone

from solver.engine.advice import NotNowError
from solver.engine.search.plans import plan_name
from solver.runtime import searches
from wordlesite.hosting import housekeeping

from ..helpers import advice_on, board
from ..servers import wait_until


def test_while_searches_hang_taps_are_answered_and_the_card_falls_back(player, nyt, monkeypatch):
    queue, started, go = (
        searches.SearchQueue(capacity=1),
        threading.Event(),
        threading.Event(),
    )
    monkeypatch.setattr(searches, "_long", queue)
    cache.clear()

    def hang(position):
        return queue.run("another's", lambda: started.set() or go.wait(60), 60)

    with ThreadPoolExecutor() as pool:
        other = pool.submit(lambda: advice_on(nyt, board("adieu:00000"), planner=hang).best)
        started.wait()
        leader = player.play("crane:00000").page.select_one("[data-suggestion]")["data-suggestion"]
        card = player.open("/best?rows=crane:00000&vocabulary=familiar").text("#best")
        best = player.client.get("/api/v1/advice?rows=crane:00000&vocabulary=familiar").json()[
            "best"
        ]
        again = player.page.select_one("#best[hx-trigger^=every]")["hx-get"]
        assert player.client.get(again).status_code == 204
        assert not other.done()
        go.set()
    wait_until(lambda: player.open(again).response.status_code == 200)
    assert player.text("#best").startswith("Best play")
    assert not player.page.select("[hx-get]")
    assert re.match(f"Most bits .* {leader.upper()} .* The site is too busy", card)
    assert (best["word"], best["fallback"], best["proven"]) == (leader, "busy", False)


def test_a_request_gives_up_on_a_slow_search():
    go = threading.Event()
    with pytest.raises(NotNowError, match="busy"):
        searches.SearchQueue(1).run("slow", go.wait, patience=0.01)
    go.set()


def test_games_last_thirty_days_and_are_then_cleared(player):
    player.add("crane")
    housekeeping.clear_expired_games()
    assert (Session.objects.get().expire_date - timezone.now()).days == 29
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    on_screen = player.fields()
    housekeeping.clear_expired_games()
    assert player.open().rows == []
    assert not Session.objects.exists()
    player.post("/play", on_screen | {"press": "add", "guess": "slate"})
    assert player.rows == ["crane:00000", "slate:00000"]


def test_plans_that_another_version_of_the_engine_cached_are_never_read(nyt):
    position = advice_on(nyt, board("slate:01020")).position
    cache.clear()
    cache.set(plan_name(position), "pickled by release 1, under Django's default version")
    with pytest.raises(NotNowError, match="not asked"):
        searches.known_plan([position])
    assert searches.planner(patience=60)([position]) == searches.known_plan([position])
