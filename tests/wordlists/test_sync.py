import threading
import urllib.request
from datetime import timedelta

import pytest
from django.core.management import CommandError
from django.utils.timezone import now

from solver.days import last_ended_day
from solver.engine.history import UsedWord
from solver.models import HostChoices, SyncStatus, WordList
from solver.wordlists import nyt, past_answers, sync
from wordlesite.hosting import housekeeping

from ..nyt_mock import MockNyt, leave_days_to_fetch, puzzle
from ..servers import wait_until

DAYS = [last_ended_day() - timedelta(n) for n in (4, 3, 2, 1, 0)]


@pytest.fixture
def mock(db, settings, monkeypatch):
    """Five days are missing, and nothing really sleeps."""
    word_list = WordList.objects.get(slug="nyt")
    earlier = set(sync.missing_days(word_list)) - set(DAYS)
    past_answers.add(word_list, [UsedWord(day, "rebut") for day in earlier])
    with MockNyt() as server:
        settings.NYT_URL, server.waits = server.url, []
        monkeypatch.setattr(nyt.time, "sleep", server.waits.append)
        yield server


def stored():
    missing = sync.missing_days(WordList.objects.get(slug="nyt"))
    return [day for day in DAYS if day not in missing]


def test_only_missing_days_that_have_ended_are_fetched_with_a_pause(run, mock):
    assert "Days added: 5" in run("sync_answers")
    assert mock.asked == stored() == DAYS
    assert mock.waits.count(0.5) == 4
    assert "No day is missing" in run("sync_answers")


@pytest.mark.parametrize("headers", [{}, {"Retry-After": "1.5"}])
def test_each_try_waits_longer_than_the_last(run, mock, headers):
    mock.replies[DAYS[0]] = [(429, headers, "")] * 2
    run("sync_answers")
    assert (mock.waits[1:3], stored()) == ([2, 8], DAYS)


def test_a_429_is_waited_out(run, mock):
    mock.replies[DAYS[1]] = [(429, {"Retry-After": "37"}, "")]
    run("sync_answers")
    assert 37 in mock.waits
    assert stored() == DAYS


@pytest.mark.parametrize(
    ("replies", "message"),
    [
        ([(429, {"Retry-After": "86400"}, "")], "a wait of 86400"),
        ([(503, {}, "")] * 3, "answered 503"),
        ([(302, {"Location": "/elsewhere"}, "")], "answered 302"),
        ([lambda: None] * 3, "closed connection"),
        ([lambda: threading.Event().wait(1)] * 3, "timed out"),
    ],
)
def test_a_failure_keeps_what_was_fetched_and_the_next_run_carries_on(
    run, mock, monkeypatch, replies, message
):
    monkeypatch.setattr(nyt, "TIMEOUT", 0.4)
    mock.replies[DAYS[2]] = list(replies)
    with pytest.raises(CommandError, match=message):
        run("sync_answers")
    assert stored() == DAYS[:2]
    mock.asked.clear()
    run("sync_answers")
    assert mock.asked == DAYS[2:]


@pytest.mark.parametrize(
    "reply",
    [
        (404, {}, ""),
        (200, {}, "<html>"),
        (200, {}, "[]"),
        (200, {}, " " * 20_000),
        puzzle(DAYS[2], "cigars"),
        puzzle(DAYS[2], "<b>ab"),
        puzzle(DAYS[2], None),
        puzzle(DAYS[3]),
        puzzle(DAYS[2], days_since_launch=1),
    ],
    ids=range(9),
)
def test_a_day_without_a_good_reply_stays_missing(run, mock, reply):
    mock.replies[DAYS[2]] = [reply]
    assert f"Days still missing: 1\n  {DAYS[2]}" in run("sync_answers")
    assert stored() == DAYS[:2] + DAYS[3:]


def test_it_stops_when_the_interface_has_changed(run, mock):
    mock.replies = {day: [(200, {}, "{}")] for day in DAYS}
    with pytest.raises(CommandError, match="not a puzzle"):
        run("sync_answers")
    assert mock.asked == DAYS[:3]


@pytest.mark.parametrize("asked_by", [None, "the setting", "the switch"])
def test_nothing_is_fetched_daily_until_that_is_asked_for(db, settings, monkeypatch, asked_by):
    started = []
    monkeypatch.setattr(sync, "start", started.append)
    settings.SYNC_DAILY = asked_by == "the setting"
    if asked_by == "the switch":
        HostChoices.store(fetch_daily=True)
    housekeeping.sync_daily()
    assert [word_list.slug for word_list in started] == (["nyt"] if asked_by else [])


def test_serve_says_that_the_history_is_stale_and_one_option_mends_it(new_site):
    with MockNyt() as server:
        site = new_site(WORDLESITE_NYT_URL=server.url, WORDLESITE_SYNC_PAUSE="0")
        with leave_days_to_fetch(site, 30).start("--workers", 2, "--sync"):
            wait_until(lambda: site.advice(rows="cigar:22222")["history_through"] == str(DAYS[-1]))
        assert len(server.asked) == 30
    assert "30 days are missing" in site.log.read_text()
    assert "will be fetched now, and then daily" in site.log.read_text()


def test_without_the_option_serve_only_says_how(site):
    assert "Run `wordlesite serve --sync`" in site.log.read_text()


@pytest.mark.parametrize(
    ("message", "through", "minutes_ago", "due"),
    [
        ("Fetching: 20 of 99 days done.", None, 200, True),
        ("Finished.", DAYS[-1], 200, True),
        ("Finished.", DAYS[-1], 90, False),
        ("Finished.", DAYS[-2], 90, True),
        ("Could not fetch.", None, 90, True),
        ("Could not fetch.", None, 10, False),
    ],
)
def test_when_a_daily_fetch_is_due(db, message, through, minutes_ago, due):
    word_list, updated = WordList.objects.get(slug="nyt"), now() - timedelta(minutes=minutes_ago)
    SyncStatus.objects.create(
        word_list=word_list, message=message, through=through, updated=updated
    )
    assert sync.is_due(word_list, serving_since=now() - timedelta(minutes=120)) == due


def test_the_system_is_never_asked_for_its_proxies(run, mock, monkeypatch):
    monkeypatch.setattr(urllib.request, "getproxies", lambda: pytest.fail("it was asked"))
    assert "Days added: 5" in run("sync_answers")


def test_a_proxy_in_the_environment_is_used(mock, monkeypatch):
    with MockNyt() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/svc"))
        monkeypatch.setenv("no_proxy", "")
        assert nyt.fetch_answer(DAYS[0], 5) == "cigar"
    assert (proxy.asked, mock.asked) == ([DAYS[0]], [])
