import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.engine.advice import Strategy
from solver.engine.board import Board, Clue
from solver.engine.hard import breaches, legal_guesses

from .. import oracle
from ..helpers import advice_on, board, lexicon_of, word_lists


@pytest.mark.parametrize(
    ("row", "guess", "breach"),
    [
        ("cacti:22110", "caput", "it must use C 2 times"),
        ("alley:01100", "slows", "it must use L 2 times"),
        ("tarse:02001", "abbey", "letter 2 must be A"),
        pytest.param("tarse:02001", "pagle", None, id="a yellow may stay in its place"),
        pytest.param("tarse:02001", "taken", None, id="a grey letter may be played again"),
    ],
)
def test_rulings(nyt, row, guess, breach):
    assert next(breaches(board(row), guess), None) == breach
    assert legal_guesses(nyt.alphabet, board(row))[nyt.index[guess]] == (not breach)


@given(word_lists(), st.data(), st.sampled_from(Strategy))
def test_every_suggestion_of_every_strategy_is_legal(words, data, strategy):
    guesses = data.draw(st.lists(st.sampled_from(words[1:]), min_size=1, max_size=3))
    played = Board(tuple(Clue.against(guess, words[0]) for guess in guesses))
    legal = {w for w in words if oracle.legal(w, [(row.guess, row.digits) for row in played.clues])}
    lexicon = lexicon_of(words)
    advice = advice_on(lexicon, played, hard=True, strategy=strategy)
    assert {lexicon.words[guess] for guess in advice.position.guesses} == legal
    assert {word for word in words if not any(breaches(played, word))} == legal
    assert {advice.best.word, *(s.word for s in advice.ranking.suggestions)} <= legal
