import json

import pytest

GREY = [0] * 5


def state(*rows, **more):
    return json.dumps({"game": {"rows": rows, **more}})


def test_a_new_row_is_grey_and_taps_cycle_a_tile(player):
    assert player.add("geese").rows == ["geese:00000"]
    assert [player.tap(0, 3).rows[0] for _ in range(3)] == [
        "geese:00010",
        "geese:00020",
        "geese:00000",
    ]


def test_known_greens_are_filled_in(player):
    assert player.play("geese:00022").add("chase").rows[1] == "chase:00022"


def test_each_row_shows_how_many_words_it_left(player):
    player.play("slate:01000", "broil:00101", "lolly:02222")
    assert player.remaining == 9
    assert player.text("[data-row]:last-child .caption").endswith("6 likely")
    assert "DOLLY" in player.text("#likely")
    player.press("sync", list="original")
    assert player.text("[data-row]:last-child .caption").endswith("5 left")


def test_pressing_a_suggestion_or_a_word_adds_it(player):
    suggestion = player.play("geese:00022").page.select_one("#others [data-suggestion]")
    assert player.press(suggestion["value"]).rows[1].startswith(suggestion["data-suggestion"])
    word = player.click("All grey").page.select_one(".words button")
    assert player.press(word["value"]).rows[2].startswith(word.b.text.lower())


def test_asking_for_more_reaches_every_word_with_rare_ones_apart(player):
    player.play("geese:00022")
    seen = {"likely": set(), "rare": set()}
    for kind, words in seen.items():
        words.update(player.open().text(f"#{kind} b").split())
        while link := player.page.select_one(f"#more-{kind}"):
            words.update(player.open(link["href"]).text(f"#{kind} b").split())
    assert "THOSE" in seen["likely"] - seen["rare"]
    assert len(seen["likely"]) + len(seen["rare"]) == 113


def test_the_row_where_the_words_ran_out_is_named_and_marked(player):
    player.play("slate:00000", "salty:10000", "crony:00000")
    assert [row.has_attr("data-dead") for row in player.page.select("[data-row]")] == [0, 1, 0]
    assert "ran out at row 2. A tile there is probably the wrong colour" in player.text()


def test_a_rows_colours_are_sent_together_with_any_press(player):
    tiles = [tile["id"] for tile in player.add("geese").page.select("[data-tile]")]
    player.press("add", guess="those", **{tiles[3]: 2, tiles[4]: 2})
    assert player.rows == ["geese:00022", "those:00022"]


def test_a_new_game_can_be_undone_even_after_a_second_press_and_a_reload(player):
    player.play("geese:00022").click("New game").click("New game").open()
    assert player.rows == []
    assert player.click("Undo").rows == ["geese:00022"]


def test_correcting_a_word_keeps_its_place_and_colours(player):
    player.play("gesee:00022", "about:00210").click("Edit GESEE")
    assert player.fields()["guess"] == ["gesee"]
    assert "has 3" in player.add("gee").text("#message")
    assert player.add("geese").rows == ["geese:00022", "about:00210"]
    assert player.fields()["editing"] == [""]


def test_switching_list_keeps_the_rows(player):
    player.play("geese:00022").press("sync", list="original").open()
    assert (player.rows, player.remaining) == (["geese:00022"], 37)


@pytest.mark.parametrize("word", ["those", "qzqzq"])
def test_all_green_wins(player, word):
    assert "Solved in 1" in player.play(f"{word}:22222").text()
    assert not player.page.select("[data-suggestion], [data-dead]")


def test_six_rows_lose_and_show_what_it_could_have_been(player):
    player.play(*[f"{letter}ight:02222" for letter in "fmnlr"], "tithe:12020")
    assert "Out of guesses" in player.text()
    assert "It could have been WIGHT" in player.text(".card")
    assert "SIGHT" in player.text(".words")
    assert "Every row is played" in player.add("tight").text("#message")
    assert (len(player.rows), player.fields()["guess"]) == (6, ["tight"])


def test_a_shortlist_is_owned_up_to(player):
    assert "shortlist" not in player.text()
    assert (
        "only a shortlist was scored"
        in player.press("add", guess="fuzzy:00000", any_word="on").text()
    )


@pytest.mark.parametrize("typed", ["CRANE", "  Crane\t", "ＣＲＡＮＥ", "\u3000crane"])
def test_case_spaces_and_full_width_letters_are_accepted(player, typed):
    assert player.add(typed).rows == ["crane:00000"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "Type a word of 5 letters"),
        ("cran", "has 4"),
        ("z" * 5000, "has 5,000"),
        ("cr4ne", "letters only"),
        ("cr ne", "letters only"),
        ('"><b>', "letters only"),
    ],
)
def test_a_bad_word_gets_a_message_and_loses_nothing(player, typed, message):
    player.play("geese:00022").add(typed)
    assert message in player.text("#message")
    assert not player.page.select("#message b")
    assert (player.rows, player.fields()["guess"]) == (["geese:00022"], [typed])


def test_a_word_that_is_not_listed_is_played_with_a_note(player):
    assert "QZOSÉ is not on this list" in player.play("qzosé:00220").text()
    assert player.remaining > 0


@pytest.mark.parametrize(
    "forgery",
    [
        {"press": "explode"},
        {"press": "won:2"},
        {"state": "nonsense"},
        {"state": state(["1", "crane", [[0, 0, 0, 0, 3]]])},
        {"state": state(["1", "crane", [[0, 0]]])},
        {"state": state(["1", "cr<ne", [GREY]])},
        {"state": state(["<", "crane", [GREY]])},
        {"state": state(["1", "crane", [GREY, GREY]])},
        {"state": state(["1", "crane", [GREY]], ["1", "slate", [GREY]])},
        {"state": state(["1", "crane", [GREY]], ["2", "cranes", [[0] * 6]])},
        {"state": state(*([str(key), "crane", [GREY]] for key in range(7)))},
        {"state": state(rules={"boards": 9})},
        {"state": state(word_list="\0")},
        {"state": "[" * 5000},
        {"press": "show:all"},
        {"strategy": "luck"},
        {"sent": "1e999"},
    ],
)
def test_a_forged_form_changes_nothing(player, forgery):
    player.play("geese:00022").press(**{"value": "sync", **forgery})
    assert player.response.status_code == 400
    assert player.rows == player.open().rows == ["geese:00022"]


def test_a_repeated_request_does_no_harm(player):
    data = {**player.fields(), "press": "add", "guess": "crane"}
    for _ in range(2):
        player.client.post("/play", data)
    assert player.open().rows == ["crane:00000"]


def test_about_shows_its_examples(player):
    labels = [row["aria-label"] for row in player.click("About").page.select(".still")]
    assert labels[0] == "G grey, E grey, E grey, S green, E green"
    assert labels[1] == "L yellow, L yellow, A grey, M grey, A grey"


@pytest.mark.parametrize("boards", [1, 2])
@pytest.mark.parametrize("view", ["Words", "Hints"])
def test_there_is_no_advice_until_each_row_has_its_colours(player, boards, view):
    player.press("sync", chosen_boards=boards).click(view).add("crane moist").tap(1, 0)
    assert player.text(".tally h2") == "Tap the colours"
    assert "Make CRANE match" in player.text(".prompt")
    assert not player.page.select("#best, .words, .hinting, [data-remaining], .caption b")
    assert player.click("All grey").page.select("#best, .hinting")
    assert player.boards[0] == ["crane:00000", "moist:10000"]


def test_an_uncoloured_row_is_not_called_a_mistake_yet(player):
    player.play("crane:00102", "salve:01002").add("abide")
    assert not player.page.select("[data-dead], .stuck")
    assert "ran out at row 3" in player.click("All grey").text(".stuck")


@pytest.mark.parametrize(
    ("options", "offered"),
    [
        ({}, "hard any_word contrast no_history day"),
        ({"no_history": "on"}, "hard any_word contrast no_history"),
        ({"list": "original"}, "hard any_word contrast"),
        ({"list": "original", "guess": "those:22222"}, "hard any_word contrast day"),
        ({"list": "dictionary"}, "hard contrast"),
        ({"chosen_boards": 2}, "any_word contrast"),
    ],
)
def test_no_option_is_offered_that_has_no_effect(player, options, offered):
    shown = player.press("enter", **options).page.select("dialog :not([hidden]) > input")
    assert [box["name"] for box in shown if not box.find_parent(hidden=True)] == offered.split()


def test_a_won_game_takes_no_more_rows(player):
    assert "This game is won" in player.play("those:22222").add("hello").text("#message")


def test_a_win_that_earlier_colours_rule_out_is_marked(player):
    assert "do not agree" in player.play("crane:00000", "crate:22222").text()
    assert player.page.select("[data-dead]")


def test_an_add_sent_again_after_a_reload_adds_nothing(player):
    for _ in range(2):
        player.press("add", guess="crane", key="12")
    assert player.rows == ["crane:00000"]
