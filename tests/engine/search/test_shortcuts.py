"""The sieve, the bounds and the slices only save work: they change no result."""

import random
from contextlib import nullcontext

import numpy as np
import pytest

from solver.engine.board import Board
from solver.engine.position import Position
from solver.engine.search import planner, proof
from solver.engine.search.crowding import PAIRWISE_MOST
from solver.engine.search.planner import Planner
from solver.engine.search.plans import best_plan, exact_plan
from solver.engine.search.threads import carry_on, in_threads
from tests import oracle
from tests.helpers import board, lexicon_of

from .test_search import small_game, totals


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


@pytest.mark.parametrize("hard", [False, True], ids=["normal", "hard"])
def test_a_proof_in_slices_agrees_with_brute_force(hard, monkeypatch):
    monkeypatch.setattr(planner, "WIDTH_BEFORE_A_PROOF", 1)
    monkeypatch.setattr(planner, "FIRST_WIDTH", 1)
    for seed in range(8):
        lexicon, weights, wasted = small_game(seed, weighted=False)
        costs = oracle.costs(weights, lexicon.words, wasted.guesses_left, hard)
        plan = exact_plan(Position(lexicon, wasted, hard), threads=2)
        assert totals(plan, weights) == min(costs.values()) == costs[plan.word]


@pytest.mark.parametrize(("row", "hard"), [("crane:00011", False), ("salet:01100", True)])
def test_threads_mend_a_poor_start_to_one_and_the_same_plan(original, monkeypatch, row, hard):
    position = Position(original, board(row), hard)
    best = exact_plan(position)
    monkeypatch.setattr(planner, "WIDTH_BEFORE_A_PROOF", 1)
    monkeypatch.setattr(planner, "FIRST_WIDTH", 1)
    assert Planner(position, budget=0).best().expected_guesses > best.expected_guesses
    [plan] = {exact_plan(position, threads) for threads in (1, 2, 5)}
    assert (plan.expected_guesses, plan.proven) == (best.expected_guesses, True)


def test_of_slices_that_tie_the_first_is_chosen_whichever_is_searched_first(monkeypatch):
    monkeypatch.setattr(proof, "SLICE", 1)
    costs = [9, 7, 8, 7]

    def backwards(work, items, threads, pause):
        return nullcontext([work(item, pause) for item in reversed(items)][::-1])

    def prover(guesses, cutoff, pause):
        return min(costs[guesses.argmax()], cutoff)

    monkeypatch.setattr(proof, "in_threads", backwards)
    guesses = np.ones(len(costs), np.uint64)
    assert proof.cheapest_slice(guesses, 10, lambda: prover, 1, carry_on).argmax() == 1
    assert proof.cheapest_slice(guesses, 7, lambda: prover, 1, carry_on) is None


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


def test_an_error_in_one_thread_ends_the_others_at_their_next_pause():
    def work(fails, pause):
        while not fails:
            pause()
        raise MemoryError

    with pytest.raises(MemoryError), in_threads(work, [True, False, False], 2) as results:
        list(results)
