"""Results with no words: one that is pasted, and a whole chat's."""

from datetime import timedelta

import pytest
from bs4 import BeautifulSoup
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from solver.chats.messages import MOST_BYTES
from solver.models import KeptGame
from solver.players.batches import AT_A_TIME, between_taps
from solver.runtime.turns import turns

from ..chats.test_reader import wordle, zipped
from ..entry.test_results import DORDLE

THOSE_IN_TWO = "Wordle 1,204 2/6\n⬛⬛⬛🟩🟩\n🟩🟩🟩🟩🟩"
CHAT = "\n".join(
    f"1/2/26, 10:27 - {line}"
    for line in [
        f"=A <b>: {wordle(1200)}",
        "Quiet: the door code is 4711",
        f"B: {wordle(1200)}",
        f"B: {DORDLE}",
        "B: Wordle 1,201 X/6",
        f"B: {wordle(1202).replace('3/6', '5/6')}",
    ]
)


def bring(player, data):
    """Post a file or pasted text. The reply comes in parts."""
    field = {"text": data} if isinstance(data, str) else {"file": SimpleUploadedFile("f", data)}
    player.post("/progress/import", field)
    if player.response.streaming:
        player._page = BeautifulSoup(player.response.getvalue(), "html.parser")
    return player


def kept():
    return list(KeptGame.objects.order_by("id").values_list("game", "number", "solved_in"))


@pytest.mark.parametrize("data", [CHAT, zipped({"_chat.txt": CHAT})], ids=["pasted", "zip"])
def test_a_chat_is_previewed_and_only_the_players_results_are_kept(player, data):
    senders = bring(player, data).page.select("[data-sender]")
    counts = {sender["data-sender"]: sender["data-games"] for sender in senders}
    assert (counts, kept()) == ({"=A <b>": "1", "Quiet": "0", "B": "3"}, [])
    assert player.page.select("progress")
    assert "B Wordle 1202 That result should have 5 rows" in player.text("#unread")
    assert not Session.objects.filter(session_data__contains="4711")
    assert "3 games added" in player.click("B 3").text()
    assert kept() == [("wordle", 1200, 3), ("dordle", 597, 3), ("wordle", 1201, None)]
    assert str(KeptGame.objects.get(number=1200).day) == "2024-10-01"
    assert "0 games added. You had 3 already" in bring(player, data).click("B 3").text()


def test_a_preview_keeps_nothing_once_another_chat_or_an_hour_has_displaced_it(player):
    stale = bring(player, CHAT).fields() | {"sender": 0}
    fresh = bring(player, wordle(5)).fields() | {"sender": 0}
    assert "Import it again" in player.post("/progress/keep", stale).text()
    assert Session.objects.get().expire_date < timezone.now() + timedelta(hours=1)
    Session.objects.update(expire_date=timezone.now())
    assert (player.post("/progress/keep", fresh).response.status_code, kept()) == (400, [])


@pytest.mark.sqlite_is_enough
def test_what_is_no_chat_gets_a_message(player):
    assert "Choose a file" in bring(player, "").text()
    assert "No daily results" in bring(player, b"\x89PNG\xff").text()
    assert "cut short" in bring(player, '{"messages": [').text()
    assert bring(player, b"x" * (MOST_BYTES + 70_000)).response.status_code == 413
    assert "limit of 20 MB" in player.text()


def test_a_pasted_result_is_kept_at_once_and_its_colours_and_words_improve_on_it(player):
    player.add("Wordle 1,204 2/6").click("New game").add(THOSE_IN_TWO)
    assert KeptGame.objects.get().colours == "00022,22222"
    player.play("geese", "those").click("Play again").add(THOSE_IN_TWO).click("Undo")
    assert (kept(), KeptGame.objects.get().guesses) == ([("wordle", 1204, 2)], "geese those")


@pytest.mark.sqlite_is_enough
@pytest.mark.parametrize("press", ["Undo", "Forget them"])
def test_a_paste_that_is_taken_back_is_not_kept(player, press):
    player.add(wordle(1200)).add(wordle(1201)).click(press)
    assert kept() == [("wordle", 1200, 3)]


@pytest.mark.sqlite_is_enough
@pytest.mark.parametrize("again", [wordle(1200), "Wordle 1,200 5/6"], ids=["the same", "another"])
def test_taking_a_paste_back_leaves_the_result_that_was_there_before(player, again):
    player.add(wordle(1200)).click("New game").add(again).click("Undo")
    assert kept() == [("wordle", 1200, 3)]


@pytest.mark.sqlite_is_enough
def test_colours_go_only_to_the_score_that_they_give(player):
    bring(player, "day,game,number,solved_in\n2024-10-01,wordle,1200,5\n2024-10-01,wordle,1200,3")
    player.open().add(wordle(1200))
    colours = dict(KeptGame.objects.values_list("solved_in", "colours"))
    assert colours == {5: "", 3: "00102,12002,22222"}


@pytest.mark.sqlite_is_enough
def test_the_wrong_senders_games_can_be_taken_out_again(player):
    bring(player.add(wordle(1200)), CHAT)
    again = player.fields() | {"sender": 2}
    player.click("B 3").post("/progress/keep", again).click("That was not me")
    assert (kept(), player.text("h2")[:17]) == ([("wordle", 1200, 3)], "Which one is you?")


@pytest.mark.sqlite_is_enough
def test_a_score_that_differs_from_the_kept_one_is_named(player):
    player.add("Wordle 1,200 X/6").add("Wordle 1,200 4/6").add("Wordle 1,200 4/6")
    assert "another result for that puzzle" in player.text("#message")
    assert "which stay: 1" in bring(player, CHAT).click("B 3").text()


def test_taps_go_ahead_between_batches_but_never_wait_for_themselves(monkeypatch):
    events = []
    monkeypatch.setattr(turns, "wait_for_a_gap", lambda: events.append("gap"))
    for batch in between_taps(range(AT_A_TIME + 1)):
        events.append(len(batch))
    assert events == [AT_A_TIME, "gap", 1]
