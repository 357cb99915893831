import doctest

import numpy as np
import pytest
from hypothesis import given

from solver.engine import patterns
from solver.engine.board import Clue
from solver.engine.patterns import to_colours, to_pattern

from .. import oracle
from ..helpers import lexicon_of, word_lists


@pytest.mark.parametrize(
    ("guess", "answer", "digits"),
    [
        ("geese", "those", "00022"),
        ("llama", "hello", "11000"),
        ("error", "elder", "20002"),
        ("limit", "input", "01002"),
        ("limit", "unfit", "00022"),
        ("speed", "abide", "00101"),
        ("lolly", "dolly", "02222"),
    ],
)
def test_repeated_letters(guess, answer, digits):
    assert Clue.against(guess, answer).digits == digits == oracle.digits(guess, answer)


def test_the_examples_beside_the_rule_hold():
    results = doctest.testmod(patterns)
    assert results.attempted
    assert not results.failed


def test_a_pattern_is_its_digits_in_base_three():
    assert to_pattern((0, 0, 1, 2, 2)) == 17
    assert to_colours(17, 5) == (0, 0, 1, 2, 2)


@given(word_lists())
def test_the_matrix_and_both_scorers_follow_the_rule(words):
    lexicon = lexicon_of(words[: len(words) // 2], words)
    answers = lexicon.words[: len(lexicon.answers)]
    for column, guess in enumerate(lexicon.words):
        expected = [int(oracle.digits(guess, answer), 3) for answer in answers]
        assert lexicon.matrix[:, column].tolist() == expected
        assert lexicon.alphabet.patterns(guess, lexicon.answers).tolist() == expected
        assert [Clue.against(guess, answer).pattern for answer in answers] == expected


def test_the_real_matrix_follows_the_rule(nyt):
    for answer, guess in np.random.default_rng(0).integers(len(nyt.words), size=(5000, 2)):
        assert nyt.matrix[answer, guess] == int(
            oracle.digits(nyt.words[guess], nyt.words[answer]), 3
        )


def test_patterns_take_one_byte_up_to_five_letters():
    assert lexicon_of(["abcde"]).matrix.dtype == np.uint8
    assert lexicon_of(["abcdef"]).matrix.dtype == np.uint16
