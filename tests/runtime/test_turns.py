from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.cache import cache

from solver.engine.advice import NotNowError
from solver.engine.position import Position
from solver.runtime import searches, turns

from ..helpers import board
from ..servers import wait_until


@pytest.fixture
def patient(monkeypatch):
    monkeypatch.setattr(turns, "TAP_PATIENCE", 60)
    monkeypatch.setattr(turns, "SEARCH_PATIENCE", 60)


def test_waiting_taps_go_in_order_and_before_a_search(patient):
    queue, done = turns.Turns(at_once=1), []
    with ThreadPoolExecutor(5) as pool, queue.tap():
        pool.submit(lambda: (queue.wait_for_a_gap(), done.append("search")))
        for number in range(4):
            pool.submit(queue.tap()(done.append), number)
            wait_until(lambda: queue._taps == number + 2)  # noqa: B023
        assert done == []
    assert done == [0, 1, 2, 3, "search"]


def test_a_stuck_tap_does_not_stop_the_next(player):
    with turns.turns.tap():
        assert player.play("geese:00022").remaining == 113


def test_a_tap_that_fails_gives_up_its_turn(patient):
    queue = turns.Turns(at_once=1)
    with pytest.raises(ZeroDivisionError), queue.tap():
        _ = 1 / 0
    assert (queue._taps, queue._turn.acquire(blocking=False)) == (0, True)


def test_only_a_long_search_waits_for_taps(patient, nyt):
    cache.clear()
    many, few = ([Position(nyt, board(row))] for row in ("adieu:00000", "slate:01020"))
    with turns.turns.tap():
        assert searches.planner(patience=60)(few)
        with pytest.raises(NotNowError, match="busy"):
            searches.planner(patience=0.5)(many)
    assert searches.planner(patience=60)(many)
