"""A player's games go by a cookie of their own, which nothing else touches."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from solver.models import Player as Owner
from wordlesite.hosting import housekeeping

from ..player import Player

PASSWORD = "a long enough phrase"


@pytest.fixture
def playing(player):
    return player.play("those:22222").click("New game").play("geese:00022")


def has_everything(player):
    return (player.open().rows, len(player.kept)) == (["geese:00022"], 1)


def log_in(player, django_user_model):
    django_user_model.objects.create_superuser("owner", password=PASSWORD)
    player.client.post("/admin/login/", {"username": "owner", "password": PASSWORD})
    assert player.client.get("/admin/").status_code == 200


def test_the_cookie_is_long_lived_unguessable_and_hidden_from_scripts(playing):
    cookie = playing.client.cookies["wordlesite_player"]
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
    assert cookie["max-age"] > 365 * 24 * 60 * 60
    other = Player(Client()).add("crane").client.cookies["wordlesite_player"]
    assert len({cookie.value[:32], other.value[:32]}) == 2


@pytest.mark.parametrize("ending", ["logout", "password"])
def test_the_admins_log_in_touches_neither_game(playing, django_user_model, ending):
    log_in(playing, django_user_model)
    assert has_everything(playing)
    assert all(name.startswith("wordlesite_") for name in playing.client.cookies)
    if ending == "logout":
        playing.client.post("/admin/logout/")
    else:
        django_user_model.objects.update(password="another")
    assert playing.client.get("/admin/").status_code == 302
    assert has_everything(playing)


def test_a_log_in_ends_in_two_weeks_however_much_is_played(playing, django_user_model):
    log_in(playing, django_user_model)
    playing.open().play("those:22222")
    session = playing.client.session
    next_week = timezone.now() + timedelta(days=7)
    assert session.get_expiry_date(modification=next_week) <= next_week + timedelta(days=7)
    assert playing.client.cookies["wordlesite_admin"]["max-age"] <= 14 * 24 * 60 * 60


def test_another_apps_cookies_and_another_secret_key_lose_nothing(playing, settings):
    playing.client.cookies.load({"sessionid": "a" * 32, "csrftoken": "b" * 32})
    settings.SECRET_KEY = "the key of a restored backup"
    assert has_everything(playing)
    assert "sessionid" not in playing.response.cookies


def test_a_request_from_another_site_cannot_replace_the_cookie(lists_loaded):
    client = Client(enforce_csrf_checks=True)
    for path in ("/play", "/practice", "/review", "/screenshot/shared", "/progress/delete"):
        client.post(path, {"words": "those"}, headers={"Origin": "https://example.org"})
    assert "wordlesite_player" not in client.cookies


def test_kept_games_outlast_the_session_and_a_visit_puts_off_their_end(playing):
    soon = timezone.now() + timedelta(1)
    Session.objects.update(expire_date=timezone.now() - timedelta(1))
    Owner.objects.update(expires=soon)
    playing.client.cookies["wordlesite_player"] = f"{Owner.objects.get().id}.20200101"
    housekeeping.clear_expired_games()
    assert "wordlesite_player" in playing.client.get("/").cookies
    assert (playing.open().rows, len(playing.kept)) == ([], 1)
    assert Owner.objects.get().expires > soon + timedelta(365)
    Owner.objects.update(expires=timezone.now() - timedelta(1))
    housekeeping.clear_expired_games()
    assert playing.kept == []
