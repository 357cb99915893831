import random

import pytest

from solver.data import shipped
from solver.engine.advice import Options, Strategy
from solver.engine.board import Board, Clue
from solver.engine.boards import Boards
from solver.engine.look_ahead import Opening, exactly, look_ahead
from solver.engine.position import Position
from solver.engine.replay import Follower, Scorecard
from solver.engine.rules import Rules
from solver.engine.search import planner
from solver.engine.search.planner import Planner
from solver.engine.search.plans import BUDGET, best_plan, exact_plan
from tests import oracle
from tests.helpers import advice_on, board, lexicon_of


def small_game(seed, weighted):
    """A list with families of words that differ in one letter, and few guesses left."""
    rng = random.Random(seed)
    length = rng.choice([4, 5, 5, 6])
    stems = ["".join(rng.choices("abcde", k=length)) for _ in range(rng.randint(1, 3))]

    def relative():
        stem, place = rng.choice(stems), rng.choice([0, 0, 0, length - 1])
        return stem[:place] + rng.choice("abcdefghij") + stem[place + 1 :]

    weights = {
        relative(): rng.choice([1, 2, 5, 20]) if weighted else 1 for _ in range(rng.randint(3, 16))
    }
    extra = {"".join(rng.choices("abcdefghij", k=length)) for _ in range(rng.randint(0, 8))}
    wasted = Board((Clue("z" * length, (0,) * length),) * rng.randint(1, 5))
    return lexicon_of(weights, extra, weights), weights, wasted


def totals(plan, weights):
    return tuple(
        round(x * sum(weights.values()), 4) for x in (1 - plan.win_chance, plan.expected_guesses)
    )


@pytest.mark.parametrize("hard", [False, True], ids=["normal", "hard"])
@pytest.mark.parametrize("weighted", [False, True], ids=["equal", "weighted"])
def test_the_search_agrees_with_brute_force(weighted, hard):
    losing = 0
    for seed in range(120):
        lexicon, weights, wasted = small_game(seed, weighted)
        costs = oracle.costs(weights, lexicon.words, wasted.guesses_left, hard)
        least, position = min(costs.values()), Position(lexicon, wasted, hard)
        exact, bounded = exact_plan(position), best_plan(position)
        assert exact.proven
        assert totals(exact, weights)[0] == least[0] == costs[exact.word][0]
        assert totals(bounded, weights)[0] == least[0]
        # Weights are rounded, so a tie in the weight lost can fall either way.
        if not (weighted and least[0]):
            assert (
                totals(exact, weights) == totals(bounded, weights) == least == costs[bounded.word]
            )
        assert (exact.worst_case > wasted.guesses_left) == bool(least[0])
        losing += bool(least[0])
    assert 10 < losing < 110


@pytest.mark.parametrize("hard", [False, True], ids=["normal", "hard"])
def test_any_first_guess_is_priced_as_brute_force_prices_it(hard):
    for seed in range(30):
        lexicon, weights, wasted = small_game(seed, weighted=False)
        for guess, cost in oracle.costs(weights, lexicon.words, wasted.guesses_left, hard).items():
            assert (
                totals(Planner(Position(lexicon, wasted, hard), BUDGET).after(guess), weights)
                == cost
            )


@pytest.mark.parametrize("search", [look_ahead, exactly])
def test_salet_reaches_the_known_optimum_in_hard_mode(original, search):
    """Normal mode's 7,920 is checked through the command, in tests/management/test_replay.py."""
    player = Follower(original, Options(planner=search), "salet")
    new = Boards.new(Rules(hard=True))
    record = Scorecard.of(player.play([original.words[answer]], new) for answer in original.answers)
    assert (record.games, record.lost) == (2315, 0)
    assert record.total_guesses == 8122


def test_the_usual_budget_finds_the_optimum_among_the_traps_after_tarse():
    likely = lexicon_of(shipped.read("likely-answers"), shipped.read("accepted"))
    for row, least in {"tarse:00001": 782, "tarse:00101": 534}.items():
        position = Position(likely, board(row), hard=True)
        plan = best_plan(position)
        assert totals(plan, dict.fromkeys(position.remaining, 1)) == (0, least)


def test_a_search_cut_short_is_not_called_proven(original):
    position = Position(original, board("saint:00100"))
    hasty, exact = Planner(position, budget=0).best(), exact_plan(position)
    assert (round(exact.expected_guesses * 100), exact.proven) == (258, True)
    assert not hasty.proven
    assert hasty.expected_guesses >= exact.expected_guesses


def test_one_board_always_gets_one_plan(nyt):
    assert len({best_plan(Position(nyt, board("adieu:00000"))) for _ in range(3)}) == 1


def test_a_sure_win_is_found_wherever_one_exists(original):
    rng, sure = random.Random(3), []
    for _ in range(12):
        answer = original.words[rng.choice(original.answers)]
        late = Board(tuple(Clue.against(guess, answer) for guess in ["fuzzy", "mamma", "vivid"]))
        plan, exact = (search(Position(original, late)) for search in (best_plan, exact_plan))
        assert (plan.win_chance == 1) == (exact.win_chance == 1)
        sure.append(exact.win_chance == 1)
    assert set(sure) == {True, False}


def test_a_lost_cause_still_gets_advice_and_its_chance(original):
    plan = advice_on(original, board(*["fight:02222"] * 4), hard=True).best
    assert (plan.win_chance, plan.worst_case) == (pytest.approx(2 / 8), 3)


def test_hard_mode_steers_clear_of_a_trap(original):
    position = Position(original, board("salet:00002", "court:00002"), hard=True)
    plan = best_plan(position)
    assert plan.win_chance == 1
    assert Planner(position, BUDGET).after("fight").win_chance < 1


def test_an_all_but_certain_word_is_played(nyt):
    assert advice_on(nyt, board("tarse:01010", "planc:02201")).best.word == "slack"


def test_a_bounded_search_keeps_to_its_memory_and_still_gives_a_real_plan(dictionary, monkeypatch):
    position = Position(dictionary, board("fuzzy:00000"), hard=True)
    unlimited = Planner(position, 5 * BUDGET)
    unlimited.best()
    monkeypatch.setattr(planner, "MOST_POSITIONS", 1500)
    limited = Planner(position, 100 * BUDGET)
    plan = limited.best()
    assert len(limited.search.memo) == 8192 < len(unlimited.search.memo)
    assert (plan.proven, 0.9 < plan.win_chance < 1) == (False, True)


def test_the_hunt_for_a_sure_win_does_not_grow_with_the_budget(dictionary, monkeypatch):
    budgets, passes = [], Planner._passes

    def noted(self, budget, last_width):
        budgets.append(budget)
        return passes(self, 0, last_width)

    monkeypatch.setattr(Planner, "_passes", noted)
    Planner(Position(dictionary, board("fuzzy:00000"), hard=True), 100 * BUDGET).best()
    assert budgets == [100 * BUDGET, 20 * BUDGET]


def test_an_opening_is_searched_once_for_each_mode():
    lexicon = lexicon_of(["drill", "frill", "grill", "krill", "prill"], ["fudge"])
    normal, hard = (Opening([Position(lexicon, board(), hard)]) for hard in (False, True))
    assert normal.search() == normal.stored()
    assert (normal.stored().word, hard.stored()) == ("fudge", None)


@pytest.mark.parametrize("strategy", Strategy)
@pytest.mark.parametrize("wasted", [1, 5])
def test_a_blocked_word_is_never_suggested(strategy, wasted):
    blocked = frozenset({"fudge", "drill"})
    lexicon = lexicon_of(["drill", "frill", "grill", "krill"], ["fudge"], blocked=blocked)
    advice = advice_on(lexicon, board(*["zzzzz:00000"] * wasted), strategy=strategy)
    assert not blocked & {advice.best.word, *(s.word for s in advice.ranking.suggestions)}
    assert len(advice.position.remaining) == 4
    assert advice_on(lexicon, board("dzzzz:20000"), strategy=strategy).best is None
