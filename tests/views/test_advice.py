"""How the game page puts its advice."""

import re

import pytest

from solver.data import shipped

pytestmark = pytest.mark.sqlite_is_enough

FAMILIAR = shipped.tiers().original | shipped.tiers().likely


def suggested(player):
    return [guess["data-suggestion"] for guess in player.page.select("[data-suggestion]")]


def best(player):
    return player.open("/?best").text("#best")


def test_a_first_visit_has_a_purpose_an_opening_and_a_few_others(player):
    assert "Enter each guess, and tap its tiles" in player.text(".purpose")
    assert len(player.page.select('#advice [value^="play:"]')) == 7
    assert player.text(".ways") == "Type Screenshot Paste"
    assert not player.click("Hints").play("geese:00022").page.select('[value^="play:"]')


def test_tares_has_its_bits_on_the_dictionary(player):
    player.press("sync", list="dictionary")
    assert "6.23 bits" in player.text('[data-suggestion="tares"]')


def test_likely_words_lead_and_rare_ones_are_folded(player):
    player.play("slate:01000", "broil:00101", "lolly:02222")
    assert player.text("[data-remaining]") == "6 likely, and 3 rare"
    assert not player.page.select("#rare button")
    assert len(player.click("3 rare words").page.select("#rare button")) == 3


def test_rare_words_are_shown_when_no_other_fits(player):
    assert player.play("seedy:12220").text("[data-remaining]") == "7 rare words fit"
    assert player.text(".caption").endswith("7 rare")
    assert len(player.page.select("#rare button")) == 7


def test_the_order_is_best_play_then_words_then_other_guesses(player):
    player.play("geese:00022").open("/?best")
    parts = [part["id"] for part in player.page.select("#best, #words, #others")]
    assert parts == ["best", "words", "others"]
    pick = player.page.select_one("[data-best]")["data-best"]
    assert pick.upper() not in player.text("#others")


def test_with_two_words_left_no_other_guess_is_suggested(player):
    player.press("sync", list="original").play("geese:00022", "chose:02222")
    assert sorted(set(suggested(player))) == ["those", "whose"]
    assert "being the answer is 50%. Solved by guess 4 at the latest" in player.text("#best")


def test_a_suggestion_shows_its_bits_and_only_a_chance_that_matters(player):
    assert re.search(r"ARISE 5\.\d\d bits SLATE", player.text("#others"))
    assert "%" not in player.text("#others")
    player.press("sync", hard="on").play("slate:00000", "crony:00120")
    assert re.search(r"OUND \d\.\d\d bits \d+% to win", player.text("#others"))


@pytest.mark.parametrize("strategy", ["best", "bits", "letters"])
def test_only_familiar_words_are_suggested_unless_any_word_is_chosen(player, strategy):
    player.press("sync", strategy=strategy).play("geese:00022").open("/?best")
    pick = player.page.select_one("[data-best]")["data-best"]
    assert {pick, *suggested(player)} <= FAMILIAR
    assert set(player.click("Why?").text(".chips a").lower().split()) <= FAMILIAR
    assert not set(suggested(player.open().press("sync", any_word="on"))) <= FAMILIAR


def test_a_hint_is_a_familiar_word(player):
    player.play("geese:00022").click("Hints").click("A good next guess")
    assert player.page.select_one("[data-best]")["data-best"] in FAMILIAR


def test_a_review_keeps_to_the_games_words_wherever_its_link_is_opened(player, client):
    def solvers_words():
        return {row.text.lower() for row in player.page.select("#solver .tiles")}

    player.press("sync", list="original").open("/review?words=geese fight might")
    assert solvers_words() <= shipped.tiers().original
    player.open().press("sync", any_word="on").open("/review?words=geese fight might")
    link, with_any_word = player.page.select_one("#shared").text.split()[-1], solvers_words()
    assert not with_any_word <= shipped.tiers().original
    client.cookies.clear()
    player.reveal(link)
    assert solvers_words() == with_any_word


def test_an_unfamiliar_pick_is_tagged(player):
    assert "unusual word" not in best(player.play("geese:00022"))
    assert "unusual word AAHED" in best(player.click("New game").play("aahes:22220"))


def test_a_likely_win_that_is_passed_up_is_offered_too(player):
    player.play("slate:01000", "dilly:00222", "laugh:10000", "major:00010")
    assert "Or go for the win: FOLLY has a chance of 92%." in best(player)
    assert player.page.select_one("[data-best]")["data-best"] != "folly"
    assert player.click("Or go for the win").rows[-1].startswith("folly")


def test_a_lost_game_names_no_rare_word_beside_a_likely_one(player):
    player.play(*[f"{letter}atch:02222" for letter in "wbchlm"])
    assert "It could have been PATCH, or another below." in player.text(".card")


def test_risk_is_spoken_of_only_when_there_is_some(player):
    assert re.search(r"Usually solved by guess \d\. Why", best(player.play("adieu:00000")))
    assert "99.9" not in player.click("Why?").text()
    player.open().click("New game").press("sync", hard="on")
    assert "risk of losing" in best(player.play("fight:02222", "might:02222", "night:02222"))


def test_a_sixth_guess_is_not_a_loss_until_it_is_coloured(player):
    player.play(*[f"{letter}ight:02222" for letter in "fmnlr"]).add("sight")
    assert player.text(".tally h2") == "Tap the colours"
    assert "Out of guesses" not in player.text()
    assert "Solved in 6" in player.tap(5, 0).tap(5, 0).text()


def test_the_age_of_the_past_answers_is_one_line_under_why(player):
    assert "ast answers" not in player.play("geese:00022").open("/?best").text("#advice")
    assert player.click("Why?").text().count("known through 29 September 2025") == 1
    player.open().press("sync", no_history="on").open("/?best")
    assert "ast answers" not in player.click("Why?").text()


def test_words_or_hints_is_remembered(player):
    player.play("geese:00022").click("Hints").click("New game").open().play("crane:00100")
    assert player.text('[aria-pressed="true"]') == "Hints"
    assert not player.page.select(".words")
    assert player.click("Words").page.select(".words")


def test_in_high_contrast_colours_are_named_as_they_look(player):
    player.press("sync", contrast="on").play("rigor:12222")
    assert "orange instead of blue" in player.text(".fixes")
    assert "once for blue, twice for orange" in player.click("New game").add("crane").text()
