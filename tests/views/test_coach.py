import pytest

RESULT = "Wordle 1,204 3/6*\n\n⬛⬛🟨⬛🟩\n⬛🟩⬛🟨🟩\n🟩🟩🟩🟩🟩"


def paste(player, text):
    reply = player.client.post("/paste", {"result": text})
    player.open()
    return reply.text


def test_one_tap_mends_a_slip(player):
    assert "No word at all could give row 1" in player.play("rigor:12222").text()
    player.click("R I G O R Row 1, R: grey instead of yellow leaves VIGOR")
    assert (player.rows, player.remaining) == (["rigor:02222"], 1)


def test_a_fix_may_be_in_an_earlier_row_than_the_dead_one(player):
    player.press("sync", list="original").play("slate:10002", "whose:02222", "chose:02222")
    assert "run out at row 3" in player.text()
    assert "Row 1, T: yellow instead of grey leaves THOSE" in player.text(".fixes")


def test_only_rare_words_raise_a_gentle_doubt(player):
    assert "Did a tile slip?" in player.play("seedy:12220").text()
    assert "NEEDS" in player.text(".words")
    assert not player.page.select("[data-dead]")


def test_a_wider_list_is_offered_when_that_is_the_cure(player):
    player.press("sync", list="original").play("gizmz:22220").click(
        "Switch to the New York Times list"
    )
    assert player.text(".words").startswith("GIZMO")


def test_explaining_the_best_play_and_any_other_word(player):
    player.press("sync", list="original", any_word="on").play("saint:00220").open("/?best")
    assert "Guesses expected 2.36 3 at worst" in player.click("Why?").text(".facts")
    url = player.response.request["QUERY_STRING"]
    player.open(f"/explain?{url}&word=BLINK")
    assert "Chance to win now 3.6%" in player.text(".facts")
    assert len(player.text(".group p").split()) == 28
    assert player.click("Use BLINK").fields()["guess"] == ["blink"]
    assert "has 3" in player.open(f"/explain?{url}&word=cat").text()


def test_hints_come_a_step_at_a_time_and_nothing_else_is_in_the_html(player):
    def leaks():
        return "vigor" in player.response.text.lower() or "/best" in player.response.text

    player.press("sync", hints="on").play("rigor:12222")
    assert "leaves 1 word" in player.text(".fixes")
    assert not leaks()
    player.tap(0, 0).tap(0, 0)
    for step, hint in enumerate(
        ["word with V", "Letter 1 is likeliest to be V", "No guess but"], 1
    ):
        assert hint not in player.text()
        assert hint in player.press(f"hint:{step}").text()
        assert not leaks()
    assert "VIGOR" in player.click("Show everything").open().text(".words")
    assert not player.add("about").click("New game").page.select("[data-suggestion]")


def test_a_won_game_is_reviewed_and_its_summary_and_link_spoil_nothing(player):
    player.press("sync", list="original", hard="on").play("geese:00022", "those:22222").click(
        "Review"
    )
    assert "2,315 words before, 37 after" in player.text("[data-turn]")
    assert player.page.select("#solver .tiles")[-1].text == "THOSE"
    *summary, link = player.page.select_one("#shared").text.splitlines()
    assert summary[:3] == ["Wordle 2/6*", "⬛⬛⬛🟩🟩 37 left", "🟩🟩🟩🟩🟩"]
    assert "THOSE" not in player.open(link).response.text.upper()
    assert "THOSE, solved in 2" in player.open(f"{link}?letters").text()


def test_a_lost_game_asks_for_the_answer(player):
    player.play(*[f"{letter}ight:02222" for letter in "fmnlrs"]).click("Review")
    line = player.page.select_one("#words")["value"]
    assert "Add the answer" in player.open(f"/review?words={line}").text("[role=alert]")
    assert "TIGHT, not found" in player.open(f"/review?words={line}tight").text()
    assert len(player.page.select("[data-turn]")) == 6


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "answer last"),
        ("slate cat", "has 3"),
        ("slate zzzzz", "cannot be the answer"),
        ("those slate those", "ended at"),
        ("slate " * 8, "too many"),
    ],
)
def test_a_bad_line_is_kept_with_a_message(player, line, message):
    assert message in player.open(f"/review?words={line}").text("[role=alert]")
    assert player.page.select_one("#words")["value"] == line


def test_a_pasted_result_colours_rows_typed_and_rows_to_come(player):
    paste(player.add("slate"), RESULT)
    assert player.rows == ["slate:00102"]
    assert (player.fields()["hard"], player.fields()["day"]) == (["on"], ["2024-10-05"])
    assert player.add("carge").add("badge").rows[1:] == ["carge:02012", "badge:22222"]


def test_a_result_can_go_in_the_guess_field(player):
    assert player.add("slate").add(RESULT.replace("\n", " ")).rows == ["slate:00102"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("nice day", "not a Wordle result"),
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
    assert (player.click("Undo").rows, player.text(".mode")) == (["slate:20000"], "New York Times")
    paste(player, RESULT)
    assert player.add("crage").click("Remove CRAGE").add("carge").rows[1] == "carge:02012"


def test_hints_stay_hidden_on_the_last_row_and_never_offer_a_sure_loss(player):
    player.press("sync", hints="on").play(*[f"{letter}ight:02222" for letter in "fmnlr"])
    assert player.press("hint:3").text("#hints button").endswith("IGHT")
    assert "tight" not in player.add("sight").response.text.lower()
    assert "It could have been" in player.click("Show everything").text()


def test_a_row_that_breaks_hard_mode_gets_no_skill_score(player):
    player.press("sync", hard="on").open("/review?words=catch blimp match")
    assert "No skill score" in player.page.select("[data-turn]")[1].text
