import pytest

from solver import shipped
from solver.engine.advice import advise

from ..helpers import board, lexicon_of


def opening_chances(lexicon):
    return {word.word: word.chance for word in advise(lexicon, board()).position.words(slice(None))}


def test_the_shipped_lists_have_their_sizes(nyt, original, dictionary):
    assert nyt.matrix.shape == (14_855, 14_855)
    assert original.matrix.shape == (2_315, 2_315 + 10_657)
    assert dictionary.matrix.shape == (6_476, 6_476)
    assert len(set(opening_chances(original).values())) == 1


def test_nyt_weighs_every_word_and_excludes_none(nyt):
    chances, tiers = opening_chances(nyt), shipped.tiers()
    assert min(chances.values()) > 0
    assert sum(chances[word] for word in tiers.original) == pytest.approx(0.87)
    assert sum(chances[word] for word in tiers.likely - tiers.original) == pytest.approx(0.12)


def test_plurals_and_past_tenses_come_last(nyt):
    chances = opening_chances(nyt)
    assert chances["those"] > chances["gizmo"] > chances["kefir"] > chances["aalii"]
    assert chances["aalii"] > max(chances["needs"], chances["aahed"])


def test_weighing_by_count_keeps_a_word_that_has_none():
    lexicon = lexicon_of(["about", "other", "zoeal"], counts={"about": 996, "other": 2})
    assert list(opening_chances(lexicon).values()) == pytest.approx([996 / 999, 2 / 999, 1 / 999])
    assert advise(lexicon, board()).position.places(rare=True).tolist() == [1, 2]
