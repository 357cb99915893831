import random
from dataclasses import replace

import pytest

from solver.engine.spelling import Spelling
from solver.engine.types import InputError
from solver.screenshot.reader import read_screenshot
from tests.helpers import lexicon_of

from .altering import painted_over
from .drawing import DARK, saved, together
from .drawing_boards import STYLES, Page, marked_or_right, played, random_page
from .test_reader import WORDS, game

ANSWERS = ["adept", "plead", "comet", "whisk", "bring", "lofty", "nurse", "vouch"]
GUESSES = ["crane", "moist", "plead", "burly"]
QUORDLE = Page(played(ANSWERS[:4], GUESSES), scale=1)
DORDLE = Page(played(ANSWERS[:2], GUESSES[:2]), STYLES["dordle"], scale=1)


def rows_of(reading):
    return [row[:2] for row in reading.rows]


@pytest.mark.parametrize("style", STYLES)
def test_a_clean_picture_leaves_no_doubt_and_no_typed_row(nyt, style):
    page = replace(QUORDLE, style=STYLES[style], typed="adept", size=(390, 1000))
    reading = read_screenshot(page.file(), nyt)
    assert (rows_of(reading), reading.is_unsure, reading.is_cut) == (page.boards.rows, False, False)


@pytest.mark.parametrize("seed", range(2))
def test_seeded_games_as_jpegs(nyt, seed):
    page = random_page(random.Random(seed), WORDS)
    assert rows_of(read_screenshot(page.file("JPEG", quality=60), nyt)) == page.boards.rows


def test_rows_that_have_scrolled_off_are_matched_by_their_words(nyt):
    reading = read_screenshot(replace(QUORDLE, scrolled=1.5).file(), nyt)
    first, second, *rest = QUORDLE.boards.rows
    # Board 2 is solved, so its answer gives the colours that cannot be seen.
    expected = [(word, (None, *patterns[1:])) for word, patterns in (first, second)]
    assert rows_of(reading) == expected + rest


@pytest.mark.parametrize(
    "picture",
    [
        replace(DORDLE, scrolled=0.7).picture,
        replace(DORDLE, scrolled=1.2).picture,
        lambda: DORDLE.picture().crop((0, 0, 390, 150)),
    ],
    ids=["top", "top, with no sliver left", "foot"],
)
def test_a_row_that_is_cut_off_is_noticed(nyt, picture):
    reading = read_screenshot(saved(picture()), nyt)
    assert (len(reading.rows), reading.is_cut) == (1, True)


def test_a_keyboard_may_hide_the_last_rows_of_the_only_boards_in_play(nyt):
    boards = played(ANSWERS[:4], ["adept", "plead", "crane", "moist", "burly"])
    page = replace(DORDLE, boards=boards, size=(390, 752))
    reading = read_screenshot(page.file(), nyt)
    assert (rows_of(reading), reading.is_cut) == (boards.rows[:4], True)


def test_a_word_that_may_only_be_typed_is_marked_whole(nyt):
    *sent, last = read_screenshot(replace(DORDLE, typed="fizzy").file(), nyt).rows
    assert (len(sent), last.guess, len(last.unsure)) == (2, "fizzy", 10)


def test_a_hidden_letter_is_read_from_the_other_board(nyt):
    picture = painted_over(DORDLE.picture(), (12, 100, 36, 128), "white")
    reading = read_screenshot(saved(picture), nyt)
    assert (rows_of(reading), reading.rows[0].unsure) == (DORDLE.boards.rows, ((0, 0),))


def test_a_colour_that_the_answer_rules_out_is_marked(nyt):
    boards = played(["plead", "adept"], ["crane"]).add("plead", ((2,) * 5, (1, 0, 2, 1, 1)))
    wrong = played(["clean", "adept"], ["crane"]).add(*boards.rows[1])
    reading = read_screenshot(replace(DORDLE, boards=wrong).file(), nyt)
    assert reading.rows[0].unsure == ((0, 0), (0, 3))


@pytest.mark.parametrize(("row", "colour"), [(0, "#fafafa"), (1, "black"), (3, "black")])
def test_a_covered_row_is_never_wrong_in_silence(nyt, row, colour):
    top = 96 + 24.8 * row
    picture = painted_over(QUORDLE.picture(), (90, top, 300, top + 23), colour)
    try:
        reading = read_screenshot(saved(picture), nyt)
    except InputError as error:
        refusal = str(error)
    else:
        assert marked_or_right(reading, QUORDLE.boards)
        return
    assert "nothing over it" in refusal


def test_accents_are_read_as_the_plain_letters():
    spelling, shown = Spelling(fold_accents=True), ["serão", "facão", "órgão"]
    words = [spelling.clean(word) for word in shown]
    page = Page(played([shown[2], shown[1]], shown[:1]), STYLES["termo"])
    reading = read_screenshot(page.file(), lexicon_of(words, spelling=spelling))
    assert rows_of(reading) == [("serao", page.boards.rows[0][1])]


def test_two_games_side_by_side_are_not_taken_for_one(nyt):
    games = game("those", "crane", "moist"), game("those", "pluck", "fight")
    pictures = [replace(each, whole=False).picture() for each in games]
    with pytest.raises(InputError, match="do not show the same guesses"):
        read_screenshot(saved(together(pictures, DARK.page)), nyt)
