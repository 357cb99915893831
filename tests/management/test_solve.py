import signal
import subprocess

import psutil
import pytest

from solver.engine.board import Clue
from solver.management.terminal import draw, wants_colour

from ..servers import wait_until

pytestmark = pytest.mark.sqlite_is_enough

BY_BITS = ["solve", "--list", "original", "--strategy", "bits"]


@pytest.mark.parametrize("colours", ["00122", "--ygg", "- - Y G G", "⬛⬜️🟨🟩🟩", "⬜⬜🟦🟧🟧"])
def test_colours_in_any_notation(run, colours):
    assert " C  R (A)[N][E]  00122" in run(*BY_BITS, typed=f"crane\n{colours}\n")


def test_enter_accepts_the_suggestion(run):
    assert "[S][O][A][R][E]  22222\nSolved in 1." in run(*BY_BITS, typed="\nggggg\n")


def test_bad_input_asks_again_and_undo_takes_a_row_back(run):
    output = run(*BY_BITS, typed="cat\ngeese\n9\n00022\nundo\nslate\n/undo\nthose\n22222\n")
    assert "has 3" in output
    assert "Give 5 colours" in output
    assert "37 words left" in output
    assert "Solved in 1.\n" in output


def test_a_guess_with_its_colours_in_one_line_and_then_the_review(run):
    output = run(*BY_BITS, typed="geese:00022\nTHOSE:ggggg\n")
    assert "Colours of" not in output
    review = output.partition("Solved in 2.\n\n")[2].splitlines()
    assert ", helped by luck: the solver needs " in review[0]
    assert review[1].startswith("Guess 1, GEESE, mattered most")
    assert review[3].startswith(" G  E  E [S][E]  00022  skill ")
    assert review[5].startswith("  It left 37 words. SLATE would have left ")


def test_help_and_hints_change_nothing(run):
    output = run(*BY_BITS, typed="/help\n/hint\nrigor:02222\n" + "/hint\n" * 5 + "/hnit\n")
    assert "crane:02000" in output
    assert "Hints come from your colours" in output
    assert output.count("(certainly).") == 4
    assert "There is no other hint" in output
    assert "There is no command “/hnit”" in output


def test_a_lost_game_is_reviewed_once_it_has_an_answer_that_fits(run):
    rows = "".join(f"{letter}ight:02222\n" for letter in "fmnlrs")
    output = run(*BY_BITS, typed=f"{rows}pizza\ntight\n")
    assert "PIZZA does not fit the colours of row 1" in output
    assert "the solver finds it in" in output


def test_a_persons_own_files(run, file):
    words = file("words.txt", "Batch\ncatch\nhatch\n")
    counts = file("counts.txt", "the 9000\ncatch 70\nbatch 20\nhatch 10\n")
    assert "3 words left: CATCH 70%, BATCH 20%" in run(
        "solve", "--words", words, "--counts", counts
    )


def test_ctrl_c_leaves_cleanly(site):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    # A shell's background job ignores Ctrl-C, and so would its children.
    pipes["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([*site.program, *BY_BITS], env=site.variables, **pipes) as game:
        seen = b""
        while b"Guess [" not in seen:
            seen += game.stdout.read(1) or pytest.fail(game.stderr.read().decode())
        # Python sees a signal that comes just before a read only once that read returns.
        wait_until(lambda: psutil.Process(game.pid).status() == psutil.STATUS_SLEEPING)
        game.send_signal(signal.SIGINT)
        assert (game.wait(30), game.stderr.read()) == (0, b"")


def test_tiles_are_coloured_on_a_terminal_unless_no_color_is_set(monkeypatch):
    assert "\x1b[1;30;42m E " in draw(Clue.against("geese", "those"), coloured=True)
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", "")
    assert wants_colour()
    monkeypatch.setenv("NO_COLOR", "1")
    assert not wants_colour()


def test_a_past_answer_says_that_today_was_assumed(run):
    assert "give --date" in run("solve", typed="sweep:22222\n")
    assert "give --date" not in run("solve", "--date", "none", typed="sweep:22222\n")


def test_several_boards_are_asked_for_one_by_one_or_given_at_once(run):
    typed = "geese\n00022\n00000\nthose:22222\nthose\n22222/00000\n/hint\ncrimp\n22222\n"
    output = run(*BY_BITS, "--boards", 2, typed=typed)
    assert "Colours of GEESE on board 2: " in output
    assert "THOSE has 1 pattern, but this game has 2 boards" in output
    assert "Board 1: Solved in 2." in output
    assert "Board 2: It " in output
    assert "THOSE  skill " in output.partition("Solved in 3.")[2]


def test_a_sequence_asks_for_each_boards_colours_as_it_appears(run):
    game = ["solve", "--game", "quordle-sequence", "--strategy", "bits"]
    second_was_solved, third = "22222\n", "9\n00000\n00000\n"
    output = run(*game, typed=f"salet:00002\nnight:22222\n{second_was_solved}{third}/undo\n")
    assert "Board 2: Not seen yet." in output.partition("Board 2 has appeared.")[0]
    assert "Colours of NIGHT on board 2" not in output
    assert "Colours of NIGHT on board 3" in output
    assert "Board 2: Solved in 1.\nBoard 3: " in output
    assert output.rpartition("Board 1: ")[2].count("Not seen yet.") == 3


def test_a_rescue_asks_for_its_given_rows_before_it_suggests(run):
    rows = "salet:00002/00000/00000/00000\ncourt:00002/00000/01000/00100\n"
    output = run("solve", "--game", "quordle-rescue", "--strategy", "bits", typed=f"\n{rows}")
    before, _, after = output.partition("Given row 2: ")
    assert ("Play " in before, "Play " in after) == (False, True)
