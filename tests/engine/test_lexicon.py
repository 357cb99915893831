import gc
import weakref
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from threading import Event

from solver.engine.advice import advise
from solver.engine.lexicon import REMEMBERED_DAYS
from solver.engine.strategies import suggestions

from ..helpers import board, lexicon_of

WORDS = ["drill", "frill", "grill"]


def test_only_the_days_last_asked_for_are_remembered():
    lexicon = lexicon_of(WORDS)
    days = [date(2026, 1, 1) + timedelta(n) for n in range(REMEMBERED_DAYS + 1)]
    chances = [lexicon.chances(day) for day in days]
    assert lexicon.chances(days[1]) is chances[1]
    assert lexicon.chances(days[0]) is not chances[0]


def test_a_slow_ranking_holds_up_no_other(monkeypatch):
    lexicon = lexicon_of(WORDS)
    started, finish = Event(), Event()

    def rank(position):
        if not position.board.clues:
            started.set()
            assert finish.wait(10)
        return suggestions.Ranking()

    monkeypatch.setattr(suggestions, "_rank", rank)
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(lambda: advise(lexicon, board()).ranking)
        assert started.wait(10)
        assert advise(lexicon, board("zzzzz:00000")).ranking
        finish.set()
        assert slow.result() is advise(lexicon, board()).ranking


def test_the_caches_do_not_keep_a_dropped_lexicon_alive():
    def use(lexicon):
        assert advise(lexicon, board("drill:02222")).ranking.suggestions
        return weakref.ref(lexicon)

    use(lexicon_of(WORDS))  # Compiling a kernel can leave references to its caller's frames.
    gc.disable()
    try:
        dropped = use(lexicon_of(WORDS))
        assert dropped() is None
    finally:
        gc.enable()
