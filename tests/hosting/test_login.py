"""Strangers at the admin's own address, guessing under the admin's own name."""

from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.test import Client
from django.utils import timezone

from wordlesite.hosting import login
from wordlesite.hosting.limits import LOGIN_PLACES

pytestmark = pytest.mark.usefixtures("admin_user")
GAP = login.GAP.seconds


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Time passes only by waiting. While it is stopped, attempts arrive all at once."""
    clock, start = SimpleNamespace(seconds=0, stopped=False, waits=[]), timezone.now()

    def sleep(seconds):
        clock.waits.append(seconds)
        clock.seconds += 0 if clock.stopped else seconds

    monkeypatch.setattr(login, "time", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr(timezone, "now", lambda: start + timedelta(seconds=clock.seconds))
    return clock


def attempt(password, browser=None, username="admin", address="127.0.0.1"):
    fields = {"username": username, "password": password}
    return (browser or Client()).post("/admin/login/", fields, REMOTE_ADDR=address).status_code


@pytest.mark.parametrize("username", ["admin", "root"])
@pytest.mark.parametrize("at_once", [False, True])
def test_after_fifty_guesses_a_new_browser_logs_in(clock, username, at_once):
    clock.stopped = at_once
    for _ in range(50):
        attempt("wrong", username=username)
    clock.seconds += GAP * at_once
    assert attempt("password") == 302
    assert clock.waits[-1] <= GAP * LOGIN_PLACES


def test_guessing_is_slow_whatever_the_browser_name_or_address(clock):
    seen = [attempt("x", username=f"u{n}", address=f"192.0.2.{n}") for n in range(20)]
    assert seen == [200] * 20
    assert clock.waits == [0] * login.FEW + [GAP] * (20 - login.FEW)
    assert (attempt("password"), clock.waits[-1]) == (302, GAP)  # Its speed gives nothing away.
    clock.seconds += login.WINDOW.seconds + 1
    assert (attempt("x"), attempt("x"), clock.waits[-2:]) == (200, 200, [0, 0])


def test_a_flood_is_not_checked_and_leaves_room_for_other_addresses(clock):
    clock.stopped = True
    assert [attempt("x") for _ in range(20)].count(200) == login.FEW + login.PLACES_FOR_A_CLIENT
    assert attempt("password", address="192.0.2.7") == 302
    for number in range(20):
        attempt("x", address=f"192.0.2.{number}")
    assert [wait for wait in clock.waits if wait][-1] == GAP * LOGIN_PLACES


def test_a_browser_that_has_logged_in_gets_past_a_flood_but_only_as_itself(clock, client):
    assert attempt("password", client) == 302
    client.post("/admin/logout/")
    clock.stopped = True
    assert [attempt("x") for _ in range(20)][-1] == 429
    assert attempt("x", client, username="another") == 429
    assert (attempt("password", client), clock.waits[-1]) == (302, 0)


@pytest.mark.parametrize("known", [False, True])
def test_five_failures_bar_that_browser_and_no_other(client, known):
    if known:
        attempt("password", client)
    assert [attempt("wrong", client) for _ in range(6)] == [200] * 5 + [429]
    assert (attempt("password", client), attempt("password")) == (429, 302)
