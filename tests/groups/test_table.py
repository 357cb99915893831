"""What a member sees of a puzzle, and the standings."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from solver.groups import scorecards
from solver.models import KeptGame, Member

from ..entry.test_results import DORDLE
from .conftest import MONDAY, TODAY, Friend

sqlite_is_enough = pytest.mark.sqlite_is_enough


def result(number):
    return f"Wordle {number:,} 2/6\n⬛🟨⬛🟩🟩\n🟩🟩🟩🟩🟩"


def line_of(viewer, name, query=""):
    return viewer.look(query).page.select_one(f'[data-member="{name}"]')


def everything(viewer, number):
    """Every page on which a puzzle could show."""
    paths = ["", "/recap", "/settings", f"/head-to-head?puzzle={number}"]
    paths += [
        f"?puzzle={number}&period={p}&by={b}" for p in ("week", "all") for b in ("guesses", "skill")
    ]
    texts = (viewer.look(path).response.text for path in paths)
    return [re.sub(r'"csrfmiddlewaretoken" value="\w+"', "", text) for text in texts]


def test_a_game_appears_by_itself_with_colours_once_the_viewer_has_played(ann, bob):
    bob.open().play("geese:00022", "those:22222")
    assert ann.look().lines("[data-member]") == ["Bob has played", "Ann you not yet"]
    assert not ann.page.select("[data-colour]")
    ann.click("Add my result", result=result(TODAY))
    assert ann.lines("[data-member]") == ["Ann you 2/6", "Bob 2/6"]
    assert line_of(ann, "Bob").svg["aria-label"].startswith("grey, grey, grey, green, green; green")
    assert "those" not in ann.response.text.lower().replace("to those", "")
    bob.look("/settings").click("Save", shows_words="on")
    assert "GEESE THOSE" in line_of(ann, "Bob").text


@sqlite_is_enough
@pytest.mark.parametrize("number", [TODAY + 1, TODAY, TODAY - 3])
def test_no_page_depends_on_how_a_puzzle_went_that_the_viewer_has_not_finished(ann, bob, number):
    cat = Friend("Cat").join(ann)
    for friend in (ann, bob, cat):
        friend.scored(4, 4, 4, first=TODAY - 6)
    Member.objects.update(shows_words=True)
    bob.scored(2, first=number), cat.scored(5, first=number)
    games = KeptGame.objects.filter(number=number)
    games.update(reviewed=True)
    games.update(skill=90, colours="01000,22222", guesses="geese those", answer="those")
    before = everything(ann, number)
    games.filter(solved_in=2).update(solved_in=None, skill=10, colours="00000", guesses="crane")
    assert everything(ann, number) == before
    assert "X/6" in line_of(cat, "Bob", f"?puzzle={number}").text


@sqlite_is_enough
def test_words_with_another_answer_may_be_tomorrows_and_stay_hidden(ann, bob):
    bob.do("choose", name="Bob", shows_words="on").open().play("those:22222")
    ann.open().play("crane:22222")
    assert "THOSE" not in ann.look().text()


def test_standings_count_a_loss_as_seven_and_no_missed_day(ann, bob):
    cat = Friend("Cat").join(ann).scored(1)
    ann.scored(3, 4, None, 2, ..., ..., ..., 6)
    bob.scored(4, ..., 4, 4, 1)
    week = ["1 Ann you 4 days 4.00", "1 Bob 3 days 4.00", "– Cat 1 day 1.00"]
    assert ann.standings(f"puzzle={MONDAY + 6}") == week
    assert "A loss counts as 7. A missed day does not count" in ann.text("#counting")
    assert "left out for you: 1." in ann.text("#counting")
    month = ["1 Bob 2 days 4.00", "2 Ann you 4 days 4.75"]
    assert ann.standings(f"puzzle={MONDAY + 1}&period=month") == month
    assert cat.standings() == ["1 Cat you 1 day 1.00", "2 Ann 1 day 3.00", "3 Bob 1 day 4.00"]
    assert ann.look("/head-to-head").lines("#guesses tbody tr")[2] == "All time 2 0 1"
    others = f"/head-to-head?one=m{bob.member.id}&other=m{cat.member.id}"
    assert ann.look(others).lines("#guesses tbody tr")[2] == "All time 0 0 1"


@sqlite_is_enough
def test_the_first_game_of_a_puzzle_counts_and_never_practice_or_another_game(ann):
    game = KeptGame.objects.get(player=ann.scored(3).member.player)
    for name, source, number in [("again", "solver", MONDAY), ("own", "practice", MONDAY + 1)]:
        game.id, game.game_id, game.source, game.number = None, name, source, number
        game.solved_in = 1
        game.save()
    ann.post(ann.home, {"result": DORDLE})
    assert ann.lines("[data-member]") == ["Ann you 3/7"]
    assert ann.standings() == ["1 Ann you 1 day 3.00"]
    assert ann.lines(".followed a") == ["Wordle", "Dordle"]
    KeptGame.objects.get(game_id=f"wordle-{MONDAY}").delete()
    assert ann.standings() == ["1 Ann you 1 day 1.00"]


def test_skill_comes_to_a_member_who_never_opens_progress(ann, bob, monkeypatch):
    monkeypatch.setattr(scorecards, "PATIENCE", 30)
    bob.open().play("geese:00022", "those:22222")
    assert ann.scored(3, first=TODAY).standings("by=skill") == []
    scorecards.keep_up()
    skill = KeptGame.objects.get(reviewed=True).skill
    assert ann.standings("by=skill") == [f"1 Bob 1 day {skill}.0"]
    assert not Member.objects.filter(awaits_reviews=True).exists()


@sqlite_is_enough
def test_a_recap_has_no_puzzle_that_is_still_being_played_and_no_single_score(ann, bob):
    ann.scored(3, 4, 4, ..., ..., 6, first=TODAY - 5)
    bob.scored(2, first=TODAY - 5)
    assert ann.look().click("Share the recap").page.textarea.text.splitlines()[3:] == [
        "1. Ann: mean 3.7 over 3 days",
        "",
        f"Played puzzle {TODAY} so far: Ann",
    ]


@sqlite_is_enough
def test_a_paste_that_cannot_count_gets_a_message(ann):
    ann.scored(5)
    for text, message in [
        ("hello", "not a game's result"),
        ("⬛🟨⬛🟩🟩", "has not ended"),
        (result(TODAY + 5), "not come out yet"),
        (result(MONDAY), "another result for that puzzle"),
    ]:
        assert message in ann.post(ann.home, {"result": text}).text("[role=alert]")
    for _ in range(2):
        assert ann.post(ann.home, {"result": result(TODAY + 1)}).status == 200
    assert (len(ann.kept), ann.look().lines("[data-member]")) == (2, ["Ann you 2/6"])


def test_the_queries_are_as_many_for_a_large_group_as_for_a_small_one(ann, bob):
    def counts():
        KeptGame.objects.update(luck=1)  # The first page has to tally every member.
        for page in ("", "?period=all", "/head-to-head", "/recap", "/settings"):
            with CaptureQueriesContext(connection) as queries:
                ann.look(page)
            yield len(queries)

    ann.scored(3, first=TODAY)
    small = list(counts())
    for number in range(8):
        Friend(f"No. {number}").join(ann).scored(*[4] * 30, first=TODAY - 29)
    assert list(counts()) == small


def test_a_group_with_no_results_opens_at_the_visitors_own_game(ann):
    assert "Wordle" in ann.look().text("h2")
    assert "Quordle" in ann.open("/?game=quordle").look().text("h2")
