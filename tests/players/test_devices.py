"""One history on several devices."""

import logging
from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from solver.devices import joining, keys
from solver.groups import membership
from solver.models import JoinedDevice, JoinKey, KeptGame, Member, Sender
from solver.players import cookie, merging
from wordlesite.hosting import housekeeping, login
from wordlesite.hosting.models import LoginAttempt

from ..groups.conftest import Friend
from ..player import Player
from .test_importing import THOSE_IN_TWO, bring


class Device(Friend):
    def __init__(self, *results, name="Ann"):
        super().__init__(name)
        if results:
            bring(self, "\n\n".join(results)).click("Results with no name")

    def shown(self, what):
        return self.page.select_one(f"[data-{what}]")[f"data-{what}"]

    def link(self):
        return self.open("/progress").click("Use on another device").shown("device-link")

    def recovery_link(self):
        return self.open("/progress/devices").click("Make a recovery").shown("recovery-link")

    def follow(self, other):
        return self.open(other.link()).click("Join")

    def type_code(self, code):
        return self.open("/progress/devices").click("Continue", code=code)

    @property
    def numbers(self):
        return [int(line["number"]) for line in self.kept]


def score(number, guesses=3):
    return f"Wordle {number} {guesses}/6"


@pytest.fixture
def phone(lists_loaded):
    return Device(score(1), score(2))


def test_a_link_asks_first_joins_both_ways_and_is_good_once(phone):
    laptop, link = Device(score(2), score(3), score(4)), phone.link()
    assert phone.page.select(".qr-code svg path")
    assert not JoinKey.objects.filter(digest__contains=link[-32:])
    assert "This link is for another device" in phone.open(link).text()
    Client().get(link)
    assert (laptop.open(f"{link}).").text(".stats dd"), phone.numbers) == ("3 2", [1, 2])
    assert laptop.response["Referrer-Policy"] == "strict-origin"
    assert laptop.click("Join").post(link).address == "/progress"
    assert phone.numbers == laptop.numbers == [1, 2, 3, 4]
    laptop.open().add(score(5))
    assert phone.numbers == [1, 2, 3, 4, 5]
    stranger = Device()
    assert (stranger.post(link).status, stranger.kept) == (404, [])


def test_of_two_who_open_a_link_at_once_only_one_joins(phone):
    key = keys.key_to(phone.link()[-32:])
    joining.join(cookie.new_device(), key)
    with pytest.raises(joining.SpentError):
        joining.join(cookie.new_device(), key)
    assert JoinedDevice.objects.count() == 2


def test_a_link_and_its_code_run_out_but_a_recovery_link_works_until_it_is_replaced(phone):
    recovery, link, code = phone.recovery_link(), phone.link(), phone.shown("device-code")
    timed = JoinKey.objects.exclude(expires=None)
    assert timedelta(minutes=9) < timed.get().expires - timezone.now() <= timedelta(minutes=10)
    timed.update(expires=timezone.now())
    assert (Device().post(link).status, Device().type_code(code).status) == (404, 400)
    housekeeping.clear_expired_games()
    assert Device().open(recovery).click("Join").numbers == [1, 2]
    assert Device().type_code(recovery).click("Join").numbers == [1, 2]
    phone.recovery_link()
    assert (Device().open(recovery).status, JoinKey.objects.count()) == (404, 1)


def test_reloading_its_page_does_not_end_a_recovery_link(phone):
    form = {"do": "recovery", "key": "0" * 32}
    first, second = (phone.post(reverse("devices"), form).shown("recovery-link") for _ in range(2))
    assert (first, Device().open(first).status) == (second, 200)


def test_the_fullest_telling_of_a_puzzle_is_kept_and_games_that_differ_both_are(lists_loaded):
    colours = THOSE_IN_TWO.replace("204", "205")
    phone = Device(score(1204, 2), colours, score(7, 3))
    laptop = Device(score(1205, 2), score(7, 4)).open().add(THOSE_IN_TWO).play("geese", "those")
    laptop.follow(phone)
    kept = KeptGame.objects.order_by("number", "solved_in")
    assert list(kept.values_list("number", "solved_in", "colours", "guesses")) == [
        (7, 3, "", ""),
        (7, 4, "", ""),
        (1204, 2, "", "geese those"),
        (1205, 2, "00022,22222", ""),
    ]


def test_a_game_that_is_kept_while_a_join_is_planned_is_not_doubled(phone, monkeypatch):
    laptop, plan_move = Device(score(3)), merging.plan_move

    def overtaken(*players):
        monkeypatch.undo()
        planned = plan_move(*players)
        phone.open().add(score(3))
        return planned

    monkeypatch.setattr(merging, "plan_move", overtaken)
    assert laptop.follow(phone).numbers == [1, 2, 3]


def test_games_in_play_stay_and_a_tap_does_not_look_for_its_player(phone):
    phone.open().play("geese:00022")
    laptop = Device().open().play("crane:00100").follow(phone)
    assert (phone.open().rows, laptop.open().rows) == (["geese:00022"], ["crane:00100"])
    with CaptureQueriesContext(connection) as queries:
        laptop.tap(0, 0)
    assert not [query for query in queries if "joineddevice" in query["sql"]]
    assert len(phone.play("those:22222").kept) == len(laptop.kept) == 3


def test_every_device_and_link_follows_when_two_histories_are_joined(phone):
    work = Device(score(3))
    tablet, laptop, recovery = Device().follow(phone), Device().follow(work), work.recovery_link()
    laptop.follow(tablet)
    devices = [phone, work, tablet, laptop, Device().open(recovery).click("Join")]
    assert [device.numbers for device in devices] == [[1, 2, 3]] * 5
    work.post("/progress/delete").open().add(score(9))
    assert phone.numbers == [9]


@pytest.mark.parametrize("cutter", [0, 1], ids=["the first device", "a later one"])
def test_devices_that_are_cut_off_have_nothing_and_no_link_works(phone, cutter):
    devices = [phone.start(), Device().follow(phone)]
    own, lost, home = devices[cutter], devices[1 - cutter], phone.home
    links = [lost.link(), lost.recovery_link()]
    assert "Only this device" in own.open("/progress/devices").click("Cut off").text()
    assert [lost.post(address).status for address in (*links, home)] == [404] * 3
    assert (lost.kept, lost.open().add(score(9)).numbers) == ([], [9])
    assert (own.numbers, own.open(home).status) == ([1, 2], 200)


def test_groups_follow_and_two_members_of_one_become_the_earlier(phone):
    laptop = Device(score(3), name="Annie").join(phone.start())
    sender = Sender.objects.create(group=laptop.member.group, name="A", member=laptop.member)
    Device(name="Bob").join(phone)
    laptop.start("Office")
    phone.follow(laptop)
    sender.refresh_from_db()
    members = Member.objects.values_list("group__name", "name")
    assert list(members) == [("Family", "Ann"), ("Family", "Bob"), ("Office", "Annie")]
    assert (sender.member.name, phone.open(laptop.home).status) == ("Ann", 200)
    assert "Ann you 3 days" in phone.standings()[0]


def test_a_join_that_would_pass_a_limit_changes_nothing(phone, monkeypatch):
    monkeypatch.setattr(membership, "MOST_GROUPS", 1)
    laptop = Device(score(3)).start("Office").follow(phone.start())
    assert "Leave some first" in laptop.text()
    assert (laptop.numbers, phone.numbers, JoinKey.objects.get().used) == ([3], [1, 2], False)


@pytest.mark.sqlite_is_enough
def test_a_code_is_read_however_it_is_typed(phone, monkeypatch):
    monkeypatch.setattr(keys, "get_random_string", lambda *_: "0A1B2C1D")
    phone.link()
    assert "has 8 letters" in Device().type_code("0A1B").text()
    assert Device().type_code(" oaib-2c ld").click("Join").numbers == [1, 2]
    assert not LoginAttempt.objects.exists()


def test_guessing_codes_is_slow_for_everybody_but_bars_only_the_guesser(phone, monkeypatch):
    turns = []
    monkeypatch.setattr(login, "_wait_until", turns.append)
    code, guesser = phone.link() and phone.shown("device-code"), Device()
    tries = ["AAAA AAAA"] * 4 + [code, "AAAA AAAA", code]
    assert [guesser.type_code(each).status for each in tries] == [*[400] * 4, 200, 400, 429]
    assert Player(Client()).post("/progress/code", {"code": code}).click("Join").kept
    assert turns[-1] - turns[-2] >= login.GAP


@pytest.mark.sqlite_is_enough
def test_a_request_that_fails_leaves_no_link_in_the_log(phone, monkeypatch, caplog):
    def fail(token):
        raise OperationalError("database is locked")

    link = phone.recovery_link()
    monkeypatch.setattr(keys, "key_to", fail)
    assert Device().open(link).status == 503
    console = next(each for each in logging.getLogger().handlers if each.name == "console")
    assert console.format(caplog.records[-1]).endswith("Service Unavailable: /join/...")


ROUND_TRIP = """
from pathlib import Path
from solver.devices import joining, keys
from solver.models import Player
from solver.players.cookie import Device
from wordlesite.hosting import backups

with joining.holding(Device("a" * 32)) as player:
    token = keys.new_recovery_token(player)
joining.join(Device("b" * 32), keys.key_to(token))
backups.back_up(Path("site.backup").resolve())
Player.objects.all().delete()
backups.restore(Path("site.backup"))
print("whole:", Device("b" * 32).player.id == keys.key_to(token).player_id == "a" * 32)
"""


def test_a_restored_backup_has_the_devices_and_the_recovery_link(new_site):
    assert "whole: True" in new_site().shell(ROUND_TRIP)
