import pytest

from solver.models import KeptGame

from ..player import COLOURS, Player

pytestmark = pytest.mark.sqlite_is_enough

RESULT = "Wordle 1,204 3/6*\n\n⬛⬛🟨⬛🟩\n⬛🟩⬛🟨🟩\n🟩🟩🟩🟩🟩"


def paste(player, text):
    reply = player.client.post("/paste", {"result": text})
    player.open()
    return reply.text


def test_a_pasted_result_colours_rows_typed_and_rows_to_come(player):
    paste(player.add("slate"), RESULT)
    assert player.rows == ["slate:00102"]
    assert (player.fields()["hard"], player.fields()["day"]) == (["on"], ["2024-10-05"])
    assert player.add("carge").add("badge").rows[1:] == ["carge:02012", "badge:22222"]


@pytest.mark.parametrize(
    ("first", "rows"),
    [("SLATE", ["slate:00102", "large:02022", "badge:22222"]), ("BADLY", []), ("wow", [])],
)
def test_words_in_spoiler_marks_are_taken_if_they_fit(player, first, rows):
    text = f"Wordle 1,204 3/6\n⬛⬛🟨⬛🟩 ||{first}||\n⬛🟩⬛🟩🟩 ||LARGE||\n🟩🟩🟩🟩🟩 ||BADGE||"
    for _ in range(2):
        paste(player.open(), text)
        assert [row for row in player.rows if row[0].isalpha()] == rows
    assert [game.guesses for game in KeptGame.objects.all()] == [
        "slate large badge" if rows else ""
    ]


def test_a_result_can_go_in_the_guess_field(player):
    assert player.add("slate").add(RESULT.replace("\n", " ")).rows == ["slate:00102"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("nice day", "no rows of coloured squares"),
        ("🟩🟩🟩🟩🟩", "that result only 1"),
        ("⬛⬛🟨⬛⬛ 🟩🟩🟩🟩🟩", "GEESE cannot"),
        ("🟩⬛⬛🟩🟩 🟩🟩🟩🟩🟩", "those colours from CHOSE"),
    ],
)
def test_text_that_does_not_match_changes_nothing(player, text, message):
    assert message in paste(player.play("geese:00022", "chose:02222"), text)
    assert player.rows == ["geese:00022", "chose:02222"]


def test_a_paste_can_be_undone_and_survives_removing_a_typo(player):
    paste(player.play("slate:20000"), RESULT)
    assert (player.click("Undo").rows, player.text(".mode")) == (["slate:20000"], "Wordle")
    paste(player, RESULT)
    assert player.add("crage").click("Remove CRAGE").add("carge").rows[1] == "carge:02012"


def blanks(player):
    return [
        "".join(str(COLOURS.index(tile["data-colour"])) for tile in row.select(".tile"))
        for row in player.page.select("#board .blank")
    ]


def test_the_pasted_grid_is_drawn_at_once_and_waits_for_its_words(player):
    paste(player, RESULT)
    assert (player.rows, blanks(player)) == ([], ["00102", "02012", "22222"])
    assert (player.add("slate").rows, blanks(player)) == (["slate:00102"], ["02012", "22222"])


@pytest.mark.parametrize("typed", ["slate crage", "slate crage badge"])
@pytest.mark.parametrize(("wrong", "right"), [("SLATE", "plate"), ("CRAGE", "carge")])
def test_a_row_typed_again_gets_its_own_colours_and_place(player, typed, wrong, right):
    paste(player, RESULT)
    expected = [row.replace(wrong.lower(), right) for row in player.add(typed).rows]
    assert player.click(f"Remove {wrong}").add(right).rows == expected


def test_a_game_with_a_word_missing_is_not_yet_won(player):
    paste(player.add("slate caude badge"), RESULT)
    assert player.click("Remove CAUDE").text("[data-remaining]") == "Type row 2’s word"
    assert not player.page.select("[data-over], .won, [href^='/share']")
    assert "Row 3, BADGE" in player.text("#board")
    paste(player, RESULT)
    assert player.rows == ["slate:00102", "badge:22222"]
    assert player.add("maybe").text("[data-remaining]") == "Solved in 3!"
    assert player.click("Undo").click("Undo").rows[1] == "caude:02012"


@pytest.mark.parametrize("options", [{}, {"hard": "on", "day": "2026-03-01"}])
def test_forget_takes_back_the_date_and_the_mode_too(player, options):
    before = player.press("sync", **options).text(".mode")
    paste(player, RESULT)
    paste(player.add("slate"), RESULT.replace("1,204", "1,205"))
    assert (player.click("Forget them").text(".mode"), blanks(player)) == (before, [])
    assert player.rows == ["slate:00102"]
    assert "hard mode, 6 Oct 2024" in player.click("Undo").text(".mode")


def test_only_the_nyt_list_takes_a_date_from_the_number(player):
    paste(player.press("sync", list="original"), RESULT)
    assert player.text(".mode") == "Original Wordle, hard mode"


def test_forget_brings_back_the_colours_that_were_covered(player):
    paste(player.play("slate:20000"), RESULT)
    assert player.click("Forget them").rows == ["slate:20000"]


def test_forget_leaves_a_row_that_had_no_colours_asking_for_them(player):
    paste(player.add("slate"), RESULT)
    player.click("Forget them")
    assert (player.rows, player.text("#all-grey")) == (["slate:00000"], "All grey")


def test_its_hard_mode_ends_with_its_game(player):
    paste(player, RESULT)
    assert player.click("New game").text(".mode") == "Wordle"


LOST = [f"{letter}ight:02222" for letter in "fmnlrs"]
ANOTHER_LOSS = "Wordle 1,204 X/6\n" + "🟨⬛⬛🟨⬛\n" * 3 + "⬛🟩⬛⬛🟩\n" * 3


@pytest.mark.parametrize("way", [paste, Player.add], ids=["page", "field"])
@pytest.mark.parametrize(("text", "rows"), [(RESULT, 3), (ANOTHER_LOSS, 6)], ids=["win", "loss"])
def test_a_result_after_a_lost_game_starts_the_next(player, way, text, rows):
    way(player.play(*LOST), text)
    assert (player.rows, len(blanks(player))) == ([], rows)
    assert [line["guesses"][:11] for line in player.kept] == ["", "fight might"]


def test_a_lost_games_own_result_mends_its_tiles(player):
    paste(player.play("fight:02220", *LOST[1:]), "⬛🟩🟩🟩🟩\n" * 6)
    assert player.rows == LOST
