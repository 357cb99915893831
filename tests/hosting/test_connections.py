"""Clients that stall, and crowds that wait, against a real server."""

import socket
import sys
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from wordlesite import urls
from wordlesite.hosting.worker import POOLS, is_ready

from ..servers import wait_until

pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="needs gunicorn"),
    pytest.mark.sqlite_is_enough,
]

# Reviews wait while the file `hold` is there, so the tests need no luck with timing.
SERVER = """
import os, time, django
os.environ["DJANGO_SETTINGS_MODULE"] = "wordlesite.settings"
django.setup()
from solver.runtime import coach
from wordlesite import cli
from wordlesite.hosting import worker
worker.PATIENCE = int(os.environ["PATIENCE"])
review = coach.review
def held_review(*arguments):
    with open("reviews", "a") as log:
        log.write("one")
    while os.path.exists("hold"):
        time.sleep(0.02)
    return review(*arguments)
coach.review = held_review
cli.main()
"""
POST = b"POST /play HTTP/1.1\r\nHost: localhost\r\nCookie: wordlesite_csrf=" + b"a" * 32 + b"\r\n"
FORM = b"Content-Type: application/x-www-form-urlencoded\r\n"
STALLS = {
    "silent": b"",
    "blank lines": b"\r\n" * 3,
    "bare line feeds": b"GET / HTTP/1.1\nHost: localhost\n\n",
    "in the head": b"GET / HTTP/1.1\r\nHo",
    "in the body": POST + FORM + b"Content-Length: 500\r\n\r\npress=",
    "too large": POST + FORM + b"Content-Length: 5000000\r\n\r\npress=",
    "in a picture": POST.replace(b"play", b"screenshot") + b"Content-Length: 900000\r\n\r\n--",
    "in chunks": POST + b"Transfer-Encoding: chunked\r\n\r\n5\r\npr",
    "after a request": b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\nGET /",
    "never closing": b"GET /healthz HTTP/1.0\r\nHost: localhost\r\n\r\n",
}


def serving(new_site, patience):
    site = new_site(PATIENCE=str(patience))
    site.program = [sys.executable, "-c", SERVER]
    return site.start("--workers", 1)


@pytest.fixture(scope="module")
def patient_site(new_site):
    """It drops nobody within a test, so whoever is answered has got past the stalled ones."""
    with serving(new_site, patience=600) as site:
        yield site


def stall(site, clients, sent):
    client = clients.enter_context(socket.create_connection(("127.0.0.1", site.port), timeout=60))
    client.sendall(sent)
    return client


def test_others_are_answered_while_clients_stall(patient_site):
    with ExitStack() as clients:
        for sent in list(STALLS.values()) * 40:
            stall(patient_site, clients, sent)
        assert 'data-remaining="14855"' in patient_site.get("/")
    assert "Traceback" not in patient_site.log.read_text()


def test_stalled_clients_are_dropped(new_site):
    with serving(new_site, patience=1) as site, ExitStack() as clients:
        stalled = {name: stall(site, clients, sent) for name, sent in STALLS.items()}
        replies = {name: client.makefile("rb").read() for name, client in stalled.items()}
        [worker] = site.workers
        wait_until(lambda: not any(held.raddr for held in worker.net_connections()))
    assert replies["in the body"] == b""
    assert replies["too large"].startswith(b"HTTP/1.1 413")


def test_a_request_that_comes_in_pieces_is_answered(patient_site):
    with ExitStack() as clients:
        client = stall(patient_site, clients, b"")
        for piece in (POST, FORM + b"Content-Length: 6\r\n\r", b"\npre", b"ss="):
            patient_site.get("/healthz")  # The worker has then seen the piece before.
            client.sendall(piece)
        assert client.recv(12) == b"HTTP/1.1 403"


def test_a_client_that_asks_whether_to_go_on_is_told_to(patient_site):
    with ExitStack() as clients:
        head = POST + b"Expect: 100-continue\r\nContent-Length: 6\r\n\r\n"
        assert stall(patient_site, clients, head).recv(12) == b"HTTP/1.1 100"


def test_every_pool_is_for_routes_that_exist():
    routes = [f"/{pattern.pattern}".replace("^", "") for pattern in urls.urlpatterns]
    for start in (start.decode().split()[1] for kind in POOLS for start in kind if start):
        path = start.partition("?")[0].removesuffix("solver/")
        assert any(route.startswith(path) for route in routes)


def test_a_sender_of_too_much_gets_to_read_the_refusal(patient_site):
    with pytest.raises(urllib.error.HTTPError, match="413"):
        urllib.request.urlopen(f"{patient_site.url}/play", b"x" * 20_000_000)


@pytest.mark.parametrize(
    ("data", "ready"),
    [
        (b"GET / HTTP/1.1\r\n", False),
        (b"GET / HTTP/1.1\r\nX-Content-Length: 5\r\n\r\n", True),
        (b"POST / HTTP/1.1\r\ncontent-LENGTH:\t3\r\n\r\nab", False),
        (b"POST / HTTP/1.1\r\nContent-Length: 3\r\n\r\nabc", True),
        (b"POST / HTTP/1.1\r\nContent-Length: " + b"9" * 5000 + b"\r\n\r\n", True),
    ],
    ids=range(5),
)
def test_when_a_request_is_ready(data, ready):
    assert is_ready(data) == ready


def test_a_crowd_on_one_review_shares_its_search_and_holds_up_nobody(patient_site):
    site, hold, reviews = (
        patient_site,
        patient_site.folder / "hold",
        patient_site.folder / "reviews",
    )
    hold.touch()
    with ThreadPoolExecutor(40) as pool:
        crowd = [pool.submit(site.get, "/review?words=adieu+story+those") for _ in range(40)]
        wait_until(reviews.exists)
        assert "Best play" in site.get("/best?rows=adieu:00000&vocabulary=familiar")
        assert 'data-remaining="14855"' in site.get("/")
        hold.unlink()
        assert all("THOSE, solved in 3" in page.result() for page in crowd)
    assert reviews.read_text() == "one"


def test_a_crowd_on_one_board_all_get_the_best_play(patient_site):
    with ThreadPoolExecutor(40) as pool:
        picks = list(pool.map(lambda _: patient_site.advice(rows="fuzzy:00000")["best"], range(40)))
    assert all(pick["expected_guesses"] for pick in picks)
