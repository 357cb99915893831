import gc
import tracemalloc
import weakref
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from threading import Event

from cachetools import LRUCache

from solver.engine.history import UsedWord
from solver.engine.strategies import suggestions

from ..helpers import advice_on, board, lexicon_of

WORDS = ["drill", "frill", "grill"]


def memory_kept_by(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()


def test_columns_of_all_lists_together_keep_to_one_bound(nyt, original, dictionary):
    def open_with_many_words():
        for lexicon in (nyt, original, dictionary):
            for word in lexicon.words[:400]:
                lexicon.patterns(word, lexicon.answers)

    assert 5_000_000 < memory_kept_by(open_with_many_words) < 7_000_000


def test_chances_of_all_lists_together_keep_to_one_bound(nyt):
    first = date(2026, 1, 1)
    lists = [nyt] + [
        lexicon_of(nyt.words[:size], history=(UsedWord(first, nyt.words[0]),))
        for size in (1000, 2000)
    ]

    def ask_for_many_days():
        for lexicon, days in zip(lists, (30, 200, 200), strict=True):
            for number in range(days):
                lexicon.chances(first + timedelta(number))

    assert 5_000_000 < memory_kept_by(ask_for_many_days) < 7_000_000
    assert nyt.chances(first) is nyt.chances(first)


def test_a_list_with_no_past_answers_has_one_set_of_chances():
    lexicon = lexicon_of(WORDS)
    assert lexicon.chances(date(2026, 1, 1)) is lexicon.chances(None)


def test_play_on_one_list_pushes_out_anothers_rankings_but_not_its_opening(monkeypatch):
    monkeypatch.setattr(suggestions, "_rankings", LRUCache(2))
    quiet, busy, played = lexicon_of(WORDS), lexicon_of(WORDS, ["fudge"]), board("zzzzz:00000")
    opening, later = advice_on(quiet, board()).ranking, advice_on(quiet, played).ranking
    assert advice_on(busy, played).ranking != later
    assert advice_on(quiet, played).ranking is later
    for row in ("xxxxx:00000", "yyyyy:00000"):
        assert advice_on(busy, board(row)).ranking
    assert advice_on(quiet, played).ranking is not later
    assert advice_on(quiet, board()).ranking is opening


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
        slow = pool.submit(lambda: advice_on(lexicon, board()).ranking)
        assert started.wait(10)
        assert advice_on(lexicon, board("zzzzz:00000")).ranking
        finish.set()
        assert slow.result() is advice_on(lexicon, board()).ranking


def test_the_caches_do_not_keep_a_dropped_lexicon_alive():
    def use(lexicon):
        assert advice_on(lexicon, board("drill:02222")).ranking.suggestions
        return weakref.ref(lexicon)

    use(lexicon_of(WORDS))  # Compiling a kernel can leave references to its caller's frames.
    gc.disable()
    try:
        dropped = use(lexicon_of(WORDS))
        assert dropped() is None
    finally:
        gc.enable()
