"""A chat fills a group's past, and its names are claimed."""

import pytest

from solver.groups import past
from solver.models import ChatResult, KeptGame, Sender
from solver.players import batches

from ..chats.test_reader import wordle
from ..players.test_importing import bring
from .conftest import Friend

CHAT = "\n".join(
    f"1/2/26, 10:27 - {sender}: {wordle(number)}"
    for sender in ("ann", "Robert", "Mum <b>")
    for number in (1200, 1201)
)


def fill(owner, **choices):
    return bring(owner, CHAT).click("Add this chat to Family").click("Add to the group", **choices)


def test_an_import_fills_the_past_once_and_nobodys_progress(ann, bob, monkeypatch):
    monkeypatch.setattr(batches, "AT_A_TIME", 1)
    assert "6 results added" in fill(ann, **{"sender-1": bob.member.id}).text()
    assert "0 results added. The group had 6 already" in fill(ann).text()
    everybody = [
        "1 Ann 2 days 3.00",
        "1 Bob you 2 days 3.00",
        "1 Mum <b> from the chat 2 days 3.00",
    ]
    assert (bob.standings(), KeptGame.objects.count()) == (everybody, 0)
    assert len(bob.look("?puzzle=1200").page.select("#today svg")) == 3
    assert bob.scored(5, first=1200).standings()[2] == "3 Bob you 2 days 4.00"
    assert len(bob.look("/settings").click("Copy mine").kept) == 2


def test_a_claim_needs_the_owners_consent_and_leaves_with_the_member(ann):
    fill(ann)
    robert, cat = Friend("robert").join(ann), Friend("Cat").join(ann)
    cat.click("Claim your name").click("Claim Robert")
    assert (robert.standings(), cat.standings()) == ([], [])
    assert "robert says that they are Robert" in ann.look().click("Answer a claim").text()
    assert not ann.click("Agree").page.select("#claims")
    assert ("1 robert you 2 days 3.00" in robert.standings(), cat.standings()) == (True, [])
    cat.look("/settings").click("Claim Mum")
    ann.look("/settings").click("Refuse")
    assert cat.standings() == []
    robert.do("leave")
    assert (len(ann.standings()), ChatResult.objects.count()) == (2, 4)


@pytest.mark.sqlite_is_enough
def test_only_the_owner_imports_or_deletes_another_name(ann, bob):
    assert "Add this chat" not in bring(bob, CHAT).text()
    address = ann.home.replace("/groups", "/progress/keep/for")
    assert bob.post(address, bob.fields() | {"fill": "yes"}).status == 403
    fill(ann, **{"sender-1": ""})
    assert bob.do("forget", id=Sender.objects.last().id).status == 403
    ann.look("/settings").click("Delete Mum").click("Delete")
    assert [sender.name for sender in Sender.objects.all()] == ["ann"]


@pytest.mark.sqlite_is_enough
@pytest.mark.parametrize(("limit", "most"), [("MOST_SENDERS", 3), ("MOST_RESULTS", 7)])
def test_an_import_past_a_limit_adds_nothing(ann, monkeypatch, limit, most):
    monkeypatch.setattr(past, limit, most)
    fill(ann)
    bring(ann, CHAT.replace("Robert", "Rob")).click("Add this chat").click("Add to the group")
    assert (f"at most {most}" in ann.text(), ChatResult.objects.count()) == (True, 6)


@pytest.mark.sqlite_is_enough
def test_results_with_no_name_stay_with_the_member_who_was_given_them(ann, bob):
    Sender.objects.create(group=ann.member.group, name="Bob")
    for friend, score in [(ann, 3), (bob, 5), (bob, 5)]:
        bring(ann, f"Wordle 1,200 {score}/6").click("Add this chat")
        ann.click("Add to the group", **{"sender-0": friend.member.id})
    assert ann.standings() == ["1 Ann you 1 day 3.00", "2 Bob 1 day 5.00"]
    assert [sender.name for sender in Sender.objects.all()] == ["Bob", "Ann", "Bob (2)"]


def test_the_sender_whom_the_owner_picked_is_offered_as_the_owner(ann):
    bring(ann, CHAT).click("Robert").click("Add this chat to Family")
    assert ann.fields()["sender-1"] == [str(ann.member.id)]
