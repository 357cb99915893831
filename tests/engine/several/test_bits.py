import pytest

from solver.engine.several import bits
from solver.engine.several.bits import rank_by_summed_bits
from tests import oracle

from .games import positions_after, small_game


def test_bits_are_summed_over_the_boards():
    for seed in range(10):
        positions, weights = small_game(seed, weighted=True)
        words = positions[0].lexicon.words
        boards = [{words[n]: weights[words[n]] for n in p.remaining} for p in positions]
        for suggestion in rank_by_summed_bits(positions).suggestions:
            expected = sum(oracle.bits(suggestion.word, board) for board in boards)
            assert suggestion.bits == pytest.approx(expected)


@pytest.mark.parametrize("work_limit", [bits.WORK_LIMIT, 1000])
def test_a_boards_last_word_leads_even_a_shortlist(original, monkeypatch, work_limit):
    monkeypatch.setattr(bits, "WORK_LIMIT", work_limit)
    ranking = rank_by_summed_bits(positions_after(original, ["buddy", "sleet"], ["salet", "sweet"]))
    first, second = ranking.suggestions[:2]
    assert (first.word, first.chance, first.bits < second.bits) == ("sleet", 1, True)
    assert (ranking.shortlist is not None) == (work_limit == 1000)


def test_with_no_guess_to_spare_the_likeliest_word_leads(original):
    positions = positions_after(original, ["buddy", "stale"], ["salet"], most=3)
    assert rank_by_summed_bits(positions).suggestions[0].chance == pytest.approx(1 / 3)


def test_a_boards_last_likely_word_leads_though_rare_ones_fit(nyt):
    positions = positions_after(nyt, ["slack", "buddy"], ["tarse", "planc"])
    assert positions[0].likely == 1 < len(positions[0].remaining)
    assert rank_by_summed_bits(positions).suggestions[0].word == "slack"
