from dataclasses import replace
from datetime import date, timedelta

import pytest

from solver.data import shipped
from solver.engine.chances import ChanceModel
from solver.engine.content import ListContent, Weighing
from solver.engine.history import UsedWord

from ..helpers import advice_on, board, lexicon_of


def opening_chances(lexicon):
    return {
        word.word: word.chance for word in advice_on(lexicon, board()).position.words(slice(None))
    }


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
    assert advice_on(lexicon, board()).position.ranks(rare=True).tolist() == [1, 2]


def with_history(*answers):
    content = shipped.content("nyt")
    return ChanceModel(replace(content, history=(*content.history, *answers)))


def chances_on(model, day):
    weights = model.on(day).weights
    return dict(zip(model.index, weights / weights.sum(), strict=True))


def days_of(words, start=date(2026, 2, 2)):
    return [UsedWord(start + timedelta(n), word) for n, word in enumerate(words)]


USED = shipped.read("past-answers")
LATER = date(2026, 9, 1)


def test_used_words_share_the_chance_of_a_repeat_and_none_is_impossible():
    model = with_history()
    chances = chances_on(model, LATER)
    assert min(chances.values()) > 0
    assert sum(chances[word] for word in USED) == pytest.approx(0.11, abs=0.005)
    assert sum(chances_on(model, date(2026, 1, 1))[word] for word in USED[:9]) < 0.001


@pytest.mark.parametrize(
    ("word", "alike"), [("prawn", "grill"), ("gizmo", "aspic"), ("zoeal", "aalii")]
)
def test_using_a_word_lowers_its_chance_from_the_next_day(word, alike):
    used, unused = (with_history(UsedWord(LATER, answer)) for answer in (word, alike))
    assert chances_on(used, LATER) == chances_on(with_history(), LATER)
    tomorrow = LATER + timedelta(1)
    assert 0 < chances_on(used, tomorrow)[word] < 0.6 * chances_on(unused, tomorrow)[word]


def test_a_repeat_is_likelier_from_the_first_year():
    model = with_history(UsedWord(date(2021, 6, 19), "cigar"), UsedWord(date(2024, 1, 1), "mural"))
    chances = chances_on(model, LATER)
    assert chances["cigar"] > chances["aback"] > chances["mural"]


def test_the_shares_follow_the_editor():
    outside = sorted(shipped.tiers().likely - shipped.tiers().original - set(USED))

    def share(words, history):
        chances = chances_on(with_history(*history), LATER)
        return sum(chances[word] for word in words)

    assert share(outside[200:], days_of(outside[:200])) > 3 * share(outside[200:], [])
    assert share(USED[200:], days_of(USED[:200])) > 3 * share(USED[200:], [])


def test_past_answers_count_on_any_list():
    lexicon = lexicon_of(
        ["about", "other", "which"], history=(UsedWord(date(2026, 1, 1), "about"),)
    )
    words = advice_on(lexicon, board(), day=LATER).position.words(slice(None))
    assert [(word.word, word.used) for word in words] == [
        ("other", False),
        ("which", False),
        ("about", True),
    ]


def softened(counts, uncounted):
    words = frozenset([*counts, *uncounted])
    chances = ChanceModel(ListContent(words, counts=counts, weighing=Weighing.SOFTENED)).on(None)
    return chances.weights / chances.weights.sum(), chances.rare


def test_softened_counts_go_by_a_power():
    weights, rare = softened({"aaaa": 1000, "bbbb": 1}, [])
    assert (weights[0] / weights[1], rare.any()) == (pytest.approx(1000**0.35), False)


def test_with_softened_counts_the_words_with_none_are_rare_however_many():
    weights, rare = softened({"aaaa": 9, "bbbb": 8}, [letter * 4 for letter in "cdefghij"])
    assert rare.tolist() == [False] * 2 + [True] * 8
    assert weights[rare].sum() == pytest.approx(0.05)
