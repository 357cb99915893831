"""The picker, links to a game, results that name theirs, Sequence, Rescue and lines of keys."""

import pytest
from django.test import Client

from solver.engine.board import Clue
from solver.engine.games import GAMES, game_of
from solver.models import WordList

from ..entry.test_results import DORDLE, grid
from ..player import Player
from .test_several_boards import ANSWERS, coloured, rules_of

pytestmark = pytest.mark.sqlite_is_enough


def chosen(player):
    return player.fields()["chosen_game"][0]


def keys(guess, answers=ANSWERS):
    return " ".join(Clue.against(guess, answer).digits for answer in answers)


def advice(client, **query):
    return client.get("/api/v1/advice", {"strategy": "bits", **query})


def test_no_two_games_are_set_up_alike():
    assert all(game_of(game.word_list, game.rules) is game for game in GAMES.values())


def test_the_picker_has_every_game_by_language(player):
    groups = {
        group["label"]: [option["value"] for option in group.select("option")]
        for group in player.page.select("#picker optgroup")
    }
    assert groups["Português"] == ["termo", "dueto", "quarteto"]
    assert [name for names in groups.values() for name in names] == [*GAMES]
    WordList.objects.filter(slug="pt").update(published=False)
    assert "Termo" not in player.open().text("#picker")
    assert "is gone" in player.open("/?game=termo").text("#message")


def test_a_name_sets_the_rules_is_remembered_and_can_be_undone(player):
    player.play("geese:00022").press("sync", chosen_game="octordle-chill")
    assert (rules_of(player.open()), player.rows) == ((8, 16), [])
    assert player.text(".mode") == "Octordle Chill"
    assert player.open("/about").page.body["class"] == ["quordle"]
    assert (chosen(player.open().click("Undo")), player.rows) == ("wordle", ["geese:00022"])


def test_custom_keeps_the_options_and_the_rows(player):
    player.open("/?game=quordle-chill").play(coloured("slate")).press("sync", chosen_game="custom")
    assert player.page.select("#options[open] #advanced[open]")
    assert (chosen(player), rules_of(player), len(player.rows)) == ("custom", (4, 12), 4)
    player.press("sync", chosen_game="wordle").press("sync", chosen_game="custom")
    assert chosen(player.play("geese:00022").click("New game")) == "custom"
    player.play("geese:00022").press("sync", chosen_game="wordle")
    assert (chosen(player), player.rows) == ("wordle", ["geese:00022"])
    assert chosen(player.press("close", list="original")) == "custom"


def test_choosing_custom_does_not_change_a_finished_games_kind(player):
    rows = (coloured(word, ANSWERS[turn:]) for turn, word in enumerate(ANSWERS))
    player.open("/?game=quordle").play(*rows).press("sync", chosen_game="custom")
    assert [game["game"] for game in player.kept] == ["quordle"]


def test_options_that_add_up_to_a_named_game_are_that_game(player):
    assert chosen(player.press("close", chosen_boards=4)) == "quordle"
    assert chosen(player.press("close", chosen_guesses=10)) == "custom"
    assert chosen(player.press("close", chosen_guesses=12)) == "quordle-chill"


def test_a_link_to_a_game_never_discards_one_in_play(player):
    assert chosen(player.open("/?game=Dordle")) == chosen(player.open()) == "dordle"
    player.play("geese:00022/00000").open("/?game=quordle")
    assert (chosen(player), len(player.rows)) == ("dordle", 2)
    assert chosen(player.click("Switch to Quordle")) == "quordle"
    assert len(player.click("Undo").open("/?game=dordle").rows) == 2
    assert "Switch to" not in player.text()


def test_an_unknown_game_is_a_404_that_lists_the_names(player):
    assert player.open("/?game=<b>").response.status_code == 404
    assert "There is no game “<b>”. The games are: wordle, dordle" in player.text()
    response = advice(player.client, game="quadle")
    assert (response.status_code, "woerdl" in response.json()["error"]) == (404, True)


@pytest.mark.parametrize(
    "option",
    [{"list": "original"}, {"boards": 2}, {"max_guesses": 12}, {"hard": 1}, {"date": "2026-01-01"}],
)
def test_an_option_that_contradicts_the_game_is_refused_by_name(client, db, option):
    response = advice(client, game="quordle", **option)
    assert response.status_code == 400
    assert response.json()["error"].startswith(f"{next(iter(option))}: Quordle ")


def test_each_game_weighs_its_own_answers_and_rules_out_none(client, db):
    def chances(game):
        rows = "guana:" + "/".join(["22220"] * GAMES[game].rules.boards)
        [board, *_] = advice(client, game=game, rows=rows, list="nyt").json()["boards"]
        return {word["word"]: word["chance"] for word in board["words"]}

    assert "guano" in chances("quordle")  # It is not one of the original answers.
    boards = {game: advice(client, game=game).json()["boards"] for game in ("quordle", "dordle")}
    assert (boards["quordle"][0]["remaining"], boards["quordle"][0]["likely"]) == (14_855, 2315)
    assert boards["dordle"][0]["likely"] > 3000
    assert len({word["chance"] for word in boards["quordle"][0]["words"]}) == 1


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("salet:00102/01000/?/?", "Board 2 cannot be seen until board 1 is solved"),
        ("salet:00102/?/?/?,those:22222/?/?/?", "Once board 2 has appeared"),
        ("salet:10012/?/?/?,those:22222/00000/?/?", "Once board 2 has appeared"),
        ("salet:?/?/?/?", "Board 1 is not solved yet"),
    ],
)
def test_a_sequences_rows_show_just_what_can_be_seen(client, db, rows, message):
    assert message in advice(client, game="quordle-sequence", rows=rows).json()["error"]


def test_the_api_advises_on_the_board_that_has_appeared(client, db):
    rows = "slate:10012/00000/?/?,those:22222/00000/?/?"
    boards = advice(client, game="quordle-sequence", rows=rows).json()["boards"]
    assert [board["solved"] for board in boards] == [True, False, False, False]
    assert boards[1]["remaining"] < boards[2]["remaining"] == 14_855


def test_a_sequence_shows_one_board_at_a_time_and_asks_for_the_next_ones_colours(player):
    player.open("/?game=quordle-sequence").play("crony:00200", "slate:10012", "those:22222")
    assert [len(rows) for rows in player.boards] == [3, 3, 0, 0]
    assert player.text(".tally h2") == "Colour board 2"
    assert not player.add("22000").page.select("#best, [href*=share]")
    player.click("All grey")
    assert player.boards[1] == ["crony:22000", "slate:00000", "those:00000"]
    assert "CRIMP" in player.text("#words2")
    link = player.click("Share").page.select_one("#shared")["value"]
    friend = Player(Client()).open(link).post(link)
    assert (chosen(friend), friend.boards) == ("quordle-sequence", player.open().boards)


def test_a_pasted_sequence_takes_its_words(player):
    pairs = [ANSWERS[:2], ANSWERS[2:]]
    lines = [
        " ".join(
            "".join("⬜🟨🟩"[colour] for colour in Clue.against(guess, answer).colours)
            if turn <= ANSWERS.index(answer)
            else "⬛" * 5
            for answer in pair
        )
        for pair in pairs
        for turn, guess in enumerate(ANSWERS[: ANSWERS.index(pair[1]) + 1])
    ]
    player.add("Daily Sequence Quordle 1502\n" + "\n".join(lines)).play(*ANSWERS)
    assert player.text(".tally") == "Solved in 4! Quordle Sequence 1502, 6 Mar 2026"


def test_rescue_asks_for_its_given_rows_before_it_advises(player):
    player.open("/?game=quordle-rescue").add(f"slate {keys('slate')}")
    assert (player.text(".tally h2"), player.text("#best")) == ("Enter given row 2 of 2", "")
    assert (
        player.add(f"crony {keys('crony')}").text(".tally h2")
        == "4 boards to go with 7 guesses left"
    )


def test_a_line_of_keys_colours_the_waiting_row_board_by_board(player):
    player.open("/?game=quordle").add("slate").add("y--yg/-----")
    assert player.text(".tally h2") == "Colour board 3"
    assert player.add("0010200001").rows == [f"slate:{each}" for each in keys("slate").split()]
    assert "for all 4 boards" in player.add("0010200001").text("#error")
    assert player.add("22022 00000 00102 00001").rows[:2] == ["slate:22022", "slate:00000"]
    assert player.click("Undo").rows[0] == "slate:10012"
    assert "more colours than" in player.add("00000 " * 5).text("#error")
    assert "Give 5 colours for each board" in player.add("00000 0102").text("#error")
    assert "Type a guess first" in player.click("New game").add("01020").text("#error")


def test_colours_that_follow_a_word_are_that_words(player):
    player.open("/?game=dordle").add("slate 10012").add("crony 00200 22000")
    assert player.boards == [["slate:10012", "crony:00200"], ["slate:00000", "crony:22000"]]
    assert player.text(".tally h2") == "Colour board 2"
    assert "not “0010”" in player.add("pinch 0010 00000").text("#error")
    assert "Play it on" not in player.text()
    assert "not “0o100”" in player.add("pinch 0o100").text("#error")


def test_a_word_that_is_typed_again_with_its_colours_is_the_same_row(player):
    player.open("/?game=dordle").add("slate").add("slate 10012 00001")
    assert player.boards == [["slate:10012"], ["slate:00001"]]


def test_a_line_may_leave_out_a_board_that_has_solved_itself(player):
    player.open("/?game=quordle").play(coloured("chose"), coloured("width"), "those")
    whole = [rows[-1] for rows in player.add(keys("those", ANSWERS[1:])).boards]
    assert whole == [f"those:{each}" for each in keys("those").split()]
    assert "for all 4 boards" in player.add("00000").text("#error")


def test_a_solved_boards_greens_do_not_spill_onto_the_next(player):
    player.open("/?game=quordle-sequence").play("crony 00200", "slate 10012", "those 22222")
    assert "starting with CRONY’s" in player.add("22222").text("#error")
    assert [len(rows) for rows in player.boards] == [3, 3, 0, 0]


def test_the_paste_page_can_start_a_new_game_for_another_games_result(player):
    player.play("geese:00022").post("/paste", {"result": DORDLE})
    player.click("Paste it as a new game", result=DORDLE)
    assert (chosen(player), player.text(".tally h2")) == ("dordle", "Type row 1’s word")
    assert not player.page.select("#best")


def test_a_taps_reply_leaves_the_other_boards_alone(player):
    tile = player.open("/?game=quordle").play(coloured("slate")).page.select("[data-tile]")[7]
    data = {name: value for name, value in player.fields().items() if "tile" not in name}
    data |= {"press": "sync", tile["id"]: 1}
    player.post("/play", data, headers={"HX-Request": "true"})
    captions = [part["hx-swap-oob"] for part in player.page.select("p[hx-swap-oob*=caption]")]
    assert [caption[-1] for caption in captions] == ["2"]


def test_a_result_picks_its_game_and_number_and_keeps_words_typed_ahead(player):
    assert player.add(DORDLE).text(".mode") == "Dordle 597, 13 Sept 2023"
    player.click("New game").add("slate").add("Daily Chill 600 4️⃣5️⃣6️⃣7️⃣")
    assert "another game in play" in player.text("#error")
    player.click("New game").add("Daily Octordle #900 4️⃣🕛5️⃣6️⃣🟥🟥7️⃣8️⃣")
    assert (player.text(".mode"), rules_of(player)) == ("Octordle 900, 12 Jul 2024", (8, 13))
    assert "only a score" in player.text("#message")


def test_a_list_of_the_players_own_is_kept_for_a_result_that_suits_it(player):
    player.press("close", list="original").add(f"Wordle 1,204 3/6\n{grid()}")
    assert (player.fields()["list"], len(player.page.select(".blank"))) == (["original"], 3)
