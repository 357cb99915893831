import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.engine.board import Board, Clue

from .. import oracle
from ..helpers import advice_on, board, lexicon_of, word_lists


def remaining(lexicon, board):
    return [word.word for word in advice_on(lexicon, board).position.words(slice(None))]


@pytest.mark.parametrize(
    ("rows", "count", "kept"),
    [
        pytest.param(["geese:00022"], 113, "those", id="a green uses up the only copy"),
        pytest.param(["llama:11000"], 156, "hello", id="two yellows of one letter"),
        pytest.param(["error:20002"], 24, "elder", id="greens come before yellows"),
        pytest.param(["limit:01002"], 80, "input", id="a grey copy"),
        pytest.param(
            ["slate:01000", "broil:00101", "lolly:02222"], 9, "dolly", id="grey and green"
        ),
        pytest.param(["hippo:02002"], 49, "gizmo", id="an answer outside the original list"),
        pytest.param(["seedy:12220"], 7, "needs", id="a plural"),
    ],
)
def test_boards_that_trip_solvers(nyt, rows, count, kept):
    words = remaining(nyt, board(*rows))
    assert len(words) == count
    assert kept in words


def test_a_grey_copy_rules_out_its_own_place(nyt):
    assert "unfit" not in remaining(nyt, board("limit:01002"))


@given(word_lists(), st.data())
def test_filtering_agrees_with_the_rule(words, data):
    listed = words[1:]  # the first word is played, but is not on the list
    answer = data.draw(st.sampled_from(words))
    guesses = data.draw(st.lists(st.sampled_from(words), max_size=4))
    rows = [Clue.against(guess, answer) for guess in guesses]
    position = advice_on(lexicon_of(listed), Board(tuple(rows))).position
    assert {word.word for word in position.words(slice(None))} == set(oracle.fitting(listed, rows))
    assert position.left_by_row == [
        len(oracle.fitting(listed, rows[: n + 1])) for n in range(len(rows))
    ]


def test_the_dead_row_is_where_the_words_ran_out(nyt):
    assert advice_on(nyt, board("rigor:12222")).position.dead_row == 1
    assert advice_on(nyt, board("slate:00000", "salty:10000", "crony:00000")).position.dead_row == 2
    assert advice_on(nyt, board("slate:00000")).position.dead_row is None


def test_a_new_row_starts_green_only_where_that_letter_was_green():
    assert board("geese:00022", "about:00210").starting_clue("close").digits == "00222"
    assert board("geese:00022").starting_clue("essay").digits == "00000"
