"""A word that the player's own game will not take."""

import json

import pytest

pytestmark = pytest.mark.sqlite_is_enough


def best(player):
    return player.open("/?best").page.select_one("[data-best]")["data-best"]


@pytest.mark.parametrize(
    ("boards", "rows"), [(1, ""), (1, "geese:00022"), (2, "geese:00022/00000")], ids=str
)
def test_not_accepted_gives_the_next_best_and_undo_takes_it_back(player, boards, rows):
    player.press("sync", list="original", chosen_boards=boards)
    first = best(player.play(rows) if rows else player)
    second = best(player.click("Not accepted"))
    assert f"play:{first}" not in player.response.text
    assert player.text("#to-undo") == f"Left {first.upper()} out of this game."
    assert player.text(".mode").endswith(f"without {first.upper()}")
    assert best(player.click("Not accepted")) not in (first, second)
    assert best(player.click("Undo").click("Undo")) == first


def test_a_word_that_was_already_added_comes_off_the_board_and_ends_with_the_game(player):
    player.press("sync", list="original").play("geese:00022", "chose:02222").add("those")
    assert (len(player.click("Not accepted").rows), player.text("#words b")) == (2, "WHOSE")
    assert player.click("New game").play("geese:00022", "chose:02222").remaining == 2


def test_why_explains_the_next_best(player):
    player.play("geese:00022", "chose:02222").open("/?best").click("Not accepted")
    word = player.open("/?best").page.select_one("[data-best]")["data-best"]
    assert player.click("Why?").text("h1") == f"Why {word.upper()}?"


def test_following_the_next_best_is_not_marked_down(player):
    player.press("sync", list="original").play("catch:02222")
    best(player)
    word = best(player.click("Not accepted"))
    player.open(f"/review?words=catch+{word}+watch")
    assert player.page.select("[data-skill]")[1]["data-skill"] == "100"


def test_the_api_and_the_commands_take_refused_words(client, run):
    query = "/api/v1/advice?list=original&rows=geese:00022,chose:02222"
    reply = client.get(f"{query}&refused=THOSE, crane").json()
    assert (reply["remaining"], reply["best"]["word"]) == (1, "whose")
    assert "those" not in str(reply)
    assert client.get(f"{query}&refused=those&refused=crane").json() == reply
    options = ["--list", "original", "--refused", "those,slate", "--refused", "crane"]
    assert json.loads(run("advise", "geese:00022", "chose:02222", *options, "--json")) == reply
    assert "1 word left: WHOSE" in run("solve", *options, typed="geese:00022\nchose:02222\n")
    assert client.get(f"{query}&refused=those,whose").json()["dead_row"] == 2
    assert "has 3" in client.get(f"{query}&refused=cat").json()["error"]
