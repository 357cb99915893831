import unicodedata

import pytest

from solver.engine.spelling import Spelling
from solver.engine.types import InputError
from solver.reading import Header, Skipped, read_words

from .files import cases, edited_workbook, workbook

WORDS = ["rebut", "cigar", "señor", "false"]
LINES = "rebut\ncigar\nseñor\nfalse\n"


def each(form):
    return "".join(form.format(word, n) + "\n" for n, word in enumerate(WORDS, 1))


FORMS = {
    "one a line": LINES,
    "commas": "rebut,cigar, señor ,false,",
    "semicolons": "rebut;cigar\nseñor;false",
    "tabs": "rebut\tcigar\tseñor\tfalse",
    "spaces": "rebut cigar  señor\nfalse",
    "mixed separators": "rebut, cigar señor;false",
    "double quotes": '"rebut", "cigar"\n"señor","false"',
    "single quotes": each("'{}',"),
    "curly quotes": "“rebut” “cigar” “señor” “false”",
    "any case": "REBUT\nCigar\nSEÑOR\nFALSE",
    "capital first line": "REBUT,CIGAR\nseñor,false",
    "CRLF": LINES.replace("\n", "\r\n"),
    "CR": LINES.replace("\n", "\r"),
    "decomposed": unicodedata.normalize("NFD", LINES),
    "comments": "# about these\nrebut # first\n\n// other\ncigar\n/* three\nmore */\nseñor\nfalse",
    "code fence": f"```text\n{LINES}```",
    "numbered": each("{1}. {0}"),
    "bullets": each("- {}"),
    "JSON": '["rebut", "cigar", "se\\u00f1or", false]',
    "JSON in a wrapper": '{"name": "mine", "words": ["rebut", "cigar", "señor", "false"]}',
    "JSON objects": "[" + each('{{"kind": "other", "word": "{}"}},')[:-2] + "]",
    "header": f"word\n{LINES}",
    "header that is a word": f"words\n{LINES}",
    "header of two words": "words,notes\nrebut,argue\ncigar,smoke\nseñor,title\nfalse,wrong",
    "titled header of two words": "My list\nwords,notes\n" + each("{0},n{0}"),
    "title above mixed case": "Valid words\nREBUT;cigar\nSeñor;false",
    "header with an unknown name": "word,gloss\nrebut,argue\ncigar,smoke\nseñor,title\nfalse,wrong",
    "words in a later column": "id,kind,Word\n" + each("{1},other,{0}"),
    "parts of speech": "rebut,verb\ncigar,noun\nseñor,noun\nfalse,adjective",
    "flags": each("{},TRUE"),
    "definitions": each('{},"means this, about {}"'),
    "definitions after a dash": each("{} - some other thing"),
    "Markdown table": "| word | notes |\n|---|---|\n" + each("| {} | other |"),
    "separator line": "sep=;\nword;notes\n" + each("{};one, two, three"),
    "workbook": workbook([["rebut"], ["cigar"], ["señor"], [False]]),
    "workbook with a title": workbook(
        [["Valid words"], [], [None, "Words"], *([None, w] for w in WORDS)]
    ),
    "workbook in one row": workbook([WORDS]),
    "workbook with notes first": workbook([["Notes"], ["Made by me"]], [[w] for w in WORDS]),
    "workbook of a wrong size": edited_workbook([[w] for w in WORDS], b"A1:A4", b"A1:A1"),
    **{
        encoding: LINES.encode(encoding)
        for encoding in (
            "utf-8",
            "utf-8-sig",
            "utf-16",
            "utf-16-le",
            "utf-16-be",
            "utf-32",
            "cp1252",
        )
    },
}


@pytest.mark.parametrize("length", [None, 5])
@pytest.mark.parametrize("data", **cases(FORMS))
def test_every_form_reads_as_the_clean_file(data, length):
    reading = read_words(data, length=length)
    assert (list(reading.words), reading.length) == (WORDS, 5)
    assert (reading.counts, reading.skipped) == ({}, ())


@pytest.mark.parametrize("length", [None, 5])
@pytest.mark.parametrize(
    "body",
    [LINES, " ".join(WORDS), ",".join(WORDS), "rebut cigar\nseñor false", each("{} 7{}0")],
)
@pytest.mark.parametrize(
    "title",
    [
        "Valid words",
        "VALID WORDS",
        "My Wordle list",
        "Word list",
        "Five-letter words, June 2024",
        "Answers:",
        "Wordle\n======",
        "Valid words\nTaken from the daily paper\n",
    ],
)
def test_a_title_is_left_out_and_noted(title, body, length):
    reading = read_words(f"{title}\n{body}", length=length)
    assert list(reading.words) == WORDS
    assert reading.notes[0].startswith("Line 1, ")


@pytest.mark.parametrize(
    ("text", "header", "words", "note"),
    [
        ("words\ncigar\nrebut", Header.AUTO, "cigar rebut", "read as a header, and left out"),
        ("Guess\nhumph\nrebut", Header.AUTO, "humph rebut", "read as a header, and left out"),
        ("guess\nguess\nrebut", Header.AUTO, "guess rebut", "read as a header, and left out"),
        ("guess\nhumph\nrebut", Header.AUTO, "guess humph rebut", "read as part of the list"),
        ("Names\ncigar\nrebut", Header.AUTO, "names cigar rebut", "read as part of the list"),
        ("guess", Header.AUTO, "guess", "read as part of the list"),
        ("words\ncigar\nrebut", Header.NO, "words cigar rebut", None),
        ("Valid words\nguess\ncigar", Header.NO, "guess cigar", "read as a title"),
        ("names\ncigar\nrebut", Header.YES, "cigar rebut", "and left out"),
        ("words\nguess\ncigar", Header.AUTO, "guess cigar", "read as a header"),
        ("cigar\nwords\nguess", Header.AUTO, "cigar words guess", None),
        ("GUESS TEETH\nCRESS", Header.AUTO, "guess teeth cress", "read as part of the list"),
        ("Great picks\ncigar\nrebut", Header.NO, "cigar rebut", "read as a title"),
        (
            "blush focal\ncigar\nrebut\nsissy\nhumph",
            Header.NO,
            "blush focal cigar rebut sissy humph",
            None,
        ),
        ("words 12\ncigar 30", Header.AUTO, "words cigar", None),
        ("guess,count,cigar,rebut", Header.AUTO, "guess count cigar rebut", None),
        ('["words", "cigar"]', Header.AUTO, "words cigar", None),
    ],
)
def test_a_first_word_that_may_be_a_header_is_never_lost_silently(text, header, words, note):
    reading = read_words(text, header=header)
    assert list(reading.words) == words.split()
    assert note in reading.notes[0] if note else not reading.notes


def test_skipped_entries_have_a_line_and_a_reason():
    text = "cigar\n\nCIGAR\nbananas\nx-ray\n'twas\nExtra words\nrebut\nsissy\nhumph"
    reading = read_words(text, length=5)
    assert reading.words == {"cigar": 1, "rebut": 8, "sissy": 9, "humph": 10}
    assert reading.skipped == (
        Skipped(3, "CIGAR", "duplicate"),
        Skipped(4, "bananas", "has 7 letters, not 5"),
        Skipped(5, "x-ray", "is not letters only"),
        Skipped(6, "'twas", "is not letters only"),
        Skipped(7, "Extra words", "is a phrase, not one word"),
    )


@pytest.mark.parametrize(
    "data",
    ['word,notes\ncigar,"a\nb"\nrebut,c', "\r\ncigar\r\rrebut"],
)
def test_words_keep_the_lines_that_an_editor_shows(data):
    assert read_words(data).words == {"cigar": 2, "rebut": 4}


@pytest.mark.parametrize("separator", ["\n", " ", ","])
def test_a_dictionary_keeps_the_words_of_the_chosen_length(separator):
    text = separator.join(["a", "aback", "abacus", "abandon", "abase", "abated", "abbé"])
    assert list(read_words(text, length=6).words) == ["abacus", "abated"]
    assert read_words(text, length=6).skipped_total == 5
    with pytest.raises(InputError, match="Choose the word length"):
        read_words(text)


def test_the_clear_majority_gives_the_length():
    reading = read_words("abacus\nabated\ncigar\nbanana")
    assert (reading.length, reading.skipped_total) == (6, 1)
    assert reading.notes == ("Most words have 6 letters, so words of other lengths were skipped.",)


def test_the_lists_spelling_decides_what_is_a_duplicate():
    reading = read_words("ÁRBOL\narbol\nseñor", spelling=Spelling(fold_accents=True, keep="ñ"))
    assert reading.words == {"arbol": 1, "señor": 3}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le"])
def test_other_alphabets_are_read(encoding):
    assert list(read_words("Слово\nкнига\nмечта".encode(encoding)).words) == ["книга", "мечта"]


def test_windows_1252_is_noted_with_its_first_accent():
    [note] = read_words("cigar\r\nseñor\r\nlápiz".encode("cp1252")).notes
    assert note == "The file was read as Windows-1252: check the accents, as in “señor” on line 2."


@pytest.mark.parametrize("bad", [b"\xff", b"\xe9", b"\xc3", b"\xa0", b"\x81"])
@pytest.mark.parametrize(
    "text", ["forêt\ntable\nélève", "\ufeffcigar\r\nrebut\r\nsissy", "книга\rмечта\rслово"]
)
def test_one_bad_byte_in_utf_8_is_refused_by_its_line(text, bad):
    lines = text.encode().splitlines(keepends=True)
    for number, line in enumerate(lines):
        for place in range(3, len(line.strip()) + 1):
            damaged = [*lines[:number], line[:place], bad, line[place:], *lines[number + 1 :]]
            with pytest.raises(InputError, match=f"Line {number + 1}, .* not UTF-8"):
                read_words(b"".join(damaged))


def test_a_line_of_utf_8_in_a_file_of_windows_1252_is_not_misread():
    with pytest.raises(InputError, match=r"Line 1, .* not UTF-8"):
        read_words("señor\nlápiz\n".encode("cp1252") + "forêt".encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "créée\r\nHÔTEL\r\nélève\r\ntable\r\nforêt\r\n",
        "fêter CRÉÉE ÉLÈVE table forêt pomme école chien ",
        "ÉLÈVE,123\nFÊTER,123\n",
        "ñandú\ncañón\nárbol",
        "größe\nsüßes\nmüßig",
        "GÜERA\nCAÑÓN",
        "“CAFFÉ”\n“TABLE”\n“POMME”",
        "# coding: cp1252\nseñor",
    ],
)
def test_a_list_rich_in_accents_is_not_taken_for_another_encoding(text, encoding):
    assert read_words(text.encode(encoding)).words == read_words(text).words


def test_a_repeated_json_word_is_reported_by_its_place_in_the_list():
    reading = read_words('[\n"cigar",\n"rebut",\n"cigar"]')
    assert reading.skipped == (Skipped(3, "cigar", "duplicate"),)


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("Valid words: rebut, cigar, sissy", ["Valid words: rebut"]),
        ("cigar\n«rebut»\nsissy", ["«rebut»"]),
    ],
)
def test_markup_around_the_words_is_reported(text, skipped):
    reading = read_words(text, length=5)
    assert list(reading.words) == ["cigar", "sissy"]
    assert [entry.text for entry in reading.skipped] == skipped


def test_a_word_above_nothing_but_bad_lines_is_not_a_title():
    assert read_words("batch\n<b>y</b>").words == {"batch": 1}
