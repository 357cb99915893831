"""Whole dictionaries and corpora, as their makers publish them."""

import pytest

from solver.engine.spelling import Spelling
from solver.engine.types import InputError
from solver.reading import Skipped, read_counts, read_past_answers, read_words

from .files import cases

PHRASE = "is a phrase, not one word"
HUNSPELL = {
    "flags": "4\nnube/S\ntigre/GS\nlunes\nvolar/RED\n",
    "fields": "4\nnube/S.() po:nom\ntigre/S.() po:nom is:mas\nlunes po:nom\nvolar/a0\t12\n",
    "numbered flags": "4\nnube/1,2\ntigre/10,204\nlunes\nvolar/7,8,9\n",
    "no count": "nube/S\ntigre/GS\nlunes\nvolar/RED\n",
}


def test_phrases_are_skipped_even_if_their_words_would_fit():
    reading = read_words("apple\napple sauce\nbread\nice cream\nlemon\nolive\nolive oil", length=5)
    assert list(reading.words) == ["apple", "bread", "lemon", "olive"]
    assert [(s.line, s.reason) for s in reading.skipped] == [(n, PHRASE) for n in (2, 4, 7)]


def test_phrases_may_outnumber_the_words():
    text = "black\nblack bear\nblack box\nblack magic\nblack sheep\nblade\nblanket\nblue whale"
    assert list(read_words(text, length=5).words) == ["black", "blade"]


@pytest.mark.parametrize("text", **cases(HUNSPELL))
def test_hunspell_gives_its_stems(text):
    reading = read_words(text, length=5)
    assert list(reading.words) == ["tigre", "lunes", "volar"]
    assert reading.skipped_total == 1
    assert "affixes are not expanded" in reading.notes[0]


def test_words_beside_a_slash_are_not_hunspells():
    reading = read_words("cigar/rebut\nsissy/humph\nawake")
    assert (list(reading.words), reading.skipped_total) == (["awake"], 2)


@pytest.mark.parametrize("read", [read_words, read_counts])
def test_spellings_that_fold_into_one_add_their_counts_but_a_repeated_line_does_not(read):
    text = "canto 30\ncantó 12\ntigre 5\ncanto 30"
    reading = read(text, length=5, spelling=Spelling(fold_accents=True))
    assert reading.counts == {"canto": 42, "tigre": 5}
    assert reading.skipped == (Skipped(4, "canto", "duplicate"),)
    assert "Line 2: “cantó” has a second count" in reading.notes[0]


def test_a_corpus_gives_a_word_once_for_each_part_of_speech():
    rows = ["of of IN 90", "walks walk VBZ 4", "light light JJ 7", "walks walk NNS 4"]
    text = "\n".join([*rows, "found find VBD 3", "being be VBG 2"]).replace(" ", "\t")
    assert read_counts(text, length=5).counts == {"walks": 8, "light": 7, "found": 3, "being": 2}


def test_capitals_show_that_a_file_has_dotless_i():
    reading = read_words("SINIF\nİNSAN\nŞEHİR", detect_dotless_i=True)
    assert (list(reading.words), reading.spelling.dotless_i) == (["sınıf", "insan", "şehir"], True)


@pytest.mark.parametrize(
    "text",
    [
        'N = 5\n\nALL = ["cigar"]\nDAILY: list[str] = [\n"rebut"]',
        "var ALL=['cigar'],DAILY=['rebut']",
    ],
)
def test_a_program_with_two_lists_is_refused(text):
    with pytest.raises(InputError, match="two lists, “ALL” and “DAILY”"):
        read_words(text)


def test_a_counts_file_with_no_numbers_says_so():
    with pytest.raises(InputError, match="The file has no counts"):
        read_counts("a\ncigar\nrebut", length=5)


def test_every_clashing_day_is_named():
    text = "2023-05-01 cigar\n2023-05-01 rebut\n2023-05-02 sissy\n2023-05-02 humph"
    with pytest.raises(InputError, match=r"Line 2 .* 2023-05-01.* Line 4 .* 2023-05-02"):
        read_past_answers(text, length=5)
