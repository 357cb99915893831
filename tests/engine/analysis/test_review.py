from datetime import date

import pytest

from solver.engine.advice import Options, advise
from solver.engine.analysis.review import finished_board, review
from solver.engine.history import UsedWord
from solver.engine.replay import Follower
from tests.helpers import board, lexicon_of

TRAP = ["drill", "frill", "grill", "krill", "prill"]


def reviewed(lexicon, words, opener):
    *guesses, answer = words.split()
    return review(lexicon, finished_board(lexicon, guesses, answer), answer, Options(), opener)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("answer", ["gizmo", "watch", "sweep"])
def test_the_best_play_always_gets_full_skill(nyt, answer, hard):
    options = Options(hard, day=date(2026, 8, 1))
    game = Follower(nyt, options, "tarse").play(answer, options.day)
    result = review(nyt, game, answer, options, "tarse")
    assert [turn.rating.skill for turn in result.turns] == [100] * len(game.clues)
    assert result.solver == game


def test_a_worse_guess_loses_a_point_for_each_hundredth_of_a_guess():
    first, second = reviewed(lexicon_of(TRAP, ["fudge"]), "drill frill frill", "fudge").turns
    # FUDGE takes 11 guesses over the five words; DRILL, and then the best, takes 14.
    assert (first.skill, first.rating.best.word) == (40, "fudge")
    assert (first.before.likely_count, first.after.likely) == (5, tuple(TRAP[1:]))
    assert (first.luck, second.luck) == pytest.approx((40, 87.5))


@pytest.mark.parametrize(("last", "skill"), [("drill", 100), ("frill", 50), ("fudge", 0)])
def test_the_last_guess_scores_its_share_of_the_best_chance(last, skill):
    lexicon = lexicon_of(TRAP, counts={**dict.fromkeys(TRAP, 1), "drill": 2})
    assert reviewed(lexicon, f"{'jumbo ' * 5} {last} grill", "drill").turns[-1].skill == skill


def test_answers_stored_after_a_game_do_not_count_in_it():
    lexicon = lexicon_of(TRAP, history=(UsedWord(date(2026, 3, 2), "drill"),))

    def used(known_through):
        options = Options(day=date(2026, 3, 9), known_through=known_through)
        return advise(lexicon, board(), options).position.prior.used.any()

    assert [used(day) for day in (None, date(2026, 3, 2), date(2026, 3, 1))] == [True, True, False]
