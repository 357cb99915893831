import numpy as np
import pytest

from solver.engine.several.deals import sample_deals
from tests.helpers import lexicon_of, made_up_words

from .games import positions_after


def test_a_sample_never_repeats_an_answer_even_with_no_word_to_spare():
    words = made_up_words(8, 5)
    deals = sample_deals(positions_after(lexicon_of(words), words, []), 50, 0)
    assert (np.sort(deals) == np.arange(8)).all()


def test_a_sample_gives_each_word_its_share():
    counts = {"drill": 12, "frill": 5, "grill": 3}
    position = positions_after(lexicon_of(counts, counts=counts), ["drill"], [])[0]
    drawn = np.bincount(sample_deals([position], 200, 0)[:, 0])
    assert drawn[position.remaining] == pytest.approx(200 * position.chances, abs=1)
