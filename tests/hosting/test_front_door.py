import re
import time
from ipaddress import ip_network

import pytest
from django.test import Client

from solver.runtime import lexicons

from ..helpers import link_to
from ..player import Player

pytestmark = pytest.mark.usefixtures("lists_loaded")


def statuses(client, count, **meta):
    return [client.get("/about", **meta).status_code for _ in range(count)]


def test_each_client_has_its_own_limit_for_a_minute(settings, client, monkeypatch):
    settings.RATE_LIMIT = 3
    assert statuses(client, 4) == [200, 200, 200, 429]
    assert statuses(client, 1, REMOTE_ADDR="192.0.2.7") == [200]
    refused = client.get("/api/v1/advice")
    assert "Too many" in refused.json()["error"]
    assert 0 < int(refused["Retry-After"]) <= 60
    assert client.get("/healthz").status_code == 200
    later = time.monotonic() + 61
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert statuses(client, 1) == [200]


def test_one_ipv6_network_is_one_client(settings, client):
    settings.RATE_LIMIT = 1
    assert [statuses(client, 1, REMOTE_ADDR=f"2001:db8::{n}")[0] for n in (1, 2)] == [200, 429]


@pytest.mark.parametrize(("proxy", "second"), [("192.0.2.1", 429), ("127.0.0.0/8", 200)])
def test_forwarded_addresses_are_believed_only_from_a_proxy(settings, client, proxy, second):
    settings.RATE_LIMIT, settings.TRUSTED_PROXIES = 1, [ip_network(proxy)]
    chains = ["198.51.100.1", "198.51.100.2", "203.0.113.9, 198.51.100.2"]
    seen = [statuses(client, 1, HTTP_X_FORWARDED_FOR=chain)[0] for chain in chains]
    assert seen == [200, second, 429]


@pytest.mark.parametrize(("proxy", "secure"), [("192.0.2.1", False), ("127.0.0.1", True)])
def test_so_is_a_forwarded_scheme(settings, client, proxy, secure):
    settings.TRUSTED_PROXIES = [ip_network(proxy)]
    assert client.get("/healthz", HTTP_X_FORWARDED_PROTO="https").wsgi_request.is_secure() == secure


def test_there_is_no_default_account(django_user_model):
    assert not django_user_model.objects.exists()


def test_every_error_has_a_styled_page_and_the_headers(settings, monkeypatch):
    settings.RATE_LIMIT = 6
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    replies = [
        client.get("/more-words?rows=x"),
        client.get("/", HTTP_HOST="elsewhere.example"),
        client.post("/admin/login/"),
        client.get("/nowhere"),
        client.post("/play", {"guess": "x" * 70_000}),
    ]
    monkeypatch.setattr(lexicons, "published", lambda: 1 / 0)
    replies += [client.get("/"), client.get("/")]
    assert [reply.status_code for reply in replies] == [400, 400, 403, 404, 413, 500, 429]
    for reply in replies:
        assert "site.css" in reply.text
        assert "default-src 'self'" in reply["Content-Security-Policy"]
        assert reply["X-Content-Type-Options"] == "nosniff"


def test_an_expired_token_keeps_the_board_without_javascript():
    player = Player(Client()).play("geese:00020")
    player.client = Client(enforce_csrf_checks=True)
    tile = player.page.select("[data-tile]")[-1]["id"]
    reply = player.press("add", guess="those", **{tile: 2}).response
    assert (reply.status_code, "wordlesite_player" in reply.cookies) == (403, False)
    assert player.rows == ["geese:00022"]
    assert 'value="those"' in reply.text
    assert "wordlesite_csrf" in reply.cookies


@pytest.mark.parametrize(
    ("path", "kept"),
    [
        ("/paste", "🟩🟩🟩🟩🟩</textarea>"),
        (f"/s/{link_to('nyt', 'geese:00022').token}", "G grey, E grey, E grey, S green"),
    ],
)
def test_the_other_forms_outlive_their_token_too(path, kept):
    client, fields = Client(enforce_csrf_checks=True), {"result": "🟩" * 5}
    reply = client.post(path, fields)
    assert (reply.status_code, "wordlesite_player" in reply.cookies) == (403, False)
    assert "had expired" in reply.text
    assert kept in reply.text
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', reply.text)[1]
    assert client.post(path, fields | {"csrfmiddlewaretoken": token}).status_code == 302


@pytest.mark.parametrize("htmx", ["true", ""])
def test_a_press_from_the_wrong_address_is_told_the_right_one(settings, htmx):
    settings.PUBLIC_URL = "https://wordle.example.org"
    headers = {"Origin": "http://127.0.0.1:8001", "HX-Request": htmx}
    reply = Client(enforce_csrf_checks=True).post("/play", {"press": "new"}, headers=headers)
    assert reply.status_code == 403
    assert "own address, https://wordle.example.org" in reply.text
