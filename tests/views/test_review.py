import time
from datetime import UTC, date, datetime, timedelta
from unittest.mock import patch
from urllib.parse import urlencode

import pytest
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from solver.days import FIRST_PUZZLE, today
from solver.engine.board import Clue
from solver.engine.history import UsedWord
from solver.engine.look_ahead import Opening
from solver.models import WordList
from solver.runtime import lexicons
from solver.wordlists import past_answers

from ..player import Player
from ..screenshot.test_reader import UNFINISHED, game
from .test_screenshot import COVERED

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


def test_a_review_never_waits_for_an_opening(player, monkeypatch):
    monkeypatch.setattr(Opening, "stored", lambda _: None)
    monkeypatch.setattr(Opening, "search", lambda _: pytest.fail("An opening was searched."))
    assert len(skills(review(player, "slate those"))) == 2
    before = player.text(".turns, #solver")
    monkeypatch.undo()
    assert player.reload().text(".turns, #solver") == before


def test_a_won_game_is_reviewed_and_its_summary_and_link_spoil_nothing(on_original):
    player = on_original.press("sync", hard="on").play("geese:00022", "those:22222").click("Review")
    assert "It left 37 words" in player.text("#guess-1")
    assert len(player.text("#guess-1 details p").split()) == 37
    assert player.page.select("#solver .tiles")[-1].text == "THOSE"
    *lines, link = summary(player)
    assert lines[:3] == ["Wordle 2/6*", "⬛⬛⬛🟩🟩 37 left", "🟩🟩🟩🟩🟩"]
    assert player.response.text.index("data-send") < player.response.text.index("data-turn")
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


HOUND = "slate crony pound mound bound hound"


def test_a_row_shows_what_it_left_beside_the_best_play_and_its_luck(on_original):
    row = review(on_original, "rigor fight might night").page.select_one("#guess-3")
    own, best = (word.text for word in row.select(".bars b"))
    left = on_original.open().play("rigor:02200", "fight:02222", "might:02222").remaining
    assert own == "MIGHT"
    assert row.select_one(".bars span").text == f"{left} left"
    said = row.select_one(".outcome p").text
    assert said.startswith(f"It left {left} words. {best} would have ")
    assert "luck" in said.lower()
    lengths = [float(bar["width"][:-1]) for bar in row.select(".bars rect:not(.track)")]
    assert 100 >= lengths[0] > lengths[1]


def test_the_turn_that_mattered_most_is_named_and_marked(on_original):
    review(on_original, HOUND)
    [marked] = on_original.page.select(".turning")
    assert int(marked["data-skill"]) == min(skills(on_original))
    assert marked.select_one(".tiles").text in on_original.text("#key-turn")
    assert on_original.page.select_one("#key-turn")["href"] == f"#{marked['id']}"
    assert not on_original.page.select("#praise")


def test_why_and_try_again_start_from_the_board_before_the_row(on_original):
    review(on_original, HOUND)
    rows = on_original.page.select("[data-turn]")
    assert [row.select_one("[name=turn]")["value"] for row in rows] == list("012345")
    for row in rows:
        why = on_original.open(row.select_one(".actions a")["href"])
        assert why.text("h1") == f"Why {row.select_one('.tiles').text}?"
    assert "pound" in why.address
    form = rows[2].form
    tried = on_original.post(form["action"], on_original.fields(form))
    assert tried.rows == ["slate:00000", "crony:00120"]


def test_a_good_game_is_praised_and_leaves_no_lesson_in_progress(on_original):
    follow_the_advice(on_original.play("great:00000"), "hound").click("Review")
    assert 80 <= min(skills(on_original)) < 95
    assert on_original.text("#praise").startswith("Well played")
    assert on_original.text("#guess-1 [data-remark]") == "That was a good guess."
    assert not on_original.open("/progress?wait").page.select("#lesson")


def test_the_date_is_asked_only_below_the_rows(player):
    page = review(player, "slate sweep").response.text
    assert page.index('type="date"') > page.rindex("data-turn")


def send(player, picture):
    upload = SimpleUploadedFile("shot.png", picture)
    return player.post("/screenshot/review", {"picture": upload})


def test_a_screenshot_of_a_win_is_reviewed_and_kept_and_the_board_stays(player):
    player.play("geese:00022")
    for _ in range(2):
        assert (
            send(player, game("strew", "plain", "strew").file()).text("h1") == "STREW, solved in 2"
        )
    assert [line["guesses"] for line in player.kept] == ["plain strew"]
    assert player.open().rows == ["geese:00022"]


def test_a_screenshot_of_a_loss_asks_for_the_answer_and_never_passes_for_a_win(player):
    send(player, game("tight", *(row[:5] for row in IGHT), "sight").file())
    for _ in range(2):
        assert player.click("Review").text("[role=alert]").startswith("Add the answer")
    send(player, game("tight", *(row[:5] for row in IGHT), "sight").file())
    assert player.click("TIGHT").text("h1") == "TIGHT, not found"


@pytest.mark.parametrize("picture", [UNFINISHED, COVERED], ids=["clear", "covered"])
def test_the_words_of_an_unfinished_picture_wait_in_the_field(player, picture):
    assert send(player, picture.file()).page.select_one("#words")["value"] == "plain sorry "
    assert not player.kept


def test_a_file_that_is_no_picture_leaves_the_page_standing(player):
    assert send(player, b"hello").text(".from-picture [role=alert]")
    assert player.post("/screenshot/review").text("[role=alert]") == "Choose a picture first."
    assert player.open("/screenshot/review").text("h1") == "Review a game"
    assert Client(enforce_csrf_checks=True).post("/screenshot/review").status_code == 403
