"""The sieves, the bounds and the precedents only save work: they change no result."""

import random

import numpy as np
import pytest

from solver.engine.board import Board, Clue
from solver.engine.patterns import to_colours
from solver.engine.position import Position
from solver.engine.search import planner, scratch, state
from solver.engine.search.bounds import bound_first_guess, limit_savings
from solver.engine.search.crowding import MANY_WORDS, PAIRWISE_MOST
from solver.engine.search.groups import COST, PATTERN, START, STOP
from solver.engine.search.pause import carry_on
from solver.engine.search.planner import Planner
from solver.engine.search.plans import BUDGET, best_plan, exact_plan
from solver.engine.search.prover import Prover
from solver.engine.search.state import UNBOUNDED
from tests import oracle
from tests.helpers import board, lexicon_of

from .test_search import totals


def game_of_many_guesses(weighted):
    """A few like words, and enough other guesses to fill a block and start another."""
    rng = random.Random(0)

    def words(count, letters):
        return [
            "".join(rng.choices(letters, k=2)) + rng.choice(["ab", "ab", "ac"])
            for _ in range(count)
        ]

    weights = {word: rng.choice([1, 3, 40]) if weighted else 1 for word in words(9, "defghij")}
    extra = {*words(25, "defghijk"), *("".join(rng.choices("abcdefghij", k=4)) for _ in range(45))}
    return lexicon_of(weights, extra, weights), weights


@pytest.mark.parametrize("hard", [False, True], ids=["normal", "hard"])
@pytest.mark.parametrize("weighted", [False, True], ids=["equal", "weighted"])
def test_whole_blocks_of_guesses_are_searched_as_brute_force_searches_them(weighted, hard):
    lexicon, weights = game_of_many_guesses(weighted)
    assert len(lexicon.words) > 64
    costs = oracle.costs(weights, lexicon.words, 3, hard)
    plan = exact_plan(Position(lexicon, Board(max_guesses=3), hard))
    assert totals(plan, weights) == min(costs.values()) == costs[plan.word]


def most_savings(position):
    """Return the most groups that a guess makes of the words, and one more if it could win."""
    patterns = np.sort(position.lexicon.matrix[position.remaining][:, position.guesses], axis=0)
    could_win = np.isin(position.guesses, position.remaining)
    return (1 + np.count_nonzero(np.diff(patterns, axis=0), axis=0) + could_win).max()


@pytest.mark.parametrize("row", ["heart:01010", "salet:00000", "house:00000"])
def test_the_sieve_for_many_words_holds_back_no_guess_that_makes_more_groups(original, row):
    position = Position(original, board(row))
    assert len(position.remaining) > MANY_WORDS
    search = Planner(position, BUDGET)
    limit_savings(search.search, position.remaining, search.legal)
    assert search.meter[state.MOST_SAVINGS] == most_savings(position)


@pytest.mark.parametrize("hard", [False, True], ids=["normal", "hard"])
def test_a_precedent_never_gives_a_higher_bound_than_scoring_would(original, hard, monkeypatch):
    monkeypatch.setattr(scratch, "PRECEDENT_BYTES", 200_000)  # Old ones must then be replaced.
    position = Position(original, board("house:00000"), hard)
    words, search = position.remaining, Prover(position, carry_on)
    search.meter[state.WORK_LIMIT], room = UNBOUNDED, search.search.scratch
    for guess in range(3000, 3090):
        count, _ = bound_first_guess(search.search, words, search.legal, guess, 3 * len(words) + 40)
        for group in room.groups[0, : min(count, 2) if guess % 5 == 0 else 0]:
            clue = Clue(original.words[guess], to_colours(int(group[PATTERN]), 5))
            size = group[STOP] - group[START]
            assert group[COST] <= 3 * size - most_savings(position.after(clue))
    assert search.meter[state.PRECEDENTS] > room.savings.size > 0


@pytest.mark.parametrize(("row", "hard"), [("crane:00011", False), ("salet:01100", True)])
def test_neither_precedents_nor_pauses_change_an_exact_cost(original, monkeypatch, row, hard):
    position, pauses = Position(original, board(row), hard), []
    usual = Planner(position, UNBOUNDED, pause=lambda: pauses.append("usual")).best()
    monkeypatch.setattr(scratch, "PRECEDENT_BYTES", 0)
    monkeypatch.setattr(planner, "WORK_BETWEEN_PAUSES", 20_000)
    plan = Planner(position, UNBOUNDED, pause=lambda: pauses.append("often")).best()
    assert (plan.expected_guesses, plan.proven) == (usual.expected_guesses, True)
    assert pauses.count("often") > pauses.count("usual")


def test_a_memo_that_has_to_grow_costs_no_proof(original, monkeypatch):
    position = Position(original, board("plant:01000"))
    for size in (1 << 7, 1 << 8, 1 << 9):
        monkeypatch.setattr(planner, "FIRST_MEMO_SIZE", size)
        assert Planner(position, 2 * BUDGET).best().proven


@pytest.mark.parametrize("row", ["geese:00022", "crane:01002"])
def test_the_sieve_holds_back_no_guess_that_wins_more_often(nyt, row):
    """With two guesses left, the chance to win is that of each group's likeliest word."""
    position = Position(nyt, Board(board(row).clues, max_guesses=3))
    assert 20 < len(position.remaining) <= PAIRWISE_MOST
    likeliest = np.zeros((len(nyt.words), nyt.pattern_count), np.float32)
    for word, chance in zip(position.remaining[::-1], position.chances[::-1], strict=True):
        likeliest[nyt.guesses, nyt.matrix[word]] = chance
    assert exact_plan(position).win_chance == pytest.approx(likeliest.sum(axis=1).max(), abs=1e-5)


def test_a_large_board_is_proven_within_the_usual_budget(original):
    position = Position(original, board("salet:00000"))
    plan = best_plan(position)
    assert (plan.proven, plan.expected_guesses) == (True, exact_plan(position).expected_guesses)
