from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.data.shipped import ON_DEMAND
from solver.engine.board import Board
from solver.engine.find.matches import find, neighbours
from solver.engine.find.query import Query
from solver.engine.position import Position
from solver.engine.spelling import AS_WRITTEN
from solver.engine.types import InputError

from ..helpers import lexicon_of

EVERY_WORD = ["".join(letters) for letters in product("abcz", repeat=4)]


def read(pattern="", within="", without="", not_at="", spelling=AS_WRITTEN):
    return Query.read(5, spelling, pattern=pattern, within=within, without=without, not_at=not_at)


def fits(word, query):
    return (
        all(
            c == p or (p == "_" and c not in query.without)
            for c, p in zip(word, query.pattern, strict=True)
        )
        and all(word.count(c) >= query.within.count(c) for c in query.within)
        and all(c in word and word[place] != c for c, place in query.not_at)
    )


@pytest.fixture(scope="module")
def start():
    return Position(lexicon_of(EVERY_WORD[::2], EVERY_WORD[1::2]), Board())


@given(
    st.builds(
        Query,
        st.text("abc___", min_size=4, max_size=4).map(lambda text: text.replace("c", "_")),
        st.text("abc", max_size=3),
        st.text("abc", max_size=1),
        st.lists(st.tuples(st.sampled_from("abc"), st.integers(0, 3)), max_size=5).map(tuple),
    )
)
def test_the_words_are_those_that_fit_and_with_none_possible_the_reason_is_named(start, query):
    if expected := [word for word in EVERY_WORD if fits(word, query)]:
        found = find(start, query)
        words = [match.word for match in found.answers()] + found.extra_words(slice(None))
        assert sorted(words) == expected
    else:
        with pytest.raises(InputError):
            find(start, query)


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        (Query("____", "a", "a"), "A cannot be both in the word and ruled out."),
        (Query("a___", "aa", "a"), "needs A 2 times"),
        (Query("a___", not_at=(("a", 0),)), "A cannot be both in place 1 and not there."),
        (Query("aaa_", "bc"), "5 letters in all, and these words have 4."),
        (Query("aaa_", not_at=(("b", 3),)), "B is in the word, but there is no place left"),
        (Query("aa__", not_at=(("b", 3), ("c", 3))), "too few places left for B and C: only 1."),
    ],
)
def test_each_kind_of_contradiction(start, query, reason):
    with pytest.raises(InputError, match=reason):
        find(start, query)


@pytest.mark.parametrize(
    "typed", ["___ne", "???NE", "...ne", "…ne", ". . . ne ", "—-ne", "＿？．ｎｅ"]
)
def test_open_places_as_keyboards_write_them(typed):
    assert read(typed) == Query("___ne")


def test_the_lists_spelling_applies():
    spanish, german = ON_DEMAND["es"].spelling, ON_DEMAND["de"].spelling
    query = read("__n\u0303Ó_", "É, s", "Ú", "Ñ1 é5", spanish)
    assert query == Query("__ño_", "es", "u", (("ñ", 0), ("e", 4)))
    assert read("HÖ__", spelling=german).pattern == "hoe__"


@pytest.mark.parametrize(
    ("parts", "reason"),
    [
        ({"pattern": "_ra_"}, "has 4"),
        ({"pattern": "cr*ne"}, "is not a letter"),
        ({"within": "c1"}, "letters only"),
        ({"not_at": "c"}, "as in c1,e4"),
        ({"not_at": "c6"}, "no place 6"),
        ({"without": "a" * 101}, "at most 100"),
    ],
)
def test_bad_parts_are_named(parts, reason):
    with pytest.raises(InputError, match=reason):
        read(**parts)


def test_neighbours_are_answers_grouped_by_place():
    lexicon = lexicon_of(["crane", "crate", "craze", "crank", "grate"], ["crare"])
    groups = neighbours(Position(lexicon, Board()), "crane")
    assert {pattern: [match.word for match in group] for pattern, group in groups.items()} == {
        "cra_e": ["crate", "craze"],
        "cran_": ["crank"],
    }
