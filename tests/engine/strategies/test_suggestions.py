import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.engine.board import Board, Clue
from solver.engine.strategies.bits import WORK_LIMIT
from solver.engine.strategies.suggestions import position_bits
from tests import oracle
from tests.helpers import advice_on, board, lexicon_of, word_lists


def chances(advice):
    return {word.word: word.chance for word in advice.position.words(slice(None))}


@given(word_lists(most=60), st.data())
def test_bits_agree_with_the_formula(words, data):
    counts = {word: data.draw(st.integers(1, 10**9)) for word in words[1:]}
    lexicon = lexicon_of(counts, words, counts)
    bits = position_bits(advice_on(lexicon, board()).position, lexicon.guesses)
    assert bits == pytest.approx([oracle.bits(guess, counts) for guess in lexicon.words], abs=1e-10)


@pytest.mark.parametrize("row", ["error:20002", "llama:11000"], ids=["few words", "many words"])
def test_bits_on_the_real_list(nyt, row):
    advice = advice_on(nyt, board(row))
    bits = position_bits(advice.position, nyt.guesses)
    sample = [*range(0, len(bits), 97), len(bits) - 1]
    expected = [oracle.bits(nyt.words[guess], chances(advice)) for guess in sample]
    assert bits[sample] == pytest.approx(expected, abs=1e-10)
    assert [s.bits for s in advice.ranking.suggestions] == pytest.approx(np.sort(bits)[:-11:-1])


def test_the_dictionary_opens_with_tares(dictionary):
    ranking = advice_on(dictionary, board()).ranking
    assert (ranking.suggestions[0].word, round(ranking.suggestions[0].bits, 2)) == ("tares", 6.23)


def test_openings_are_scored_in_full(nyt):
    assert nyt.matrix.size > WORK_LIMIT
    assert advice_on(nyt, board()).ranking.shortlist is None


def test_past_the_work_limit_a_shortlist_gets_exact_bits(nyt):
    advice = advice_on(nyt, board("fuzzy:00000"))
    assert advice.ranking.shortlist == WORK_LIMIT // len(advice.position.remaining)
    top = advice.ranking.suggestions[0]
    assert top.bits == pytest.approx(position_bits(advice.position, nyt.guesses).max())


def test_one_free_letter_calls_for_a_word_that_cannot_win(nyt):
    trap = ["drill", "frill", "grill", "krill", "prill"]
    top = advice_on(lexicon_of(trap, nyt.words), board()).ranking.suggestions[0]
    assert not top.possible
    assert len({oracle.digits(top.word, answer) for answer in trap}) == 4


def test_among_equal_bits_the_likeliest_winner_leads():
    lexicon = lexicon_of(["fight", "might"], ["after"], {"fight": 1, "might": 3, "after": 99})
    suggestions = advice_on(lexicon, board()).ranking.suggestions
    assert [s.word for s in suggestions] == ["might", "fight", "after"]


def test_the_last_word_is_the_only_suggestion(nyt):
    suggestions = advice_on(nyt, board("rigor:02222")).ranking.suggestions
    assert [(s.word, s.bits, s.possible) for s in suggestions] == [("vigor", 0, True)]


def test_a_finished_game_gets_no_suggestions(nyt):
    assert advice_on(nyt, board("those:22222")).ranking.suggestions == ()
    assert advice_on(nyt, board(*["fuzzy:00000"] * 6)).best is None


def test_skipping_rare_words_in_a_first_pass_never_changes_the_leaders(nyt):
    compared = 0
    for guess, answer in np.random.default_rng(0).choice(nyt.words, (40, 2)):
        advice = advice_on(nyt, Board((Clue.against(guess, answer),)))
        if advice.ranking.shortlist:
            continue
        compared += 1
        bits = np.sort(position_bits(advice.position, nyt.guesses))[::-1]
        shown = [suggestion.bits for suggestion in advice.ranking.suggestions]
        assert shown == pytest.approx(bits[: len(shown)], abs=1e-9)
    assert compared > 30
