from dataclasses import astuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.engine.analysis.explain import explain, letter_chances
from solver.engine.analysis.rating import Split
from solver.engine.board import Clue
from tests import oracle
from tests.helpers import advice_on, board, lexicon_of, word_lists

TRAP = ["drill", "frill", "grill", "krill", "prill"]


def test_a_guess_explained():
    position = advice_on(lexicon_of(TRAP), board()).position
    splitter, hopeful = explain(position, "fudge"), explain(position, "drill")
    assert splitter.bits == pytest.approx(oracle.bits("fudge", dict.fromkeys(TRAP, 1)))
    assert (splitter.chance_to_win, hopeful.chance_to_win) == pytest.approx((0, 0.2))
    assert astuple(Split.of(position, "fudge")) == pytest.approx((7 / 5, 2))
    assert astuple(Split.of(position, "drill")) == pytest.approx((4, 4))


def test_letter_chances():
    lexicon = lexicon_of(["abba", "baba"], counts={"abba": 3, "baba": 1})
    by_place, anywhere = letter_chances(advice_on(lexicon, board()).position)
    assert by_place.ravel().tolist() == pytest.approx([0.75, 0.25, 0, 1, 0.25, 0.75, 1, 0])
    assert anywhere.tolist() == pytest.approx([1, 1])


@given(word_lists(), st.data())
def test_over_all_answers_luck_averages_the_middle(words, data):
    counts = {word: data.draw(st.integers(1, 50)) for word in words}
    position = advice_on(lexicon_of(words, counts=counts), board()).position
    explanation = explain(position, words[0])
    lucks = [
        w.chance * explanation.luck(Clue.against(words[0], w.word))
        for w in position.words(slice(None))
    ]
    assert sum(lucks) == pytest.approx(50)
