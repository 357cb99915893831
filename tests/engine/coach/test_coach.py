from datetime import date
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.engine.advice import Options, advise
from solver.engine.board import Board, Row
from solver.engine.coach.explain import explain, letter_chances
from solver.engine.coach.hints import find_hints
from solver.engine.coach.repair import can_happen
from solver.engine.coach.review import review
from solver.engine.replay import Player
from tests import oracle
from tests.helpers import board, lexicon_of, word_lists

TRAP = ["drill", "frill", "grill", "krill", "prill"]


def played(answer, *guesses):
    return Board(tuple(Row.against(guess, answer) for guess in guesses))


@pytest.mark.parametrize("guess", ["abcd", "aabc", "abab", "aaab", "aaaa"])
def test_a_pattern_can_happen_exactly_if_some_string_gives_it(guess):
    given = {oracle.digits(guess, "".join(answer)) for answer in product("abcdz", repeat=4)}
    rows = [Row(guess, colours) for colours in product(range(3), repeat=4)]
    assert {row.digits for row in rows if can_happen(row)} == given


def test_doubts_are_raised_only_when_just_rare_words_fit(nyt):
    assert advise(nyt, board("seedy:12220")).doubts
    assert advise(nyt, board("geese:00022")).doubts == []


def test_a_guess_explained():
    position = advise(lexicon_of(TRAP), board()).position
    splitter, hopeful = explain(position, "fudge"), explain(position, "drill")
    assert splitter.bits == pytest.approx(oracle.bits("fudge", dict.fromkeys(TRAP, 1)))
    assert (splitter.chance_to_win, splitter.most_left) == (0, 2)
    assert splitter.expected_left == pytest.approx(7 / 5)
    assert (hopeful.chance_to_win, hopeful.expected_left) == pytest.approx((0.2, 16 / 5))


def test_letter_chances():
    lexicon = lexicon_of(["abba", "baba"], counts={"abba": 3, "baba": 1})
    by_place, anywhere = letter_chances(advise(lexicon, board()).position)
    assert by_place.ravel().tolist() == pytest.approx([0.75, 0.25, 0, 1, 0.25, 0.75, 1, 0])
    assert anywhere.tolist() == pytest.approx([1, 1])


def test_hints_tell_something_new_and_stop_short_of_the_likeliest_word(nyt):
    hints = find_hints(advise(nyt, board("geese:00022")))
    assert hints.letter not in "ges"
    assert hints.likely_place <= 3
    last = find_hints(advise(nyt, board("rigor:02222")))
    assert (last.letter, last.likely_letter, last.likely_place, last.guess) == ("v", "v", 1, "")


@given(word_lists(), st.data())
def test_over_all_answers_luck_averages_the_middle(words, data):
    counts = {word: data.draw(st.integers(1, 50)) for word in words}
    position = advise(lexicon_of(words, counts=counts), board()).position
    explanation = explain(position, words[0])
    lucks = [
        w.chance * explanation.luck(Row.against(words[0], w.word))
        for w in position.words(slice(None))
    ]
    assert sum(lucks) == pytest.approx(50)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("answer", ["gizmo", "watch", "cigar"])
def test_the_best_play_always_gets_full_skill(nyt, answer, hard):
    options = Options(hard, day=date(2026, 8, 1), unused=answer)
    game = Player(nyt, options, "tarse").play(answer, options.day)
    result = review(nyt, game, options, "tarse")
    assert [(turn.skill, turn.better) for turn in result.turns] == [(100, None)] * len(game.rows)
    assert result.solver == game


def test_a_worse_guess_loses_a_point_for_each_hundredth_of_a_guess():
    lexicon = lexicon_of(TRAP, ["fudge"])
    first, second = review(
        lexicon, played("frill", "drill", "frill"), Options(unused="frill"), "fudge"
    ).turns
    # FUDGE takes 11 guesses over the five words; DRILL, and then the best, takes 14.
    assert (first.skill, first.better.word, first.before, first.left) == (40, "fudge", 5, 4)
    assert (first.luck, second.luck) == pytest.approx((40, 87.5))


def test_the_reviewed_answer_never_counts_as_used(nyt):
    def used(**more):
        options = Options(day=date(2026, 8, 1), **more)
        return advise(nyt, board("cigar:22222"), options).position.words(slice(1))[0].used

    assert (used(), used(unused="cigar")) == (True, False)
