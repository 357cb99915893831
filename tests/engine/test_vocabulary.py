"""Keeping to familiar words, but never at the price of a game."""

import pytest

from solver.engine.advice import Strategy, Vocabulary
from solver.engine.content import Usage, Weighing
from solver.engine.search import plans
from solver.engine.search.plans import best_plan, plan_after

from ..helpers import advice_on, board, lexicon_of, shipped_lexicon

IGHT = [f"{letter}ight" for letter in "fmnlr"]
NOTHING = "zzzzz:00000"


def familiar(lexicon, *rows, **options):
    return advice_on(lexicon, board(*rows), vocabulary=Vocabulary.FAMILIAR, **options)


def test_an_extra_guess_is_not_played_only_to_finish_sooner():
    lexicon = lexicon_of(IGHT, ["fmnlz"])
    assert advice_on(lexicon, board()).best.word == "fmnlz"
    advice = familiar(lexicon)
    assert (advice.best.word in IGHT, advice.best.win_chance) == (True, 1)
    assert {guess.word for guess in advice.ranking.suggestions} == set(IGHT)


def test_it_is_played_when_it_saves_the_game():
    advice = familiar(lexicon_of(IGHT, ["fmnlz"]), *[NOTHING] * 4)
    assert (advice.best.word, advice.best.win_chance) == ("fmnlz", 1)
    assert not advice.position.is_familiar("fmnlz")


def test_it_is_put_off_while_it_could_still_save_the_game_later():
    advice = familiar(lexicon_of(IGHT, ["fmnlz"]), *[NOTHING] * 3)
    assert (advice.best.word in IGHT, advice.best.win_chance) == (True, 1)
    assert plan_after(advice.position, advice.best.word).win_chance == 1


@pytest.mark.parametrize(("count", "pick"), [(9, "fight"), (11, "fmnlz")])
def test_it_must_add_a_point_to_the_chance_of_winning(count, pick):
    counts = {"fight": 600, "might": 400 - count, "night": count}
    lexicon = lexicon_of(counts, ["fmnlz"], counts)
    assert familiar(lexicon, *[NOTHING] * 4).best.word == pick


@pytest.mark.parametrize("strategy", Strategy)
def test_a_rare_word_is_played_when_it_is_the_best_left(nyt, strategy):
    advice = familiar(nyt, "aahes:22220", strategy=strategy)
    assert (advice.position.likely, advice.best.word) == (0, "aahed")


def test_a_never_suggest_word_is_no_reason_to_pass_over_a_rare_one():
    counts = {"fight": 1000, "night": 1}
    lexicon = lexicon_of(counts, counts=counts, blocked=frozenset(["fight"]))
    assert familiar(lexicon, *[NOTHING] * 5).best.word == "night"


def test_the_usual_case_covers_three_games_in_four():
    four, five = (familiar(lexicon_of(IGHT[:count])).best for count in (4, 5))
    assert (four.usual_case, four.worst_case, five.usual_case) == (3, 4, 4)


def test_a_word_that_is_seldom_used_is_likely_but_not_familiar():
    counts = {**dict.fromkeys(IGHT, 100), "fmnlz": 90}
    lexicon = lexicon_of(counts, counts=counts, usage=Usage(seldom=frozenset({"fmnlz"})))
    assert advice_on(lexicon, board()).best.word == "fmnlz"
    advice = familiar(lexicon)
    assert (advice.position.likely, advice.position.is_familiar("fmnlz")) == (6, False)
    assert {guess.word for guess in advice.ranking.suggestions} == set(IGHT)
    assert familiar(lexicon, "fight:20000").best.word == "fmnlz"


@pytest.mark.parametrize("strategy", Strategy)
def test_a_rare_word_that_games_refuse_is_suggested_only_when_no_other_fits(strategy):
    usage = Usage(often_refused=frozenset({"fmnlz", "fight"}))
    counts = dict.fromkeys(IGHT, 100)
    lexicon = lexicon_of([*IGHT, "fmnlz"], counts=counts, weighing=Weighing.SOFTENED, usage=usage)
    advice = advice_on(lexicon, board(), strategy=strategy)
    assert {advice.best.word, *(guess.word for guess in advice.ranking.suggestions)} == set(IGHT)
    assert advice_on(lexicon, board("fight:20000"), strategy=strategy).best.word == "fmnlz"


def test_many_rare_words_do_not_crowd_a_good_opening_out_of_the_search(monkeypatch):
    monkeypatch.setattr(plans, "OPENING_BUDGET", 2_500_000_000)  # Other tests have less.
    start = advice_on(shipped_lexicon("es"), board()).position
    assert best_plan(start).expected_guesses < 3.37  # With them alone it is COREA, at 3.415.
