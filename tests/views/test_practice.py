"""Practice, without JavaScript."""

import base64
from datetime import date
from string import ascii_lowercase

import pytest
from django.test import Client

from solver.chats.reader import Chat, ChatReader
from solver.engine.board import Clue
from solver.engine.rules import Rules
from solver.entry.results import read_result
from solver.game.game import Game
from solver.game.rows import Row
from solver.language import TAGS
from solver.links.challenge import challenge_token
from solver.links.link import Link
from solver.links.scramble import scramble, unscramble
from solver.models import KeptGame
from solver.players import upgrades
from solver.practice import game as practice_game
from solver.practice.game import hide_words
from solver.practice.keyboard import key_rows

from ..helpers import lexicon_of
from ..player import Player

pytestmark = pytest.mark.sqlite_is_enough


class Learner(Player):
    def press(self, value, **changes):
        self.sent = {**self.fields(), "press": value, **changes}
        return self.send_again()

    def send_again(self):
        return self._read(self.client.post("/practice", self.sent, follow=True))

    def guess(self, *words):
        for word in words:
            self.add(word)
        return self


@pytest.fixture
def learner(player, monkeypatch):
    """The hidden word is THOSE."""
    monkeypatch.setattr(practice_game, "hide_words", lambda lexicon, rules, played: ("those",))
    player.press("close", list="original").play("crane:00100")
    return Learner(player.client).open("/practice")


def test_a_whole_game_is_coloured_kept_and_reviewed_and_the_solver_is_left_alone(learner):
    learner.guess("geese", "chose", "THOSE")
    assert learner.rows == ["geese:00022", "chose:02222", "those:22222"]
    assert learner.text("h1") == "Solved in 3!"
    assert [(game.source, game.guesses) for game in KeptGame.objects.all()] == [
        ("practice", "geese chose those")
    ]
    assert learner.click("Review").text("h1") == "THOSE, solved in 3"
    assert learner.open("/").rows == ["crane:00100"]
    assert learner.open("/practice").click("Play again").rows == []
    assert KeptGame.objects.count() == 1


@pytest.mark.parametrize("level", ["none", "remarks", "hints"])
def test_the_word_stays_on_the_server_until_the_end(learner, level):
    learner.press(f"help:{level}").guess("geese", "chose", "whose")
    while level == "hints" and (offer := learner.page.select_one("[value^='hint:']")):
        learner.press(offer["value"])
    seen = learner.response.text + str(learner.client.cookies)
    assert "those" not in seen.lower()
    assert "/c/" not in seen
    assert learner.click("Show the word").text("h1") == "It was THOSE"
    assert KeptGame.objects.values_list("answer", "solved_in").get() == ("those", None)
    assert learner.click("Review").text("h1") == "THOSE, not found"


def test_a_refused_word_costs_nothing(learner):
    learner.click("Hard mode").guess("geese")
    refusals = {
        "zzzzz": "not on this word list",
        "cat": "has 3",
        "geese": "played GEESE already",
        "crank": "breaks hard mode",
    }
    for word, reason in refusals.items():
        assert reason in learner.add(word).text("#error")
        assert (learner.rows, learner.fields()["guess"]) == (["geese:00022"], [word])


def test_a_guess_that_is_sent_again_is_played_once(learner):
    for word, rows in [("geese", 1), ("chose", 2), ("those", 3)]:
        learner.add(word).send_again().reload()
        assert (len(learner.rows), learner.text("#error")) == (rows, "")
    assert KeptGame.objects.count() == 1
    learner.click("Play again")
    play_again = learner.sent
    learner.add("geese").sent = play_again
    assert len(learner.send_again().rows) == 1


def test_a_tab_that_is_out_of_date_plays_nothing(learner):
    other_tab = Learner(learner.client).open("/practice")
    learner.guess("geese")
    assert "out of date" in other_tab.add("crane").text("#error")
    assert other_tab.add("crane").rows == ["geese:00022", "crane:00002"]


def test_a_tab_from_the_last_game_does_not_start_the_next(learner):
    old_tab = Learner(learner.client).open("/practice")
    old_tab.click("Remarks")
    learner.reload().guess("those").click("Play again")
    assert "out of date" in old_tab.add("crane").text("#error")


def test_a_game_that_is_also_typed_into_the_solver_or_review_is_kept_once(learner):
    learner.guess("geese", "those").post("/review", {"words": "geese those"})
    Player(learner.client).click("New game").play("geese:00022", "those:22222")
    assert KeptGame.objects.get().source == "practice"


def test_the_keyboard_shows_what_is_known_and_types(learner):
    learner.guess("store")
    known = {key.text: key["data-colour"] for key in learner.page.select(".keys [data-colour]")}
    assert known == {"S": "yellow", "T": "yellow", "O": "green", "R": "grey", "E": "green"}
    learner.press("key:t").press("key:x").click("Backspace").press("key:h")
    assert (learner.fields()["guess"], len(learner.rows)) == (["th"], 1)


def test_remarks_rate_a_guess_and_hints_are_true(learner):
    remark = learner.click("Remarks").guess("geese", "fuzzy").text("#remark")
    assert remark.startswith("FUZZY was a weak guess. It could not have been the answer")
    learner.click("The first letter").send_again()
    assert learner.text("#hints") == "It starts with T."


def test_a_lost_game_shows_its_word(learner):
    learner.guess("fight", "might", "night", "light", "right", "sight")
    assert learner.text("h1") == "It was THOSE"
    assert KeptGame.objects.values_list("answer", "solved_in").get() == ("those", None)


def test_a_challenge_gives_a_friend_the_same_word(learner):
    summary = learner.guess("geese", "those").text("#shared")
    link = summary.split()[-1]
    token = link.rpartition("/c/2")[2]
    assert b"those" not in summary.lower().encode() + base64.urlsafe_b64decode(token + "==")
    friend = Learner(Client()).open(link)
    assert token not in friend.response.text
    for _ in range(2):
        friend.client.post(link)
    assert friend.open("/practice").guess("chose").rows == ["chose:02222"]
    assert friend.open(link).guess("those").text("#shared").startswith("Wordlesite practice 2/6")


@pytest.mark.parametrize(
    ("token", "status"),
    [
        ("1junk", 400),
        ("1" + scramble("original;0;6;those;22222"), 400),
        ("2" + scramble("original;0;6;those"), 400),
        ("2" + scramble("original;0;6;those;2222"), 400),
        ("2" + scramble("original;0;6;those;22222,00000"), 400),
        ("2" + scramble("original;0;1;those;00000,22222"), 400),
        (challenge_token(Game("original"), ["aahed"]), 400),
        (challenge_token(Game("elsewhere"), ["those"]), 404),
    ],
    ids=range(8),
)
def test_a_challenge_that_cannot_be_played_is_refused(player, token, status):
    assert player.client.post(f"/c/{token}").status_code == status


def test_a_challenge_in_format_1_opens_for_ever(player):
    player.client.post("/c/1-9FUs7w50YxuBKVCm6jYLx1444QD7A")
    assert Learner(player.client).open("/practice").guess("chose").rows == ["chose:02222"]


def test_only_likely_words_that_may_be_suggested_are_hidden():
    counts = {"batch": 900, "catch": 900, "hatch": 900, "natch": 1}
    lexicon = lexicon_of(counts, ["clamp"], counts, blocked=frozenset(["hatch"]))
    for played, drawn in [("", "batch catch"), ("batch", "catch"), ("batch catch", "batch catch")]:
        words = {hide_words(lexicon, Rules(), frozenset(played.split()))[0] for _ in range(60)}
        assert words == set(drawn.split())


def try_again_address(*guesses, hard=False):
    clues = [Clue.against(guess, guesses[-1]) for guess in guesses]
    rows = tuple(Row(str(key), clue.guess, (clue.colours,)) for key, clue in enumerate(clues))
    return f"/practice/from/{Link(Game('original', Rules(hard=hard), rows), guesses[-1:]).token}"


def test_a_second_try_starts_at_its_turn_is_not_counted_and_loses_no_game(learner):
    learner.guess("geese")
    for _ in range(2):
        learner.post(try_again_address("crony", "pound", "hound", hard=True), {"turn": 1})
    assert learner.rows == ["crony:00120"]
    assert "breaks hard mode" in learner.add("slate").text("#error")
    assert learner.guess("hound").text("h1") == "Solved in 2!"
    assert not KeptGame.objects.exists()
    assert "A second try is not counted" in learner.text()
    assert learner.press("new").send_again().rows == ["geese:00022"]
    assert learner.guess("those").press("new").rows == []
    assert KeptGame.objects.get().answer == "those"


def test_the_review_of_a_second_try_does_not_offer_to_count_it(learner):
    learner.guess("geese", "those").click("Review").click("Try again from here")
    assert "This is my game" not in learner.guess("those").click("Review").text()
    assert KeptGame.objects.get().guesses == "geese those"


def test_a_second_try_is_judged_as_the_first_was(player):
    def skills():
        return [turn["data-skill"] for turn in player.page.select("[data-turn]")]

    player.open("/review?words=slate+crony+pound+hound")
    first = skills()
    player.post(player.page.select("[data-turn] form")[2]["action"], {"turn": 2})
    Learner(player.client).open("/practice").guess("hound")
    player.open("/practice").click("Review")
    assert (skills()[:2], "This is my game" in player.text()) == (first[:2], False)


@pytest.mark.parametrize("guesses", [[], ["geese"]])
def test_a_challenge_waits_for_a_second_try_and_goes_on_where_it_stood(learner, guesses):
    link = link_in(learner.guess("those"))
    friend = Learner(Client()).open(link).click("Play").guess(*guesses)
    friend.post(try_again_address("crony", "hound"), {"turn": 1})
    assert friend.open(link).click("Play").rows == [f"{guess}:00022" for guess in guesses]
    assert friend.guess("those").press("new").rows == []


@pytest.mark.parametrize("turn", ["", "x", -1, 2])
def test_a_second_try_needs_a_turn_of_its_game(player, turn):
    address = try_again_address("crony", "hound")
    assert player.client.post(address, {"turn": turn}).status_code == 400


def link_in(learner):
    return learner.text("#shared").split()[-1]


def rival_rows(learner):
    return [row["aria-label"] for row in learner.page.select("[data-rival] [role=img]")]


def test_a_friend_sees_both_games_and_answers_and_then_so_does_the_sender(learner):
    link = link_in(learner.guess("geese", "chose", "those"))
    assert unscramble(link.rpartition("/c/2")[2]) == "original;0;6;those;00022,02222,22222"
    friend = Learner(Client()).open(link)
    assert friend.text("h2") == "Your friend found it in 3."
    assert "those" not in friend.response.text.lower()
    friend.click("Play").guess("crane", "those")
    assert friend.text("#rivals h2") == "You win by 1 guess."
    assert friend.rows == ["crane:00002", "those:22222"]
    assert rival_rows(friend)[0] == "Row 1: grey, grey, grey, green, green"
    learner.click("Play again").open(link_in(friend))
    assert learner.text("#rivals h2") == "Your friend wins by 1 guess."
    assert (len(learner.rows), len(rival_rows(learner))) == (3, 2)


def test_a_word_that_has_been_played_is_not_counted_again(learner):
    link = link_in(learner.guess("geese", "those"))
    learner.open(link).click("Play it again").guess("those")
    assert "is not counted" in learner.text()
    assert not learner.page.select("#shared, [data-rival]")
    assert KeptGame.objects.get().solved_in == 2


def test_a_game_under_way_waits_for_a_challenge(learner):
    learner.guess("geese").open(f"/c/{challenge_token(Game('original'), ['hound'])}")
    assert learner.click("Play").guess("hound").click("Resume").rows == ["geese:00022"]


@pytest.mark.parametrize(
    ("alphabet", "language", "rows"),
    [
        (ascii_lowercase, "", "qwertyuiop asdfghjkl zxcvbnm"),
        (ascii_lowercase, "fr", "azertyuiop qsdfghjklm wxcvbn"),
        (ascii_lowercase, "de", "qwertzuiop asdfghjkl yxcvbnm"),
        (ascii_lowercase + "ñ", "es", "qwertyuiop asdfghjklñ zxcvbnm"),
        (ascii_lowercase + "ñ", "", "qwertyuiop asdfghjklñ zxcvbnm"),
        (ascii_lowercase + "łą", "pl", "ął qwertyuiop asdfghjkl zxcvbnm"),
        ("абвгдежзийк", "en", "йкегз вадж иб"),
        ("אבגדהוזחטיכל", "he", "אבגדהו זחטיכל"),
        ("".join(map(chr, range(0x3041, 0x3090))), "ja", ""),
    ],
    ids=range(9),
)
def test_each_alphabet_gets_a_keyboard_that_suits_it(alphabet, language, rows):
    assert key_rows(alphabet, language) == rows.split()


def test_a_hint_is_given_once_whatever_the_language(learner):
    learner.guess("geese").press("hint:first")
    learner.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    assert not learner.open("/practice").page.select("[value='hint:first']")
    learner.press("hint:first")
    del learner.client.defaults["HTTP_ACCEPT_LANGUAGE"]
    assert learner.open("/practice").text("#hints") == "It starts with T."


@pytest.mark.parametrize(
    ("sentence", "word", "fact"),
    [
        ("It has 1 vowel, not counting Y.", "crank", ("vowels", 1)),
        ("It has 2 vowels, not counting Y.", "those", ("vowels", 2)),
        ("It has no vowels, not counting Y.", "crypt", ("vowels", 0)),
        ("It has a repeated letter.", "geese", ("repeat", 1)),
        ("It has no repeated letter.", "those", ("repeat", 0)),
        ("It has the letter I.", "slice", ("letter", "i")),
        ("It has the letter I.", "balık", ("letter", "ı")),
        ("It starts with İ.", "insan", ("first", "i")),
    ],
)
def test_a_hint_that_was_stored_in_english_is_carried_over(sentence, word, fact):
    assert upgrades._fact(sentence, word) == fact


@pytest.mark.parametrize("tag", TAGS)
def test_the_shared_text_can_be_pasted_back_in_any_language(learner, tag):
    learner.client.defaults["HTTP_ACCEPT_LANGUAGE"] = tag
    summary = learner.guess("geese", "those").page.select_one("#shared").text
    result = read_result(summary, 5)
    assert (result.game, result.rows) == (None, (((0, 0, 0, 2, 2),), ((2, 2, 2, 2, 2),)))
    assert summary.split(" ")[-1].startswith("http://testserver/c/")
    chat = Chat()
    list(ChatReader(chat, date.max).read(f"04/03/2024, 09:00 - Ana: {summary}\n".encode()))
    assert (chat.senders, chat.unread) == ({"Ana": []}, [])
