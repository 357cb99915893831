from unittest.mock import ANY

import pytest

from solver.engine.advice import Vocabulary
from solver.engine.look_ahead import Opening, is_opening, look_ahead
from solver.engine.search.planner import Plan
from solver.engine.several import exact, planner
from solver.engine.several.joint import JointPosition
from solver.engine.several.planner import Effort, JointPlanner
from solver.engine.several.plans import (
    joint_plan,
    joint_plan_name,
    load,
)
from tests.helpers import lexicon_of, made_up_words

from . import brute_force
from .games import positions_after, small_game

ILLS = ["drill", "frill", "grill", "krill"]
QUORDLE = ["crane", "moist", "fight", "buddy"]


def true_costs(positions, weights):
    words = positions[0].lexicon.words
    boards = [[words[number] for number in position.remaining] for position in positions]
    return brute_force.costs(boards, weights, words, positions[0].board.guesses_left)


def figures(plan):
    return pytest.approx((1 - plan.win_chance, plan.expected_guesses), abs=1e-6)


def test_small_endings_agree_with_brute_force():
    losing = 0
    for seed in range(30):
        positions, weights = small_game(seed)
        costs, plan = true_costs(positions, weights), joint_plan(positions)
        assert plan.proven
        assert min(costs.values()) == figures(plan) == costs[plan.word]
        losing += plan.win_chance < 1
    assert 5 < losing < 25


def test_with_unequal_chances_only_a_sure_win_is_called_proven():
    proven = 0
    for seed in range(15):
        positions, weights = small_game(seed, weighted=True)
        least, plan = min(true_costs(positions, weights).values()), joint_plan(positions)
        equal = all(len(set(position.chances)) == 1 for position in positions)
        assert plan.proven == (plan.win_chance == 1 or equal)
        assert 1 - plan.win_chance == pytest.approx(least[0], abs=0.01)
        assert least == figures(plan) or not plan.proven
        proven += plan.proven
    assert 2 < proven < 13


def test_a_race_comes_close_to_the_exact_search(monkeypatch):
    games = [small_game(seed)[0] for seed in range(10)]
    truths = [joint_plan(positions) for positions in games]
    monkeypatch.setattr(exact, "MOST_DEALS", 0)
    for positions, truth in zip(games, truths, strict=True):
        raced = joint_plan(positions)
        assert not raced.proven
        assert raced.expected_guesses == pytest.approx(truth.expected_guesses, abs=0.2)
        assert raced.win_chance == pytest.approx(truth.win_chance, abs=0.06)


def test_a_search_cut_short_is_not_called_proven():
    positions = positions_after(lexicon_of(ILLS, ["fudge"]), ILLS[:2], [])
    assert joint_plan(positions).proven
    assert not JointPlanner(JointPosition(positions), Effort(budget=0)).best().proven


def test_a_boards_last_word_is_played_at_once(original):
    positions = positions_after(original, ["buddy", "sleet"], ["salet", "sweet"])
    assert joint_plan(positions).word == "sleet"


def test_one_position_gets_one_plan_in_any_order_of_the_boards(nyt):
    positions = positions_after(nyt, QUORDLE, ["adieu"])
    assert joint_plan(positions) == joint_plan(positions[::-1])
    assert joint_plan_name(positions) == joint_plan_name(positions[::-1])
    assert joint_plan_name(positions) != joint_plan_name(positions[1:])


def test_answers_differ_so_two_boards_with_the_same_two_words_take_two_guesses():
    positions = positions_after(lexicon_of(ILLS[:2]), ILLS[:2], [], most=2)
    assert joint_plan(positions) == Plan(ANY, 2, 1, proven=True)


def test_a_repeated_answer_still_gets_advice():
    positions = positions_after(lexicon_of(ILLS), ["drill", "drill"], ["dzzzz"])
    assert joint_plan(positions) == Plan("drill", 1, 1, proven=True)


def test_a_game_that_cannot_be_won_still_gets_advice(original):
    plan = joint_plan(positions_after(original, QUORDLE, ["salet", "mount"], most=5))
    assert plan == Plan(plan.word, expected_guesses=4, win_chance=0)


def test_a_chance_from_a_sample_is_never_certain(original):
    plan = joint_plan(positions_after(original, QUORDLE, ["salet"], most=13))
    assert (plan.win_chance, plan.proven) == (0.999, False)


def test_a_blocked_word_is_never_suggested():
    lexicon = lexicon_of(ILLS, ["fudge"], blocked=frozenset({"fudge", "drill", "frill"}))
    plan = joint_plan(positions_after(lexicon, ["drill", "grill"], ["dzzzz"]))
    assert (plan.word in ILLS[2:], plan.proven) == (True, False)
    assert joint_plan(positions_after(lexicon, ["drill", "frill"], ["fudge"])) is None


@pytest.mark.parametrize(("most", "unusual"), [(4, True), (5, False), (7, False)])
def test_an_unusual_word_is_played_only_when_it_cannot_wait(most, unusual):
    words = [letter + "ill" for letter in "bdfghk"]
    lexicon = lexicon_of(words, ["bdfg"])
    plan = joint_plan(positions_after(lexicon, words[:2], [], most, vocabulary=Vocabulary.FAMILIAR))
    safest = joint_plan(positions_after(lexicon, words[:2], [], most))
    assert (plan.word == "bdfg") == unusual
    assert plan.win_chance == safest.win_chance


def test_the_work_is_bounded_on_a_long_list(dictionary, monkeypatch):
    monkeypatch.setattr(planner, "RATING_WORK", 2_000_000)
    joint = JointPosition(positions_after(dictionary, QUORDLE, ["qajaq"]))
    assert JointPlanner(joint, Effort(1_000_000, best_rated=4)).best()
    assert joint.work < 10_000_000 < len(joint.words) * len(dictionary.words)


def test_an_opening_is_kept_for_each_number_of_boards():
    words = made_up_words(600, 8, "abcdefgh")
    lexicon = lexicon_of(words)
    load(lexicon)
    two, three = (positions_after(lexicon, words[:count], []) for count in (2, 3))
    assert is_opening(two)
    assert not is_opening(positions_after(lexicon, words[:2], [words[2]]))
    plan = look_ahead(two)
    assert (Opening(two).stored(), Opening(three).stored()) == (plan, None)
    Opening(two).path.write_text("damaged")
    assert Opening(two).stored() is None
    assert Opening(two).search() == plan
