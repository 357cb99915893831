import random
from dataclasses import replace
from typing import NamedTuple

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageEnhance

from solver.data import shipped
from solver.engine.board import Clue
from solver.engine.spelling import Spelling
from solver.engine.types import InputError
from solver.screenshot import Squares
from solver.screenshot.letters import FONTS
from solver.screenshot.reader import read_screenshot
from tests.helpers import SIX_LETTERS, board, lexicon_of

from .altering import ALTERATIONS, askew, painted_over
from .drawing import DARK, LIGHT, ROUND, THEMES, Screen, random_screen, saved, together

WORDS = sorted(shipped.tiers().likely)
GAME = Screen(board("plain:00000", "sorry:20100", "strew:22222").clues, DARK, FONTS[1], scale=1)
UNFINISHED = replace(GAME, rows=GAME.rows[:2])


class OneBoard(NamedTuple):
    rows: tuple
    unsure: tuple  # Each is a row and a place.


def read(data, lexicon):
    reading = read_screenshot(data, lexicon)
    return reading if isinstance(reading, Squares) else as_one_board(reading)


def as_one_board(reading):
    assert reading.boards == 1
    unsure = [(n, place) for n, row in enumerate(reading.rows) for _, place in row.unsure]
    return OneBoard(reading.clues(0), tuple(unsure))


def game(answer, *guesses):
    return replace(GAME, rows=tuple(Clue.against(guess, answer) for guess in guesses))


def wrong_tiles(reading, rows):
    pairs = enumerate(zip(reading.rows, rows, strict=True))
    return {
        (number, place)
        for number, (seen, row) in pairs
        for place in range(len(row.guess))
        if (seen.guess[place], seen.colours[place]) != (row.guess[place], row.colours[place])
    }


@pytest.mark.parametrize("seed", range(12))
def test_seeded_boards_in_any_font_theme_scale_and_quality(nyt, seed):
    rng = random.Random(seed)
    screen = random_screen(rng, WORDS)
    file = screen.file(rng.choice(["PNG", "JPEG", "WEBP"]), quality=rng.choice([40, 70, 90]))
    assert read(file, nyt).rows == screen.rows


@pytest.mark.parametrize("theme", THEMES)
def test_a_clean_picture_leaves_no_doubt(nyt, theme):
    screen = replace(UNFINISHED, theme=THEMES[theme], typed="strew")
    assert read(screen.file(), nyt) == OneBoard(screen.rows, ())


@pytest.mark.parametrize("font", [None, FONTS[0], FONTS[-1]])
def test_lower_case_is_read(nyt, font):
    screen = replace(game("field", "jumpy", "light", "baker"), lower_case=True, font=font)
    assert read(screen.file(), nyt).rows == screen.rows


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
@pytest.mark.parametrize("gap", [1, 12])
def test_round_tiles_leave_no_doubt(nyt, theme, gap):
    screen = replace(UNFINISHED, theme=theme, radius=ROUND, gap=gap, typed="str")
    assert read(screen.file(), nyt) == OneBoard(screen.rows, ())


@pytest.mark.parametrize(("degrees", "lean"), [(2, 0), (-9, 0.1), (0, -0.15), (12, 0)])
def test_a_picture_taken_askew_is_straightened(nyt, degrees, lean):
    picture = askew(replace(GAME, scale=1.5).picture(), degrees, lean)
    assert read(saved(picture), nyt) == OneBoard(GAME.rows, ())


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
@pytest.mark.parametrize("alter", ALTERATIONS)
def test_an_altered_picture_is_right_or_marked(nyt, alter, theme):
    picture = alter(replace(UNFINISHED, theme=theme).picture(), random.Random(1))
    reading = read(saved(picture), nyt)
    assert wrong_tiles(reading, UNFINISHED.rows) <= set(reading.unsure)


def test_a_green_that_is_washed_out_is_not_taken_for_grey_unmarked(nyt):
    screen = game("strew", "soapy")
    reading = read(saved(ImageEnhance.Color(screen.picture()).enhance(0.3)), nyt)
    assert reading.unsure == ((0, 0),)


def test_a_dim_and_washed_out_board_is_not_taken_for_all_grey(nyt):
    screen = game("aorta", "noses", "porta", "aorta")
    dim = ImageEnhance.Brightness(screen.picture()).enhance(0.45)
    reading = read(saved(ImageEnhance.Color(dim).enhance(0.35)), nyt)
    assert wrong_tiles(reading, screen.rows) <= set(reading.unsure)


@pytest.mark.parametrize(("faded", "opacity"), [(0, 0.6), (2, 0.6), (2, 0.88)])
def test_a_faded_row_is_kept_and_marked(nyt, faded, opacity):
    top = 128 + 67 * faded
    picture = painted_over(GAME.picture(), (0, top, 390, top + 66), DARK.page, opacity)
    reading = read(saved(picture), nyt)
    assert set() != set(reading.unsure) >= wrong_tiles(reading, GAME.rows)


def test_a_last_row_whose_end_is_covered_is_not_taken_for_one_being_typed(nyt):
    picture = painted_over(UNFINISHED.picture(), (295, 195, 390, 261), "red")
    reading = read(saved(picture), nyt)
    assert (1, 4) in set(reading.unsure) >= wrong_tiles(reading, UNFINISHED.rows)


SIX_ROWS = game("those", "crane", "moist", "pluck", "fight", "whose", "those")
HIDDEN_ROWS = {
    "last, in red": lambda: painted_over(GAME.picture(), (10, 262, 380, 328), "red"),
    "last, as the page": lambda: painted_over(GAME.picture(), (10, 262, 380, 328), DARK.page),
    "last, but for its rim": lambda: painted_over(GAME.picture(), (10, 272, 380, 318), DARK.page),
    "sixth, in black": lambda: painted_over(SIX_ROWS.picture(), (10, 463, 380, 529), "black"),
    "first, in red": lambda: painted_over(GAME.picture(), (10, 135, 380, 187), "red"),
    "first of six": lambda: painted_over(SIX_ROWS.picture(), (10, 128, 380, 194), "red"),
    "first, as the page": lambda: painted_over(GAME.picture(), (10, 128, 380, 194), DARK.page),
    "first, faint": lambda: painted_over(GAME.picture(), (0, 128, 390, 194), DARK.page, 0.88),
    "only row": lambda: painted_over(game("those", "crane").picture(), (0, 128, 230, 194), "blue"),
    "first, mostly cut off": lambda: GAME.picture().crop((0, 182, 390, 400)),
    "first, scrolled away": lambda: GAME.picture().crop((0, 194, 390, 844)),
    "last, grey and cut": lambda: game("strew", "sorry", "plain").picture().crop((0, 0, 390, 236)),
    "last, mostly cut off": lambda: GAME.picture().crop((0, 0, 390, 274)),
}


@pytest.mark.parametrize("hidden", HIDDEN_ROWS)
def test_a_row_that_cannot_be_seen_is_not_left_out_in_silence(nyt, hidden):
    with pytest.raises(InputError, match="covered, faint or cut off"):
        read(saved(HIDDEN_ROWS[hidden]()), nyt)


def two_boards(**layout):
    return together([replace(GAME, whole=False).picture()] * 2, DARK.page, **layout)


@pytest.mark.parametrize(
    "picture",
    [
        two_boards,
        lambda: two_boards(gap=6),
        lambda: two_boards(gap=100, stacked=True),
        lambda: askew(two_boards(), 5),
    ],
    ids=["apart", "nearly touching", "stacked", "askew"],
)
def test_two_boards_are_both_read(nyt, picture):
    reading = read_screenshot(saved(picture()), nyt)
    assert [reading.clues(number) for number in range(reading.boards)] == [GAME.rows] * 2


def test_a_board_that_is_only_partly_seen_is_not_left_out_in_silence(nyt):
    with pytest.raises(InputError, match="several boards"):
        read(saved(painted_over(two_boards(), (615, 0, 760, 410), DARK.page)), nyt)


@pytest.mark.parametrize("toast_at", [-8, 14, 30, 50, 110])
def test_what_a_toast_hides_is_right_or_marked(nyt, toast_at):
    reading = read(replace(GAME, toast_at=toast_at).file(), nyt)
    assert wrong_tiles(reading, GAME.rows) <= set(reading.unsure)
    assert bool(reading.unsure) == (toast_at > 0)


def test_rows_that_a_scribble_cuts_up_are_not_lost(nyt):
    picture = GAME.picture()
    for y in (160, 228):
        ImageDraw.Draw(picture).line([(20, y - 9), (370, y + 9)], "#2060ff", 2)
    reading = read(saved(picture), nyt)
    assert wrong_tiles(reading, GAME.rows) <= set(reading.unsure)


@pytest.mark.parametrize("covered", [1, 2])
def test_a_row_that_is_wholly_covered_is_marked_and_loses_no_other(nyt, covered):
    screen = game("those", "crane", "moist", "pluck", "whose")
    picture, top = screen.picture(), 135 + 67 * covered
    ImageDraw.Draw(picture).rectangle([10, top, 380, top + 52], "#e02020")
    reading = read(saved(picture), nyt)
    assert set(reading.unsure) >= wrong_tiles(reading, screen.rows) != set()


@pytest.mark.parametrize("crop", [(0, 145, 390, 844), (0, 0, 390, 311), (45, 0, 390, 844)])
def test_a_crop_that_trims_a_quarter_of_a_tile_loses_nothing(nyt, crop):
    assert read(saved(GAME.picture().crop(crop)), nyt).rows == GAME.rows


@pytest.mark.parametrize("theme", ["light", "dark contrast"])
def test_a_night_lights_tint_changes_no_colour(nyt, theme):
    picture = replace(GAME, theme=THEMES[theme]).picture()
    tinted = ImageChops.multiply(picture, Image.new("RGB", picture.size, (255, 205, 150)))
    assert read(saved(tinted), nyt).rows == GAME.rows


def test_the_rules_settle_a_hidden_letter(nyt):
    """?IGHT could be many words, but only TIGHT has its first letter green against THOSE."""
    screen = game("those", "tight", "those")
    picture = screen.picture()
    ImageDraw.Draw(picture).rectangle([40, 140, 82, 182], DARK.tiles[2])
    assert read(saved(picture), nyt) == OneBoard(screen.rows, ((0, 0),))


def test_a_word_off_the_list_and_a_wrongly_scored_row_are_read_as_they_stand(nyt):
    screen = replace(GAME, rows=board("zxkvb:00000", "event:20100", "error:22222").clues)
    assert read(screen.file(), nyt).rows == screen.rows


@pytest.mark.parametrize(
    "words", ["песня книга слово", "señor sueño canon", SIX_LETTERS, "ábre ábra"]
)
def test_letters_come_from_the_lists_own_alphabet_and_length(words):
    screen = game(words.split()[1], *words.split()[:2])
    assert read(screen.file(), lexicon_of(words.split())).rows == screen.rows


def test_an_accent_that_the_list_folds_is_read_as_the_plain_letter():
    lexicon = lexicon_of(["arbol", "lapiz"], spelling=Spelling(fold_accents=True))
    reading = read(game("árbol", "árbol").file(), lexicon)
    assert reading == OneBoard(board("arbol:22222").clues, ())


@pytest.mark.parametrize(
    ("slug", "shown"),
    [
        ("en4", "quiz jump"),
        ("en8", "question mountain"),
        ("es", "canon cañón niñez"),
        ("pt", "ações órgão vocês"),
    ],
)
def test_a_game_on_a_shipped_list(slug, shown):
    """The list is thinned, for a small matrix, but keeps its whole alphabet."""
    content = shipped.content(slug)
    words = [content.spelling.clean(word) for word in shown.split()]
    lexicon = lexicon_of([*content.words[::20], *words], spelling=content.spelling)
    rows = tuple(Clue.against(word, words[-1]) for word in words)
    drawn = tuple(Clue(text, row.colours) for text, row in zip(shown.split(), rows, strict=True))
    assert read(replace(GAME, rows=drawn).file(), lexicon).rows == rows


def test_dotted_and_dotless_i_are_told_apart():
    lexicon = lexicon_of(["sınır", "sinir"], spelling=Spelling(dotless_i=True))
    drawn = replace(GAME, rows=(Clue("sınır", (2, 0, 2, 0, 2)), Clue("sİnİr", (2,) * 5)))
    assert read(drawn.file(), lexicon).rows == board("sınır:20202", "sinir:22222").clues


@pytest.mark.parametrize("theme", ["light", "dark contrast"])
def test_squares_with_no_letters_are_a_result(nyt, theme):
    screen = replace(GAME, lettered=False, theme=THEMES[theme], radius=10, scale=0.5)
    assert read(screen.file(), nyt) == Squares(tuple(row.colours for row in GAME.rows))


@pytest.mark.parametrize(
    ("picture", "message"),
    [
        (lambda: Image.effect_noise((300, 300), 60), "No game was found"),
        (lambda: Image.new("RGB", (1, 1)), "No game was found"),
        (lambda: GAME.picture().crop((0, 560, 390, 780)), "No game was found"),
        (lambda: replace(GAME, rows=(), typed="crane").picture(), "no played row"),
        (
            lambda: game("banana", "candle").picture(),
            "rows of 6 tiles, and this list's words have 5",
        ),
        (lambda: game("жизнь", "щёлый", "люфжя").picture(), "could not be read"),
        (lambda: game("strew", "strew", "sorry").picture(), "rows after a winning one"),
    ],
    ids=[
        "noise",
        "a dot",
        "a keyboard",
        "only typed",
        "six letters",
        "Russian",
        "won",
    ],
)
def test_what_is_not_this_lists_game_is_refused_by_name(nyt, picture, message):
    with pytest.raises(InputError, match=message):
        read(saved(picture()), nyt)
