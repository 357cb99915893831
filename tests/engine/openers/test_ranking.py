import random
from datetime import date

import pytest

from solver.engine.board import Board
from solver.engine.openers.ranking import OpenerRanking
from solver.engine.openers.screening import most_promising
from solver.engine.openers.study import study_opener
from solver.engine.position import Position, Vocabulary
from solver.engine.search import plans
from solver.engine.search.pause import carry_on
from tests import oracle
from tests.engine.search.test_search import small_game
from tests.helpers import board, lexicon_of

FULL_BUDGET = plans.OPENING_BUDGET  # It is lowered once the tests start.


class StopError(Exception):
    pass


@pytest.fixture
def position(request):
    """An opening on a list that no other test has, so that nothing is stored for it."""
    rng = random.Random(request.node.name)
    return Position(lexicon_of({"".join(rng.choices("abcdefgh", k=5)) for _ in range(60)}), Board())


def afresh(position, **how):
    ranking = OpenerRanking(position)
    ranking.path.unlink(missing_ok=True)
    return ranking.search(**how)


@pytest.mark.parametrize("hard", [False, True], ids=["normal", "hard"])
def test_the_ranking_agrees_with_brute_force(hard):
    for seed in range(3):
        lexicon, weights, _ = small_game(seed, weighted=False)
        costs = oracle.costs(weights, lexicon.words, 4, hard)
        position = Position(lexicon, Board(max_guesses=4), hard)
        ranked = OpenerRanking(position, at_least=30).search()
        by_brute_force = sorted((lost > 0, total, word) for word, (lost, total) in costs.items())
        assert by_brute_force == [
            (plan.win_chance < 1, round(plan.expected_guesses * len(weights)), plan.word)
            for plan in ranked.openers
        ]


def test_it_is_the_same_on_any_number_of_threads(position):
    ranked = afresh(position)
    assert (ranked.searched, ranked.considered) == (20, len(position.guesses))
    assert ranked == afresh(position, threads=3) == OpenerRanking(position).stored()


def test_a_stopped_search_shows_the_best_so_far_and_is_taken_up_again(position):
    ranking, steps = OpenerRanking(position), []

    def stop_after_five():
        if 5 in steps:
            raise StopError

    assert ranking.stored() is None
    with pytest.raises(StopError):
        ranking.search(progress=lambda done, total: steps.append(done), pause=stop_after_five)
    so_far = OpenerRanking(position).stored()
    assert (so_far.searched, so_far.to_search, so_far.finished) == (5, 20, False)
    ranked = ranking.search(progress=lambda done, total: steps.append(done))
    assert steps == [*range(6), *range(5, 21)]
    assert ranked.finished
    assert ranked == afresh(position)


@pytest.mark.parametrize("damage", [b"", b'{"openers": [{"wo', b"[]", b'{"openers": [3]}'])
def test_a_damaged_file_is_searched_again(position, damage):
    ranking = OpenerRanking(position)
    ranked = ranking.search()
    ranking.path.write_bytes(damage)
    assert ranking.stored() is None
    assert ranking.search() == ranked


def test_a_ranking_that_cannot_be_written_is_not_searched_again(position):
    OpenerRanking(position).path.mkdir()
    ranked = OpenerRanking(position).search()
    assert OpenerRanking(position).search(pause=pytest.fail) == ranked


def test_each_quarter_and_mode_has_its_own(nyt):
    def path(month, hard=False):
        return OpenerRanking(Position(nyt, Board(), hard, date(2026, month, 15))).path

    assert path(1) == path(3) != path(4) != path(4, hard=True)


def test_a_blocked_word_is_not_ranked():
    words = ["drill", "frill", "grill"]
    for blocked, count in [(words[:1], 2), (words, 0)]:
        ranked = afresh(Position(lexicon_of(words, blocked=frozenset(blocked)), Board()))
        assert (ranked.searched, ranked.finished) == (count, True)
        assert not {plan.word for plan in ranked.openers} & set(blocked)


def test_the_screen_lets_the_proven_best_through(original):
    position = Position(original, Board(), vocabulary=Vocabulary.FAMILIAR)
    best = {"crate", "trace", "slate", "crane", "least"}
    assert best <= set(most_promising(position, 10, carry_on))


def test_an_opening_gets_its_proven_total(original, monkeypatch):
    monkeypatch.setattr(plans, "OPENING_BUDGET", FULL_BUDGET)
    plan = plans.plan_after(Position(original, Board(), hard=True), "trape")
    assert (round(plan.expected_guesses * 2315), plan.win_chance) == (8144, 1)


def test_a_ranked_word_is_studied_to_the_same_figures(position):
    for plan in OpenerRanking(position).search().openers[::9]:
        assert study_opener(position, plan.word).plan == plan


def test_a_study_gives_the_commonest_patterns_of_a_word_that_is_not_on_the_list(position):
    lexicon, branches = position.lexicon, study_opener(position, "abzcd").branches
    patterns = [oracle.digits("abzcd", word) for word in lexicon.words]
    sizes = sorted(map(patterns.count, set(patterns)), reverse=True)
    assert [branch.words_left for branch in branches] == sizes[:8]
    for branch in branches:
        assert branch.chance == pytest.approx(patterns.count(branch.clue.digits) / len(patterns))
        after = Position(lexicon, board(str(branch.clue)))
        assert branch.second_guess == plans.best_plan(after).word


def test_a_pattern_that_wins_has_no_second_guess():
    study = study_opener(Position(lexicon_of(["drill", "frill"]), Board()), "drill")
    assert [branch.second_guess for branch in study.branches] == ["frill", None]
