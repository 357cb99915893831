from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.engine.analysis.hints import Ask, Hints
from solver.engine.analysis.known import Known
from solver.engine.board import Board, Clue
from tests.helpers import advice_on, board, lexicon_of, word_lists

STRINGS = ["".join(letters) for letters in product("abcd", repeat=4)]
HOLDS = {
    Ask.VOWELS: lambda word, count: sum(letter in "ae" for letter in word) == count,
    Ask.REPEAT: lambda word, repeats: (max(Counter(word).values()) > 1) == repeats,
    Ask.LETTER: lambda word, letter: letter in word,
    Ask.FIRST: lambda word, letter: word[0] == letter,
}


@given(st.lists(st.sampled_from(STRINGS), min_size=2, max_size=3))
def test_a_string_keeps_to_the_clues_exactly_if_it_gives_the_colours(words):
    rows = tuple(Clue.against(guess, words[0]) for guess in words[1:])
    clues = Known(Board(rows))
    for text in STRINGS:
        assert (not clues.misfit(text)) == all(Clue.against(row.guess, text) == row for row in rows)


@given(word_lists(), st.data())
def test_a_hint_is_true_as_often_as_it_says(words, data):
    lexicon = lexicon_of(words, counts={word: data.draw(st.integers(1, 50)) for word in words})
    position = advice_on(lexicon, Board((Clue.against("z" + words[0][1:], words[1]),))).position
    for hint in Hints(position, list(Ask)).given:
        true_of = [w for w in position.words(slice(None)) if HOLDS[hint.ask](w.word, hint.value)]
        assert hint.chance == pytest.approx(sum(word.chance for word in true_of))


@pytest.mark.parametrize(
    ("rows", "offered"),
    [
        ("geese:00022", "vowels repeat letter first guess"),
        ("tight:20000", "vowels repeat letter guess"),
        ("geese:01102", "vowels letter first guess"),
        ("least:11111", "first guess"),
        ("adieu:00000 mooch:02000", "repeat letter first guess"),
    ],
)
def test_a_hint_that_the_colours_already_give_is_not_offered(original, rows, offered):
    position = advice_on(original, board(*rows.split())).position
    assert Hints(position, []).offered == offered.split()
