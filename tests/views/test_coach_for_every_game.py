"""Review, practice and progress, on several boards, in a sequence and with given rows."""

import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from solver.engine.board import Clue
from solver.engine.games import GAMES
from solver.practice import game as practice_game
from solver.practice.game import hide_words

from ..player import Player
from ..screenshot.drawing_boards import Page, played

pytestmark = pytest.mark.sqlite_is_enough

ANSWERS = ("those", "dimly", "crane", "pouch")
WON = "slate dimly those crane pouch"


@pytest.fixture
def learner(player, monkeypatch):
    monkeypatch.setattr(
        practice_game, "hide_words", lambda _, rules, played: ANSWERS[: rules.boards]
    )
    return player


def press(player, value, **fields):
    return player.post("/practice", player.fields() | {"press": value, **fields})


def guess(player, words):
    for word in words.split():
        press(player, "add", guess=word)
    return player


def review(player, game, words=WON, answers=ANSWERS):
    return player.post("/review", {"game": game, "words": words, "answer": answers})


def skills(player):
    return [int(row["data-skill"]) for row in player.page.select("[data-skill]")]


def chosen(player):
    return player.fields()["chosen_game"][0]


def test_a_quordle_has_skill_and_luck_for_each_guess(player):
    review(player, "quordle", "slate dimly fuzzy those crane pouch")
    assert player.text("h1") == "Quordle, solved in 6"
    assert len(skills(player)) == player.text(".turn-head").count("Luck") == 6
    assert skills(player)[2] < 70
    shared = player.text("#shared")
    assert shared.startswith("Quordle 6/9 [4] [2] [5] [6] Skill")
    assert "THOSE" not in Player(Client()).open(shared.split()[-1]).text()
    address = player.address
    assert "Board 1" in player.click("Why?").text()
    player.open(address).post(player.page.select_one("#guess-3 form")["action"], {"turn": 2})
    assert [len(rows) for rows in player.boards] == [2, 1, 2, 2]


def test_the_words_alone_lead_to_a_question_unless_the_board_has_the_answers(player):
    player.open(f"/review?game=quordle&words={WON}")
    assert len(player.page.select("[name=answer]")) == 4
    assert "answer of every board" in player.text("[role=alert]")
    rows = [
        f"{word}:" + "/".join(Clue.against(word, answer).digits for answer in ANSWERS[solved:])
        for solved, word in enumerate(ANSWERS)
    ]
    player.open("/?game=quordle").play(*rows).click("Review")
    assert player.text("h1") == "Quordle, solved in 4"
    assert [(row["game"], row["answer"]) for row in player.kept] == [("quordle", " ".join(ANSWERS))]


def test_an_address_with_only_words_is_still_a_wordle(player):
    player.open("/?game=quordle").open("/review?words=slate+those")
    assert player.text("h1") == "THOSE, solved in 2"


def test_a_picture_of_a_won_quordle_is_reviewed(player):
    picture = Page(played(ANSWERS, WON.split())).file()
    player.post("/screenshot/review", {"picture": SimpleUploadedFile("shot.png", picture)})
    assert player.text("h1") == "Quordle, solved in 5"


@pytest.mark.parametrize(
    ("words", "answers", "fault"),
    [
        ("slate those", ANSWERS, "DIMLY is not among its guesses"),
        (WON, ("those", "those", "crane", "pouch"), "answer of two boards"),
        (f"{WON} fuzzy", ANSWERS, "ended at POUCH"),
    ],
)
def test_a_game_that_cannot_have_been_is_refused(player, words, answers, fault):
    assert fault in review(player, "quordle", words, answers).text("[role=alert]")
    assert not player.kept


def test_a_lost_game_is_kept_and_asks_for_the_answers_that_it_did_not_show(player):
    player.open("/?game=dordle").play("those:22222/00000", *["fuzzy:00000"] * 6)
    player.open("/progress").click("Answer not known")
    assert [field["value"] for field in player.page.select("[name=answer]")] == ["those", ""]
    assert "does not fit" in player.click("Review", answer=["those", "crane"]).text()
    assert player.click("Review", answer=["those", "brain"]).text("h1") == "Dordle, not solved"
    assert len(skills(player)) == 7


def test_a_sequence_is_judged_by_what_could_be_seen(player):
    first = skills(review(player, "quordle-sequence", "slate chore those dimly crane pouch"))
    assert {len(row.select(".tiles")) for row in player.page.select(".by-board")} == {1}
    other = ("those", "pouch", "crane", "dimly")
    review(player, "quordle-sequence", "slate chore those pouch crane dimly", other)
    assert skills(player)[:3] == first[:3]


def test_each_key_shows_and_says_every_boards_colour(learner):
    guess(learner.open("/practice?game=quordle"), "slate")
    key = learner.page.select_one("[data-key=l]")
    assert [mark["data-colour"] for mark in key.select("i")] == ["grey", "yellow", "grey", "grey"]
    assert key["aria-label"] == "L, board 1 grey, board 2 yellow, board 3 grey, board 4 grey"
    assert press(learner, "help:remarks").text("#remark").startswith("SLATE was ")
    assert press(learner, "hint:first").text("#hints") == "Board 1: It starts with T."
    assert not guess(learner, "those").text("#hints")
    assert press(learner, "give-up").text("h1") == "They were DIMLY, CRANE and POUCH"
    assert len(skills(learner.click("Review"))) == 2


def test_a_sequence_shows_nothing_of_the_boards_to_come(learner):
    guess(learner.open("/practice?game=quordle-sequence"), "dimly")
    assert learner.boards == [["dimly:00000"]]
    assert not learner.page.select("[data-colour=green], [data-colour=yellow]")
    assert not re.search("crane|pouch|those", learner.response.text, re.IGNORECASE)
    assert guess(learner, "those").boards == [["dimly:00000", "those:00002"]]
    assert learner.text("#in-turn") == "Board 3 of 4. Found: THOSE and DIMLY."
    assert guess(learner, "pouch crane").text("h1") == "Solved in 4!"
    assert learner.kept[0]["solved_in"] == "4"


def test_a_rescue_gives_rows_that_stay_go_to_a_friend_and_are_not_scored(learner):
    given = learner.open("/practice?game=quordle-rescue").boards
    assert [len(rows) for rows in given] == [2] * 4
    assert learner.reload().boards == given
    assert guess(learner, " ".join(ANSWERS)).text("h1") == "Solved in 6!"
    friend = Player(Client()).open(unescape(learner.text("#shared")).split()[-1]).click("Play")
    assert friend.boards == given
    assert "A draw, in 6 each." in guess(friend, " ".join(ANSWERS)).text()
    assert len(skills(learner.click("Review"))) == 4


def test_there_is_one_choice_and_switching_loses_no_game(learner):
    assert chosen(learner.open("/?game=dordle").open("/practice")) == "dordle"
    press(guess(learner, "slate"), "sync", chosen_game="quordle-rescue")
    assert chosen(learner) == chosen(learner.open()) == "quordle-rescue"
    assert chosen(learner.open("/?game=wordle").play("geese:00022").open("/practice")) == "wordle"
    assert learner.open("/practice?game=dordle").boards == [["slate:10012"], ["slate:01000"]]
    assert chosen(learner.open("/practice?game=octordle")) == "octordle"
    assert learner.page.body["class"] == ["quordle"]
    assert learner.open().rows == ["geese:00022"]
    assert "quordle-chill" in learner.open("/practice?game=worldle").text()


def test_hidden_words_differ_and_come_from_the_games_pool(nyt, original):
    draws = [hide_words(nyt, GAMES["octordle"].rules, frozenset()) for _ in range(20)]
    assert {len(set(words)) for words in draws} == {8}
    pool = set(original.words[: len(original.answers)])
    assert sum(word in pool for words in draws for word in words) >= 150


def test_progress_keeps_each_game_apart(learner):
    guess(learner.open("/practice?game=wordle"), "slate those")
    guess(learner.open("/practice?game=quordle"), WON)
    assert (
        learner.open("/progress").text("#totals p") == "You solved 1, in 5.00 guesses on average."
    )
    assert learner.text(".kinds [aria-current]") == "Quordle"
    assert learner.click("Wordle").text("#totals p") == "You solved 1, in 2.00 guesses on average."
    assert len(learner.page.select("[data-game]")) == 1
    assert "No games yet" in learner.open("/progress?game=octordle").text()
    kinds = [(row["game"], row["boards"], row["max_guesses"]) for row in learner.kept]
    assert kinds == [("wordle", "1", "6"), ("quordle", "4", "9")]
