import pytest

from solver.engine.types import InputError
from solver.play.paste import Result, read_result

ROWS = ((0, 0, 1, 0, 2), (1, 2, 0, 0, 2), (2, 2, 2, 2, 2))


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
    assert read_result(text, 5) == Result(ROWS, 1204, hard=False)


def test_a_star_a_loss_and_no_header():
    assert read_result(f"Wordle 0 3/6*\n{grid()}", 5) == Result(ROWS, 0, hard=True)
    assert len(read_result("Wordle 900 X/6\n" + "⬛🟩🟩🟩🟩\n" * 6, 5).rows) == 6
    assert read_result(grid(), 5) == Result(ROWS)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hello", "not a Wordle result"),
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
