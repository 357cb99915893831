from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.engine.analysis.repair import can_happen, find_doubts, find_fixes
from solver.engine.board import Board, Clue
from tests import oracle
from tests.helpers import advice_on, board, lexicon_of, word_lists


def test_a_pattern_that_no_word_gives_is_mended_at_its_odd_tile(nyt):
    fix = find_fixes(advice_on(nyt, board("rigor:12222")).position)[0]
    assert (fix.row, fix.tile, fix.colour, fix.likeliest) == (1, 1, 0, "vigor")


@given(word_lists(), st.data())
def test_fixes_are_every_one_tile_change_that_brings_words_back(words, data):
    places = range(len(words[0]))
    guesses = data.draw(st.lists(st.sampled_from(words), min_size=1, max_size=3))
    rows = [Clue.against(guess, words[0]) for guess in guesses]
    rows[0] = rows[0].recoloured(data.draw(st.sampled_from(places)), data.draw(st.integers(0, 2)))
    expected = {
        (n + 1, place + 1, colour): len(back)
        for n, row in enumerate(rows)
        for place in places
        for colour in range(3)
        if (
            back := oracle.fitting(
                words, [*rows[:n], row.recoloured(place, colour), *rows[n + 1 :]]
            )
        )
    }
    fixes = find_fixes(advice_on(lexicon_of(words), Board(tuple(rows))).position)
    found = {(fix.row, fix.tile, fix.colour): fix.remaining for fix in fixes}
    assert found == ({} if oracle.fitting(words, rows) else expected)
    assert list(found.values()) == sorted(found.values(), reverse=True)


@pytest.mark.parametrize("guess", ["abcd", "aabc", "abab", "aaab", "aaaa"])
def test_a_pattern_can_happen_exactly_if_some_string_gives_it(guess):
    given = {oracle.digits(guess, "".join(answer)) for answer in product("abcdz", repeat=4)}
    rows = [Clue(guess, colours) for colours in product(range(3), repeat=4)]
    assert {row.digits for row in rows if can_happen(row)} == given


def test_doubts_are_raised_only_when_just_rare_words_fit(nyt):
    assert find_doubts(advice_on(nyt, board("seedy:12220")).position)
    assert find_doubts(advice_on(nyt, board("geese:00022")).position) == []
