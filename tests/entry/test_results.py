import pytest

from solver.engine.boards import row_text
from solver.engine.games import GAMES
from solver.engine.rules import Rules
from solver.engine.types import InputError
from solver.entry.results import Result, read_result

ROWS = ((0, 0, 1, 0, 2), (1, 2, 0, 0, 2), (2, 2, 2, 2, 2))
WORDLE = GAMES["wordle"]
READ = tuple((row,) for row in ROWS)


def grid(squares="⬛🟨🟩", between="\n"):
    return between.join("".join(squares[colour] for colour in row) for row in ROWS)


@pytest.mark.parametrize(
    "text",
    [
        f"Wordle 1,204 3/6\n\n{grid()}",
        f"Wordle 1204 3/6\n\n{grid('⬜🟨🟩')}",
        f"Wordle 1.204 3/6\n\n{grid('⬛🟦🟧')}",
        "Wordle 1\u00a0204 3/6\r\n" + grid(["⬜\ufe0f", "🟨", "🟩"], "\r\n"),
        f"so close 🟩\nWordle 1\u202f204 3/6\n\n{grid()} at last\n\nWordleBot\nSkill 80/99",
        "Wordle 1,204 3/6\n"
        + grid([":black_large_square:", ":large_yellow_square:", ":large_green_square:"]),
        "Wordle 1,204 3/6\n" + grid([":white_large_square:", ":yellow_square:", ":green_square:"]),
        f"Wordle 1,204 3/6  {grid(between=' ')}",
        f"Wordle 1,204 3/6{grid(between='')}",
        f"Wordle 1,204 🎉 3/6\n\n{grid()}",
    ],
    ids=range(10),
)
def test_results_as_people_paste_them(text):
    assert read_result(text, 5) == Result(READ, game=WORDLE, number=1204, solved_in=(3,))


def test_a_star_a_loss_and_no_header():
    assert read_result(f"Wordle 0 3/6*\n{grid()}", 5).hard
    assert len(read_result("Wordle 900 X/6\n" + "⬛🟩🟩🟩🟩\n" * 6, 5).rows) == 6
    assert read_result(grid(), 5) == Result(READ)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hello", "not a game's result"),
        ("🟩🟩🟩🟩", "row of 4 squares"),
        (f"Wordle 900 4/6\n{grid()}", "should have 4 rows"),
        ("Wordle 900 2/6\n⬛⬛🟨⬛🟩\n⬛🟩🟩🟩🟩", "2/6, which is a win, but its last row is not"),
        ("Wordle 900 X/6\n" + "⬛🟩🟩🟩🟩\n" * 5 + "🟩" * 5, "X/6, which is a loss"),
        (f"{grid()}\n{grid()}", "more than one game"),
        ("🟩" * 5000, "too long"),
    ],
    ids=range(7),
)
def test_what_is_not_a_result(text, message):
    with pytest.raises(InputError, match=message):
        read_result(text, 5)


def read(text, length=5, own=None):
    result = read_result(text, length, own or Rules())
    return result.rules, [row_text("", row)[1:] for row in result.rows]


@pytest.mark.parametrize("heading", ["Lingle 900 3/6* 🔥12", "Verba #44 3/6\\*"])
def test_the_star_counts_in_any_games_heading(heading):
    assert read_result(f"{heading}\n\n{grid()}", 5) == Result(READ, hard=True)


@pytest.mark.parametrize("heading", ["SUTOM #900 3/6\n\n", ""])
def test_in_sutom_blue_is_absent(heading):
    text = f"{heading}🟥🟦🟦🟦🟦🟦\n🟥🟡🟦🟦🟡🟦\n🟥🟥🟥🟥🟥🟥"
    assert read(text, 6)[1] == ["200000", "210010", "222222"]
    with pytest.raises(InputError, match="row of 6 squares"):
        read(text)


def test_a_longer_game_says_how_many_guesses_it_has():
    rows = "⬛🟩🟩🟩🟩\n" * 6 + "🟩" * 5
    assert read(f"Lingle 12 7/8\n{rows}")[0] == Rules(1, 8)
    assert read(rows, own=Rules(1, 9))[0] == Rules(1, 9)
    with pytest.raises(InputError, match="7 rows, and your game only 6"):
        read(rows)


DORDLE = """Daily Dordle 0597 2&3/7
⬜⬜🟨⬜🟩 🟨⬜⬜⬜⬜
🟩🟩🟩🟩🟩 ⬜🟩⬜⬜⬜
⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩
"""
LOST_PAIR = "🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜\n" + "⬛⬛⬛⬛⬛ ⬜⬜⬜⬜⬜\n" * 7 + "⬛⬛⬛⬛⬛ ⬜🟩🟩🟩🟩\n"
QUORDLE = f"Daily Quordle 1758\n1️⃣🟥\n2️⃣3️⃣\n{LOST_PAIR}\n{DORDLE.partition(chr(10))[2]}"


@pytest.mark.parametrize("line_break", ["\n", "\r\n", " ", ""])
def test_grids_in_pairs(line_break):
    rows = ["00102/10000", "22222/02000", "-/22222"]
    assert read(DORDLE.replace("\n", line_break)) == (GAMES["dordle"].rules, rows)
    rules, rows = read(QUORDLE.replace("\n", line_break))
    assert (rules, len(rows)) == (GAMES["quordle"].rules, 9)
    assert rows[:2] == ["22222/00000/00102/10000", "-/00000/22222/02000"]
    assert rows[-2:] == ["-/00000/-/-", "-/02222/-/-"]


def test_grids_with_no_heading_are_not_read_as_one_board():
    assert read(DORDLE.partition("\n")[2]) == (Rules.of(2), read(DORDLE)[1])
    assert read(QUORDLE.split("\n", 3)[3]) == (Rules.of(4), read(QUORDLE)[1])


@pytest.mark.parametrize(
    ("text", "name", "number", "solved_in"),
    [
        ("Wordle 1,204 X/6", "wordle", 1204, (None,)),
        ("Wördl 900 2/6* 🔥12", "woerdl", 900, (2,)),
        ("joguei term.ooo #7 *4/6 🔥 12", "termo", 7, (4,)),
        ("joguei term.ooo/2 #8 🔥 3\n\n4️⃣🟥", "dueto", 8, (4, None)),
        ("term.ooo/4 #9\n4️⃣5️⃣\n6️⃣7️⃣", "quarteto", 9, (4, 5, 6, 7)),
        ("Le Mot (@WordleFR) #10 💀/6\nhttps://wordle.louan.me", "le-mot", 10, (None,)),
        ("La palabra del día #11 3/6", "palabra", 11, (3,)),
        ("Daily Dordle #0012 X&5/7", "dordle", 12, (None, 5)),
        ("no quordle today? Daily Chill 134️⃣5️⃣6️⃣🕛", "quordle-chill", 13, (4, 5, 6, 12)),
        ("Daily Extreme 14\n4️⃣5️⃣6️⃣🟥 m-w.com/games/quordle/", "quordle-extreme", 14, (4, 5, 6, None)),
        ("Daily Sequence Quordle 15\n4️⃣5️⃣6️⃣🔟", "quordle-sequence", 15, (4, 5, 6, 10)),
        ("Daily Rescue 16\n4️⃣5️⃣6️⃣7️⃣", "quordle-rescue", 16, (4, 5, 6, 7)),
        ("Practice Quordle\n4️⃣5️⃣6️⃣7️⃣", "quordle", None, (4, 5, 6, 7)),
        ("Daily Chill Octordle #17 9️⃣🔟🕚🕛🕐⓮⓯⓰", "octordle-chill", 17, tuple(range(9, 17))),
    ],
    ids=range(14),
)
def test_a_heading_gives_the_game_its_number_and_its_score(text, name, number, solved_in):
    result = read_result(text, 6)
    assert (result.game.name, result.number, result.solved_in) == (name, number, solved_in)
    assert (result.rows, result.hard) == ((), "*" in text)


@pytest.mark.parametrize(
    "text",
    [
        "#Worldle #12 2/6 (100%)\n🟩🟩🟨⬛⬛\n🟩🟩🟩🟩🟩🎉",
        "Geodle 12 2/6\n🟩🟩🟨⬛⬛↗️\n🟩🟩🟩🟩🟩",
        "Connections\n🟨🟨🟨🟨\n🟩🟩🟩🟩",
    ],
    ids=range(3),
)
def test_another_kind_of_games_squares_are_not_taken_for_words(text):
    with pytest.raises(InputError, match="another kind of game"):
        read(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Daily Octordle #900\n4️⃣🕛", "no rows of coloured squares"),
        (DORDLE.rsplit("\n", 2)[0], "not a whole result for 2 boards"),
        (f"Daily Quordle 1\n{LOST_PAIR}", "not a whole result for 4 boards"),
        (DORDLE * 2, "not a whole result"),
        (DORDLE.replace("⬛⬛ ", "⬛🟨 "), "below a solved board"),
    ],
    ids=range(5),
)
def test_what_is_not_a_whole_result_of_several_boards(text, message):
    with pytest.raises(InputError, match=message):
        read(text)
