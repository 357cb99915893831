import re

import pytest

pytestmark = pytest.mark.sqlite_is_enough

IGHT = [f"{letter}ight:02222" for letter in "fmnlr"]
PIZZA = "crate:00100 mould:00000 whiny:00100 fudge:00000 bivvy:02000"


@pytest.fixture
def hinted(player):
    return player.click("Hints")


def offers(player):
    return [button["value"] for button in player.page.select(".hinting .choices button")]


def names(player, word):
    return word in player.response.text.lower()


def test_each_hint_is_chosen_and_says_how_sure_it_is(hinted):
    hinted.play("rigor:12222")
    assert "leaves 1 word" in hinted.text(".fixes")
    assert not names(hinted, "vigor")
    hinted.tap(0, 0).tap(0, 0)
    for button, hint in {
        "The first letter": "It starts with V (certainly).",
        "How many vowels?": "It has 2 vowels, not counting Y (certainly).",
        "Does a letter repeat?": "It has no repeated letter (certainly).",
    }.items():
        assert hint not in hinted.text()
        assert hinted.click(button).text("#hints").endswith(hint)
        assert button not in hinted.text()
        assert not names(hinted, "vigor")
        assert not names(hinted, "/best")
    assert hinted.text(".hinting .choices") == "A good next guess may give it away"
    assert "VIGOR" in hinted.click("Show the words").open().text(".words")


def test_a_hint_that_may_be_wrong_does_not_read_as_a_fact(hinted):
    hinted.press("sync", list="original").play(*IGHT[:4]).click("The first letter")
    assert hinted.text("#hints") == "It might start with E (possibly, 20%)."
    hinted.click("Does a letter repeat?")
    assert hinted.text("#hints").endswith("It has no repeated letter (probably, 80%).")


def test_before_any_guess_there_is_nothing_to_tell_of_the_answer(hinted):
    assert offers(hinted) == ["hint:guess"]


@pytest.mark.parametrize("strategy", ["best", "bits", "letters"])
def test_the_last_guess_that_is_hinted_is_the_one_that_wins(hinted, strategy):
    hinted.press("sync", strategy=strategy).play(PIZZA)
    assert not names(hinted, "pizza")
    assert "PIZZA" in hinted.click("A good next guess may give it away").text("[data-best]")
    assert not names(hinted, "pipas")


def test_a_good_next_guess_names_no_other_word(hinted):
    hinted.press("sync", list="original").play("catch:02222").press("hint:guess")
    word = hinted.page.select_one("[data-best]")["data-best"]
    query = "list=original&rows=catch:02222&vocabulary=familiar&hint=1"
    for html in (hinted.response.text, hinted.client.get(f"/best?{query}").text):
        assert set(re.findall(r'"play:(\w+)', html)) == {word}
        assert not re.search("[bhlmpw]atch", html.lower().replace("match", ""))


@pytest.mark.parametrize(
    ("idea", "verdict"),
    [
        ("Hatch", r"HATCH is a fair guess, but there are better ones\. It still fits\."),
        ("blimp", r"BLIMP is .* best play\. It cannot be the answer: letter 2 must be A\."),
        ("catch", r"CATCH is a weak guess\. It cannot be the answer: letter 1 cannot be C\."),
        ("zatch", r"ZATCH is a weak guess\. It is not on this word list, .*"),
        ("<b>", "Use letters only: “<b>” has something else in it."),
    ],
)
def test_an_idea_is_rated_and_no_other_word_is_shown(hinted, idea, verdict):
    hinted.press("sync", list="original").play("catch:02222").open(f"/?idea={idea}")
    assert re.fullmatch(verdict, hinted.text("#verdict"))
    assert not names(hinted, "latch")
    assert hinted.rows == ["catch:02222"]


def test_an_idea_that_would_lose_is_called_so(hinted):
    assert "would lose the game" in hinted.play(PIZZA).open("/?idea=crane").text("#verdict")
    assert "PIPAS is a weak guess" in hinted.open("/?idea=pipas").text("#verdict")


def test_turning_hints_on_again_hides_again(hinted):
    hinted.play("rigor:02222").click("The first letter").click("Show the words")
    assert names(hinted, "vigor")
    assert not hinted.click("Hints").page.select("#hints")
    assert not names(hinted, "vigor")
    assert not hinted.click("Show the words").click("New game").page.select("[data-suggestion]")


def test_a_lost_game_offers_review_and_play_again_and_keeps_the_answer_hidden(hinted):
    hinted.play(*IGHT, "sight:02222")
    assert hinted.text(".card .choices") == "Review Play again"
    assert not names(hinted, "tight")
    assert not names(hinted.click("Review"), "tight")
    assert "It could have been" in hinted.open().click("Show the words").text()
