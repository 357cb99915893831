"""Boards that are not seen yet, a pool's long tail, and the plan after any guess."""

from dataclasses import replace

import numpy as np
import pytest

from solver.engine.advice import Options, Strategy, advise
from solver.engine.boards import Boards
from solver.engine.games import GAMES
from solver.engine.look_ahead import is_opening, look_ahead, plan_after, plan_name
from solver.engine.replay import Follower, begun, given_guesses, seeded_answers
from solver.engine.rules import Rules
from solver.engine.several.joint import JointPosition
from solver.engine.several.to_come import doubt_left
from tests.helpers import lexicon_of

SEQUENCE = GAMES["quordle-sequence"].rules
ILLS = [letter + "ill" for letter in "bdfghkmprstw"]


def after(lexicon, rules, answers, guesses, **options):
    boards = Boards.new(rules)
    for guess in guesses.split():
        boards = boards.played(guess, answers.split())
    return advise(lexicon, boards, Options(**options))


def test_the_plan_is_for_the_whole_game_and_never_peeks(original):
    one = after(original, SEQUENCE, "night crane fuzzy abbey", "salet court")
    other = after(original, SEQUENCE, "night pluck salet vivid", "salet court")
    assert one.best == other.best
    assert plan_name(one.planned) == plan_name(other.planned)
    assert (one.best.usual_case, one.best.worst_case, one.best.proven) == (None, None, False)
    assert 5 < one.best.expected_guesses < 6
    assert not one.alone


def test_the_same_words_after_other_guesses_are_another_position(original):
    games = [
        after(original, SEQUENCE, "night crane fuzzy abbey", f"might thing {last}")
        for last in ("salad", "cover")
    ]
    assert games[0].position.digest == games[1].position.digest
    assert plan_name(games[0].planned) != plan_name(games[1].planned)
    assert not is_opening(games[0].planned)
    assert is_opening(advise(original, Boards.new(SEQUENCE)).planned)


def test_of_two_words_that_are_level_it_plays_the_one_that_tells_more_of_the_next_board():
    """AAAB and AAAC are alike on the first board, but only the C splits the others."""
    words = ["aaab", "aaac", "cxyz", "xcyz", "xycz", "xyzc"]
    rules = replace(Rules.of(2), in_sequence=True)
    advice = after(lexicon_of(words, ["aaaa"]), rules, "aaab cxyz", "aaaa")
    assert (advice.best.word, look_ahead(advice.open).word) == ("aaac", "aaab")


def test_the_doubt_left_is_the_share_of_words_that_lead_no_group(original):
    joint = JointPosition(after(original, SEQUENCE, "night crane fuzzy abbey", "salet").planned)
    words = joint.unseen[0].remaining
    groups = set(zip(*(original.patterns(w, words) for w in ("salet", "round")), strict=True))
    [doubt] = doubt_left(joint.space, joint.to_come, np.array([original.index["round"]], np.int32))
    assert doubt == pytest.approx(1 - len(groups) / len(words), abs=0.01)


def test_bits_spares_no_guess_that_the_boards_to_come_need(original):
    rules, answers = replace(SEQUENCE, guesses=6), "night crane fuzzy abbey"
    advice = after(original, rules, answers, "salet court", strategy=Strategy.BITS)
    assert advice.position.chance_of(advice.best.word)


def test_a_board_at_a_dead_end_still_needs_a_guess(original):
    rows = ["salet:00002/22221", "court:00002/00000"]
    advice = advise(original, Boards.parse(rows, 5, original.spelling, Rules.of(2)))
    assert advice.best.expected_guesses >= look_ahead(advice.open).expected_guesses + 0.9


def test_a_sequence_on_a_short_list_is_played_to_the_end():
    rules = replace(Rules.of(4, 12), in_sequence=True)
    player = Follower(lexicon_of(ILLS[:4]), Options())
    assert player.play(ILLS[3::-1], Boards.new(rules)).won_at == 4


@pytest.mark.parametrize(
    ("rules", "guesses"),
    [
        (Rules.of(2), "salet court pygmy"),
        (Rules.of(2), "salet court"),
        (Rules.of(4), "salet"),
        (SEQUENCE, "salet court"),
        (Rules.of(1), "salet court"),
    ],
    ids=["exact", "out of budget", "race", "sequence", "one board"],
)
def test_the_plan_after_any_guess_compares_with_the_best(original, rules, guesses):
    answers = " ".join(["night", "crane", "fuzzy", "abbey"][: rules.boards])
    advice = after(original, rules, answers, guesses)
    own, repeated, unlisted = (
        plan_after(advice.planned, word).expected_guesses
        for word in (advice.best.word, "salet", "qqqqq")
    )
    assert own == pytest.approx(advice.best.expected_guesses)
    assert min(repeated, unlisted) > own + 0.4
    assert unlisted == pytest.approx(repeated, abs=0.05)


def test_a_pools_rare_words_are_set_aside_but_never_ruled_out(nyt):
    rules = replace(GAMES["quordle"].rules, boards=2, guesses=10)
    advice = after(nyt, rules, "night crane", "salet court")
    joint = JointPosition(advice.planned)
    assert len(joint.words) == sum(p.likely for p in advice.open)
    assert len(joint.words) < sum(len(p.remaining) for p in advice.open)
    assert not advice.best.proven
    assert advice.best.win_chance < 1
    assert Follower(nyt, Options(), "salet").play(["wight", "aahed"], Boards.new(rules)).won


def test_given_rows_are_likely_words_that_solve_nothing():
    lexicon, rules = lexicon_of(ILLS[:6]), GAMES["quordle-rescue"].rules
    assert sorted(given_guesses(lexicon, rules, ILLS[:4], np.random.default_rng(0))) == ILLS[4:6]
    assert begun(lexicon, rules, ILLS[:4], np.random.default_rng(0)).guesses_left == 7


def test_a_games_answers_come_from_its_pool(nyt, original):
    def share_of_originals(name):
        words = sum(seeded_answers(nyt, 4, 100, 0, GAMES[name].rules.pool), ())
        return np.mean([original.index.get(word, np.inf) < len(original.answers) for word in words])

    assert share_of_originals("quordle") == 1
    assert share_of_originals("quordle-extreme") == pytest.approx(0.74, abs=0.06)
