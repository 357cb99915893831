from solver.data import shipped
from solver.engine.advice import Strategy
from solver.engine.content import Weighing
from solver.engine.strategies.letters import LettersPick
from tests.helpers import advice_on, board, lexicon_of


def pick(answers, counts):
    lexicon = lexicon_of(answers, counts=counts, weighing=Weighing.EQUAL)
    return advice_on(lexicon, board(), strategy=Strategy.LETTERS).best


def test_all_the_original_words_open_with_arose():
    content = shipped.content("original")
    assert pick(content.words, content.counts) == LettersPick("arose", "seaor")


def test_a_letter_that_would_leave_none_is_passed_over():
    with_a_and_b = [f"ab{x}{y}" for x in "cdef" for y in "ghi"]
    with_z = [f"zz{x}z" for x in "jklmn"]
    assert pick(with_a_and_b + with_z, {"abeg": 5}) == LettersPick("abeg", "abg")


def test_ties_are_alphabetical():
    assert pick(["tale", "late", "teal"], {}).word == "late"
