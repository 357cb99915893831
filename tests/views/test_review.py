import time
from datetime import UTC, date, datetime, timedelta
from unittest.mock import patch
from urllib.parse import urlencode

import pytest
from django.core.cache import cache
from django.test import Client

from solver.days import FIRST_PUZZLE, today
from solver.engine.advice import NotNowError
from solver.engine.board import Clue
from solver.engine.history import UsedWord
from solver.models import WordList
from solver.runtime import lexicons, searches
from solver.wordlists import past_answers

from ..player import Player

pytestmark = pytest.mark.sqlite_is_enough

IGHT = [f"{letter}ight:02222" for letter in "fmnlr"]
SYDNEY = -11 * 60


def review(player, words, **more):
    return player.open(f"/review?{urlencode({'words': words, **more})}")


def skills(player):
    return [int(row["data-skill"]) for row in player.page.select("[data-skill]")]


def summary(player):
    return player.page.select_one("#shared").text.splitlines()


def follow_the_advice(player, answer):
    while not player.page.select("[data-over]"):
        word = player.open("/?best").page.select_one("[data-best]")["data-best"]
        player.play(str(Clue.against(word, answer)))
    return player


def add_past_answer(day, word):
    past_answers.add(WordList.objects.get(slug="nyt"), [UsedWord(day, word)])
    lexicons.build_now(lexicons.find("nyt"))


@pytest.fixture
def on_original(player):
    return player.press("sync", list="original")


@pytest.mark.parametrize(
    "options",
    [{"any_word": "on"}, {"hard": "on"}, {"strategy": "bits"}, {"strategy": "letters"}],
    ids=str,
)
def test_following_the_advice_to_a_past_answer_scores_100(player, options):
    played = len(follow_the_advice(player.press("sync", **options), "sweep").rows)
    assert skills(player.click("Review")) == [100] * played
    opening = "True to the site’s advice" if "strategy" in options else "Flawless play"
    assert player.text("#verdict").startswith(opening)


def test_a_past_answer_with_no_date_offers_its_own_day_or_no_history(player):
    add_past_answer(date(2026, 3, 1), "gizmo")
    address = review(player, "slate gizmo").address
    assert "No date was given, so today was assumed" in player.text("#assumed")
    assert summary(player.click("It was 1 March 2026"))[0] == "Wordle 1,716 2/6"
    assert not player.page.select("#assumed")
    assert summary(player.open(address).click("Ignore past answers"))[0] == "Wordle 2/6"
    assert not player.page.select("#assumed")


def test_a_past_answer_whose_day_is_not_known_asks_for_it(player):
    review(player, "slate sweep")
    assert summary(player.click("Use this date", date="2026-03-01"))[0].startswith("Wordle 1,716")
    assert not review(player.open().press("sync", day="2026-03-01"), "slate sweep").text("#assumed")


def test_the_date_is_the_players_own_when_the_game_was_played(player, monkeypatch):
    yesterday = today() - timedelta(1)
    evening = datetime(*yesterday.timetuple()[:3], 20, tzinfo=UTC).timestamp()
    with monkeypatch.context() as then:
        then.setattr(time, "time", lambda: evening)
        player.client.cookies["wordlesite_zone"] = SYDNEY
        player.play("geese:00022")
    player.play("those:22222")
    assert summary(player.click("Review"))[0] == f"Wordle {(today() - FIRST_PUZZLE).days:,} 2/6"


@pytest.fixture
def five_days_ago():
    """Inside this, the session's clock is five days slow."""
    return patch.object(time, "time", return_value=time.time() - 5 * 24 * 60 * 60)


def days_ago(player):
    number = int(summary(player)[0].split()[1].replace(",", ""))
    return (today() - FIRST_PUZZLE).days - number


def test_a_game_that_undo_brings_back_keeps_its_day(player, five_days_ago):
    with five_days_ago:
        player.play("geese:00022", "those:22222")
    assert (
        days_ago(player.click("New game").add("slate").click("Undo").click("Undo").click("Review"))
        == 5
    )


def test_an_abandoned_board_with_the_same_opening_is_another_game(player, five_days_ago):
    with five_days_ago:
        player.play("slate:00000")
    assert days_ago(review(player, "slate those")) == 0


@pytest.mark.parametrize(
    "options", [{"day": "2020-01-01"}, {"day": "9999-12-31"}, {"list": "original"}], ids=str
)
def test_only_a_real_nyt_puzzle_has_a_number(player, options):
    assert summary(review(player.press("sync", **options), "those"))[0] == "Wordle 1/6"


def test_one_link_gives_one_result_whatever_the_site_learns(player):
    before = review(player, "adieu story sheep sweep").text(".turns, #solver")
    link = summary(player)[-1]
    for age, word in enumerate(["sheen", "slate", "seven"], 3):
        add_past_answer(today() - timedelta(age), word)
    cache.clear()
    assert Player(Client()).reveal(link).text(".turns, #solver") == before


def test_a_game_is_judged_by_the_past_answers_known_when_it_was_played(player):
    follow_the_advice(player.play("geese:00022"), "whose")
    add_past_answer(today() - timedelta(3), player.rows[1][:5])
    assert set(skills(player.open().click("Review"))[1:]) == {100}


def test_a_review_waits_for_the_opening_and_is_never_scored_without_it(player, monkeypatch):
    def not_yet(position, patience):
        raise NotNowError(searches.OPENING)

    monkeypatch.setattr(searches, "patient_plan", not_yet)
    assert "will carry on by itself" in review(player, "slate those").text()
    assert player.response["Refresh"] == "3"
    assert "those" not in player.address
    monkeypatch.undo()
    assert len(skills(player.reload())) == 2


def test_a_won_game_is_reviewed_and_its_summary_and_link_spoil_nothing(on_original):
    player = on_original.press("sync", hard="on").play("geese:00022", "those:22222").click("Review")
    first = player.page.select_one("[data-turn] details")
    assert first.summary.text == "It left 37 words"
    assert len(first.p.text.split()) == 37
    assert player.page.select("#solver .tiles")[-1].text == "THOSE"
    *lines, link = summary(player)
    assert lines[:3] == ["Wordle 2/6*", "⬛⬛⬛🟩🟩 37 left", "🟩🟩🟩🟩🟩"]
    assert player.response.text.index('id="send"') < player.response.text.index("data-turn")
    assert "THOSE" not in player.open(link).response.text.upper()
    assert "THOSE, solved in 2" in player.click("Show the review").text()


def test_the_address_in_the_bar_shows_the_answer_in_no_other_browser(on_original):
    address = review(on_original, "geese those").address
    assert "THOSE" in on_original.reload().text("h1")
    for _ in range(2):  # A friend who has looked sends on the address in their own bar.
        assert "THOSE" not in Client().get(address, follow=True).text.upper()
        friend = Player(Client()).open(address)
        assert "THOSE" not in friend.response.text.upper()
        assert "THOSE" in friend.click("Show the review").text("h1")
        address = friend.address


def test_a_program_that_keeps_no_cookies_still_gets_a_review(lists_loaded):
    assert "THOSE, solved in 2" in Client().get("/review?words=geese+those").text


def test_a_lost_game_asks_for_an_answer_that_fits_its_colours(on_original):
    player = on_original.play(*IGHT, "sight:02222").click("Review")
    line = player.page.select_one("#words")["value"]
    assert "Add the answer" in review(player, line).text("[role=alert]")
    refusal = review(player, f"{line} pizza").text("[role=alert]")
    assert refusal.startswith("PIZZA does not fit the colours of row 1, FIGHT.")
    assert "TIGHT, not found" in player.click("TIGHT").text()
    assert len(skills(player)) == 6


def test_a_winning_word_must_fit_the_rows_above_it(on_original):
    review(on_original.play(*IGHT), "fight might night light right pizza")
    assert "PIZZA does not fit" in on_original.text("[role=alert]")


def test_a_last_guess_that_cannot_win_scores_nothing_and_an_unlisted_one_is_noted(on_original):
    review(on_original, "fuzzy fuzzy jiffy jiffy mummy qajaz those")
    assert skills(on_original)[-1] == 0
    last = on_original.page.select("[data-turn]")[-1].text
    assert "It could not have won" in last
    assert "QAJAZ is not on this word list." in last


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


def test_a_row_that_breaks_hard_mode_gets_no_skill_score(player):
    player.press("sync", hard="on").open("/review?words=catch blimp match")
    assert "No skill score" in player.page.select("[data-turn]")[1].text


def test_a_review_whose_list_is_hidden_names_it(on_original):
    address = review(on_original, "those").address
    WordList.objects.filter(slug="original").update(published=False)
    assert "needs the word list “Original Wordle”" in on_original.open(address).text()
