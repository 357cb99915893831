from datetime import date
from itertools import product

import pytest

from solver.engine.advice import Options
from solver.engine.analysis.answers import finished_game
from solver.engine.analysis.explain import explain, luck_on_all
from solver.engine.analysis.review import review
from solver.engine.boards import Boards
from solver.engine.history import UsedWord
from solver.engine.replay import Follower
from solver.engine.rules import Rules
from tests.helpers import advice_on, board, lexicon_of

TRAP = ["drill", "frill", "grill", "krill", "prill"]


def reviewed(lexicon, words, opener):
    *guesses, answer = words.split()
    return review(
        lexicon, finished_game(lexicon, guesses, [answer], Rules()), [answer], Options(), opener
    )


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("answer", ["gizmo", "watch", "sweep"])
def test_the_best_play_always_gets_full_skill(nyt, answer, hard):
    options = Options(day=date(2026, 8, 1))
    game = Follower(nyt, options, "tarse").play([answer], Boards.new(Rules(hard=hard)), options.day)
    result = review(nyt, game, [answer], options, "tarse")
    assert [turn.rating.skill for turn in result.turns] == [100] * len(game.guesses)
    assert result.solver == game


def test_a_worse_guess_loses_a_point_for_each_hundredth_of_a_guess():
    first, second = reviewed(lexicon_of(TRAP, ["fudge"]), "drill frill frill", "fudge").turns
    # FUDGE takes 11 guesses over the five words; DRILL, and then the best, takes 14.
    assert (first.skill, first.rating.best.word) == (40, "fudge")
    assert (first.alone.before.likely_count, first.alone.after.likely) == (5, tuple(TRAP[1:]))
    assert (first.luck, second.luck) == pytest.approx((40, 87.5))


@pytest.mark.parametrize(("last", "skill"), [("drill", 100), ("frill", 50), ("fudge", 0)])
def test_the_last_guess_scores_its_share_of_the_best_chance(last, skill):
    lexicon = lexicon_of(TRAP, counts={**dict.fromkeys(TRAP, 1), "drill": 2})
    assert reviewed(lexicon, f"{'jumbo ' * 5} {last} grill", "drill").turns[-1].skill == skill


def test_answers_stored_after_a_game_do_not_count_in_it():
    lexicon = lexicon_of(TRAP, history=(UsedWord(date(2026, 3, 2), "drill"),))

    def used(known_through):
        advice = advice_on(lexicon, board(), day=date(2026, 3, 9), known_through=known_through)
        return advice.position.prior.used.any()

    assert [used(day) for day in (None, date(2026, 3, 2), date(2026, 3, 1))] == [True, True, False]


def test_rows_that_the_game_gave_count_but_are_not_scored():
    lexicon = lexicon_of(TRAP, ["fudge"])
    game = finished_game(lexicon, ["jumbo", "fudge", "frill"], ["frill"], Rules(given=1))
    result = review(lexicon, game, ["frill"], Options(), "fudge")
    assert [(turn.guess, turn.skill) for turn in result.turns] == [
        ("fudge", 100),
        ("frill", 100),
    ]
    assert result.solver.guesses == ["jumbo", "fudge", "frill"]


def on_two_boards(guesses, answers, most=7):
    lexicon = lexicon_of(TRAP, ["fudge"])
    game = finished_game(lexicon, guesses.split(), answers, Rules.of(2, most))
    return review(lexicon, game, answers, Options(), "fudge")


def test_forced_words_do_not_pad_the_scores_of_several_boards():
    result = on_two_boards("jumbo fudge drill frill", ["drill", "frill"])
    assert [turn.is_forced for turn in result.turns] == [False, False, True, True]
    assert [turn.skill for turn in result.turns] == [0, 100, 100, 100]
    assert result.skill == 50


def test_once_it_is_too_late_to_win_a_guess_should_still_solve_a_board():
    assert on_two_boards("fudge jumbo", ["drill", "frill"], most=2).turns[-1].skill == 0
    assert on_two_boards("fudge frill", ["drill", "frill"], most=2).turns[-1].skill == 100


def test_luck_on_several_boards_averages_fifty():
    explanation = explain(advice_on(lexicon_of(TRAP), board()).position, "fudge")
    lucks = [
        first.chance * second.chance * luck_on_all([(explanation, g.clue) for g in (first, second)])
        for first, second in product(explanation.groups, repeat=2)
    ]
    assert sum(lucks) == pytest.approx(50)
