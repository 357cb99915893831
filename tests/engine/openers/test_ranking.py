import random
from datetime import date

import pytest

from solver.engine.advice import Options, advise
from solver.engine.board import Board
from solver.engine.boards import Boards
from solver.engine.history import UsedWord
from solver.engine.openers.playing import plan_of
from solver.engine.openers.ranked import Ranked
from solver.engine.openers.ranking import OpenerRanking
from solver.engine.openers.screening import most_promising
from solver.engine.openers.sheet import branches, second_guess
from solver.engine.openers.table import Table
from solver.engine.position import Position, Vocabulary
from solver.engine.replay import Follower
from solver.engine.rules import Rules
from solver.engine.search import plans
from solver.engine.search.pause import carry_on
from solver.sentences.openers import comparison
from tests import oracle
from tests.engine.search.test_search import small_game
from tests.helpers import board, lexicon_of

FULL_BUDGET = plans.OPENING_BUDGET  # It is lowered once the tests start.


@pytest.fixture
def position(request):
    """An opening on a list that no other test has, so that nothing is stored for it."""
    rng = random.Random(request.node.name)
    return Position(lexicon_of({"".join(rng.choices("abcdefgh", k=5)) for _ in range(60)}), Board())


def afresh(position, **how):
    ranking = OpenerRanking([position])
    ranking.path.unlink(missing_ok=True)
    return ranking.search(**how)


@pytest.mark.parametrize("hard", [False, True], ids=["normal", "hard"])
def test_the_ranking_agrees_with_brute_force(hard):
    for seed in range(3):
        lexicon, weights, _ = small_game(seed, weighted=False)
        costs = oracle.costs(weights, lexicon.words, 4, hard)
        position = Position(lexicon, Board(max_guesses=4), hard)
        ranked = OpenerRanking([position], at_least=30).search()
        by_brute_force = sorted((lost > 0, total, word) for word, (lost, total) in costs.items())
        assert by_brute_force == [
            (plan.win_chance < 1, round(plan.expected_guesses * len(weights)), plan.word)
            for plan in ranked.openers
        ]


def test_it_is_the_same_on_any_number_of_threads(position):
    ranked = afresh(position)
    assert (ranked.searched, len(ranked.tried)) == (20, len(position.guesses))
    assert ranked == afresh(position, threads=3) == OpenerRanking([position]).stored()


def test_every_word_has_a_place_at_each_step_and_a_stopped_search_is_taken_up_again(position):
    ranking = OpenerRanking([position])
    for _ in range(4):
        table = Table([position], 1, ranking.stored() or Ranked())
        places = table.places(0, 1000)
        assert sorted(place.opener for place in places) == sorted(position.lexicon.words)
        assert all(table.place_of(place.opener) == place for place in places)
        next(ranking.steps(carry_on))
    assert not ranking.stored().finished
    assert ranking.search() == afresh(position)


@pytest.mark.parametrize("damage", [b"", b'{"openers": [{"wo', b"[]", b'{"openers": [3]}'])
def test_a_damaged_file_is_searched_again(position, damage):
    ranking = OpenerRanking([position])
    ranked = ranking.search()
    ranking.path.write_bytes(damage)
    assert ranking.stored() is None
    assert ranking.search() == ranked


def test_a_ranking_that_cannot_be_written_is_not_searched_again(position):
    OpenerRanking([position]).path.mkdir()
    ranked = OpenerRanking([position]).search()
    assert OpenerRanking([position]).stored() == ranked


def in_march(word):
    """Return a way to rank each day, on a list of its own whose answers run to the 20th."""
    words = [word, "frill", "grill", "krill"]
    used = tuple(UsedWord(date(2026, 3, day), words[day % 3], True) for day in range(1, 21))
    lexicon = lexicon_of(words, history=used)

    def ranking(day, hard=False):
        return OpenerRanking([Position(lexicon, Board(), hard, date(2026, 3, day))])

    for path in lexicon.file.path.parent.glob(f"{lexicon.file.digest}.openers-*"):
        path.unlink()
    return ranking


def test_the_previous_days_ranking_stands_in_for_its_own_mode_only():
    ranking = in_march("drill")
    ranking(1).search()
    assert ranking(2).earlier() is None
    ranked = ranking(3).search()
    assert (ranking(4).stored(), ranking(4).earlier()) == (None, (date(2026, 3, 3), ranked))
    assert ranking(2).earlier() is ranking(4, hard=True).earlier() is None


def test_a_day_with_no_new_past_answer_is_not_ranked_again():
    ranking = in_march("trill")
    assert ranking(21).search() == ranking(22).stored() == ranking(31).stored()


def test_rankings_that_are_left_unfinished_neither_pile_up_nor_push_out_todays():
    ranking = in_march("brill")
    todays = ranking(21).search()
    for day in range(2, 21):
        next(ranking(day).steps(carry_on))
    path = ranking(21).path
    assert len([*path.parent.glob(f"{path.name.split('.')[0]}.openers-*")]) <= 12
    assert ranking(21).stored() == todays


def test_todays_figure_is_not_set_beside_an_earlier_days():
    ranking = in_march("prill")
    then, now = ranking(2).search(), ranking(3).positions
    table = Table(now, 1, then, made_for=date(2026, 3, 2))
    assert comparison(plan_of(now, "fudge"), table).endswith("guesses on average.")
    assert comparison(then.openers[0], table).endswith("It is the best start found.")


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


def test_a_sheet_has_every_pattern_of_a_word_that_is_not_on_the_list(position):
    lexicon, found = position.lexicon, branches(position, "abzcd")
    patterns = [oracle.digits("abzcd", word) for word in lexicon.words]
    sizes = sorted(map(patterns.count, set(patterns)), reverse=True)
    assert [branch.words_left for branch in found] == sizes
    for branch in found:
        assert branch.chance == pytest.approx(patterns.count(branch.clue.digits) / len(patterns))
        after = Position(lexicon, board(str(branch.clue)))
        assert second_guess(position, branch.clue) == plans.best_plan(after).word


@pytest.mark.parametrize("size", [2, 3])
def test_a_set_costs_what_its_games_take(position, size):
    lexicon, total = position.lexicon, 0
    best = OpenerRanking([position], size).search().openers[0]
    follower = Follower(lexicon, Options())
    for answer in lexicon.words:
        game = Boards.new()
        for word in best.word.split():
            game = game if game.won else game.played(word, [answer])
        total += follower.play([answer], game).won_at
    assert best.expected_guesses == pytest.approx(total / len(lexicon.words))


@pytest.mark.parametrize("size", [2, 3])
def test_the_search_for_sets_loses_nothing_by_being_dropped_after_each_step(position, size):
    whole = OpenerRanking([position], size)
    whole.path.unlink(missing_ok=True)
    steps = len([*whole.steps(carry_on)])
    ranked = whole.stored()
    whole.path.unlink()
    for _ in range(steps):
        next(OpenerRanking([position], size).steps(carry_on))
    assert ranked.finished
    assert whole.stored() == ranked


@pytest.mark.parametrize("in_sequence", [False, True])
def test_a_set_on_several_boards_counts_its_misses(in_sequence):
    lexicon = lexicon_of(["drill", "frill", "grill", "krill"], ["fudge", "zzzzz"])
    positions = advise(lexicon, Boards.new(Rules(2, 7, in_sequence=in_sequence))).planned
    assert plan_of(positions, "zzzzz fudge").expected_guesses == pytest.approx(4)
