import pytest

from solver.engine.advice import Options, Strategy
from solver.engine.board import Board
from solver.engine.boards import Boards
from solver.engine.position import Position
from solver.engine.replay import Follower, Scorecard, seeded_answers
from solver.engine.rules import Rules
from solver.engine.search.plans import best_plan
from solver.engine.types import InputError
from tests import oracle
from tests.helpers import alone, lexicon_of

ILLS = [letter + "ill" for letter in "bdfghkmprstw"]


def test_seeded_answers_are_likely_and_differ_within_a_game(nyt):
    games = seeded_answers(nyt, 8, 200, seed=1)
    assert games == seeded_answers(nyt, 8, 200, seed=1) != seeded_answers(nyt, 8, 200, seed=2)
    assert {len(set(answers)) for answers in games} == {8}
    assert all(map(Position(nyt, Board()).is_familiar, sum(games, ())))


def test_a_list_may_be_too_short_for_the_boards():
    with pytest.raises(InputError, match="at least 4 likely answers"):
        seeded_answers(lexicon_of(ILLS[:3]), 4, 1, seed=1)


@pytest.mark.parametrize("strategy", [Strategy.BEST, Strategy.BITS])
@pytest.mark.parametrize("boards", [2, 4, 8])
def test_games_are_played_to_a_win(original, boards, strategy):
    player = Follower(original, Options(strategy=strategy), "salet")
    answers = seeded_answers(original, boards, 3, seed=1)
    record = Scorecard.of(player.play(words, Boards.new(Rules.of(boards))) for words in answers)
    assert (record.games, record.lost, max(record.distribution)) == (3, 0, boards + 5)
    assert boards < record.mean < boards + 4


def test_words_that_are_never_suggested_are_still_tried():
    player = Follower(lexicon_of(ILLS[:3], blocked=frozenset(ILLS[:3])), Options())
    assert player.play(ILLS[1:3], Boards.new(Rules.of(2))).won


@pytest.mark.parametrize("most", [1, 2, 5, 9, 15])
def test_one_board_may_have_any_number_of_guesses(most):
    """Each guess rules out only itself, so the words are found one a turn."""
    lexicon, start = lexicon_of(ILLS), Board(max_guesses=most)
    player = Follower(lexicon, Options())
    record = Scorecard.of(player.play([word], alone(start)) for word in ILLS)
    assert record.lost == max(len(ILLS) - most, 0)
    assert record.total_guesses == sum(min(turn, most + 1) for turn in range(1, len(ILLS) + 1))
    assert best_plan(Position(lexicon, start)).expected_guesses == pytest.approx(record.mean)


@pytest.mark.parametrize("hard", [False, True], ids=["normal", "hard"])
def test_the_search_of_one_board_agrees_with_brute_force_past_six_guesses(hard):
    lexicon = lexicon_of(ILLS[:8], ["bdzz", "fgzz"])
    lost, cost = min(oracle.costs(dict.fromkeys(ILLS[:8], 1), lexicon.words, 15, hard).values())
    plan = best_plan(Position(lexicon, Board(max_guesses=15), hard))
    assert (lost, plan.win_chance, plan.expected_guesses, plan.proven) == (0, 1, cost / 8, True)
