import runpy
import socket
import urllib.error
import urllib.request

import pytest
import requests
from django.core.exceptions import ImproperlyConfigured

from wordlesite import environment
from wordlesite.hosting import network

from ..servers import ROOT, Site

PUBLIC = {"WORDLESITE_URL": "https://Wordle.example.org/"}


def test_one_setting_makes_a_public_host(new_site):
    with new_site(**PUBLIC, WORDLESITE_RATE_LIMIT="20") as site:
        check = site.run("check", "--deploy", "--fail-level", "WARNING")
        assert check.returncode == 0, check.stderr
        request = urllib.request.Request(
            site.start("--workers", 2).url, headers={"Host": "wordle.example.org"}
        )
        with urllib.request.urlopen(request) as reply:
            assert "Secure" in reply.headers["Set-Cookie"]
            assert reply.headers["Strict-Transport-Security"] == "max-age=31536000"
        for _ in range(19):  # the workers count together
            site.get("/about")
        with pytest.raises(urllib.error.HTTPError, match="429"):
            site.get("/about")
        assert (site.data / "secret-key").read_text() not in site.log.read_text()
        assert "is for your proxy" in site.log.read_text()


def test_a_monitor_that_asks_with_head_leaves_no_trace_in_the_log(site):
    for path in ("/healthz", "/", "/static/site.css"):
        with urllib.request.urlopen(urllib.request.Request(site.url + path, method="HEAD")) as head:
            assert int(head.headers["Content-Length"]) > 0
    site.get("/healthz")
    assert "WARNING" not in site.log.read_text()


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("WORDLESITE_URL", "wordle.example.org", "such as https://"),
        ("WORDLESITE_URL", "https://example.org/wordle", "no path"),
        ("WORDLESITE_URL", "https://example.org:99999", "a port from 1"),
        ("WORDLESITE_RATE_LIMIT", "lots", "a number"),
        ("WORDLESITE_HIDDEN_LISTS", "en8,en9", "any of en4,en6"),
        ("WORDLESITE_TRUSTED_PROXIES", "nginx", "addresses or ranges"),
        ("WORDLESITE_SYNC_DAILY", "often", "1 or 0"),
        ("CACHE_URL", "redis://:hunter2@localhost:port", "redis://HOST"),
    ],
)
def test_a_wrong_setting_is_named_with_how_to_mend_it(monkeypatch, name, value, advice):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=f"{name} .*{advice}") as refusal:
        runpy.run_path(ROOT / "wordlesite" / "settings.py", run_name="wordlesite.trial")
    assert "hunter2" not in str(refusal.value)


def test_a_wrong_setting_or_database_stops_the_start_with_one_message(tmp_path):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        server = f"me:hunter2@127.0.0.1:{not_listening.getsockname()[1]}/x"
        for scheme, advice in [("mysql", "postgres://USER"), ("postgres", "PostgreSQL is running")]:
            result = Site(tmp_path, DATABASE_URL=f"{scheme}://{server}").run("serve", "--port", 0)
            [message] = result.stderr.splitlines()
            assert (result.returncode, advice in message) == (1, True)
            assert "hunter2" not in message
            assert "?." not in message


def test_a_blank_setting_is_unset_and_an_address_must_be_as_browsers_send_it(monkeypatch):
    monkeypatch.setenv("SETTING", " ")
    assert (environment.flag("SETTING"), environment.number("SETTING", 7)) == (False, 7)
    monkeypatch.setenv("SETTING", "HTTPS://Wordle.example.org:443/")
    assert environment.origin("SETTING") == "https://wordle.example.org"
    monkeypatch.setenv("SETTING", "https://wörtle.example.org")
    with pytest.raises(ImproperlyConfigured, match="SETTING is not right"):
        environment.origin("SETTING")


def test_serving_the_network_prints_an_address_and_a_qr_code(new_site):
    address = network.addresses("0.0.0.0")[0]
    with new_site(PYTHONUTF8="1").start("--host", "0.0.0.0", "--workers", 1) as site:
        log = site.log.read_text()
        assert f"Ready: http://{address}:{site.port}/" in log
        assert ("█" in log) == (address != "127.0.0.1")
        # A container does not know the address or the name of the machine around it.
        hosts = [f"{address}:{site.port}", "192.168.7.20:8080", "laptop.local", "example.org"]
        statuses = [requests.get(site.url, headers={"Host": host}).status_code for host in hosts]
        assert statuses == [200, 200, 200, 400]
