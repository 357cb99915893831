"""The admin's log-in and a device's code: guessing is slow, but locks nobody else out.

A guesser can have the admin's address and give the admin's name, so neither is ever barred.
Instead, after a few failures, passwords are checked in turn, one every few seconds on all hosts
together. A browser that has logged in before goes ahead of that queue. Codes wait in the same one.
"""

import secrets
import time
from datetime import datetime, timedelta

from django.conf import settings
from django.contrib import admin
from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils import timezone
from django.utils.crypto import salted_hmac

from solver.devices import keys
from solver.language import gettext_lazy
from solver.views.players import devices
from solver.views.support.refusal import refusal
from solver.views.support.request import Request

from .limits import LOGIN_PLACES
from .middleware import client_of
from .models import LoginAttempt, Secret

WINDOW = timedelta(minutes=15)  # A failure is forgotten after this long.
FEW = 5  # This many failures start the queue, and are all that one browser gets for one name.
GAP = timedelta(seconds=3)
PLACES_FOR_A_CLIENT = LOGIN_PLACES - 2  # A flood from one address leaves room for the others.
KNOWN_BROWSER = "wordlesite_admin_browser"
KNOWN_FOR = timedelta(days=365)

BARRED = gettext_lazy(
    "Too many attempts from this browser. Try again in %(minutes)s minutes.",
    minutes=WINDOW.seconds // 60,
)
CROWDED = gettext_lazy("Too many attempts are waiting to be checked. Try again in a few seconds.")


def login(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return admin.site.login(request)
    username = request.POST.get("username", "").strip()
    known_as = request.get_signed_cookie(KNOWN_BROWSER, "", salt=username, max_age=KNOWN_FOR)
    # Stored as a digest: people type their password into the wrong box.
    name = salted_hmac("login", f"{known_as or _browser(request)} {username}").hexdigest()
    if isinstance(attempt := _take_turn(request, name, bool(known_as)), HttpResponse):
        return attempt
    response = admin.site.login(request)
    if response.status_code == 302:  # logged in
        LoginAttempt.objects.filter(name=name).delete()
        # A fixed end, or each change to the session would put it off.
        request.session.set_expiry(timedelta(seconds=settings.SESSION_COOKIE_AGE))
        _remember_browser(response, username)
    return response


def typed_code(request: Request) -> HttpResponse:
    """What cannot be a code is no guess, so a slip of that kind costs nothing."""
    if not keys.token_in(request.POST.get("code", "")):
        return devices.typed_code(request)
    name = salted_hmac("code", _browser(request)).hexdigest()
    if isinstance(attempt := _take_turn(request, name, is_known=False), HttpResponse):
        return attempt
    response = devices.typed_code(request)
    if response.status_code == 302:
        attempt.delete()  # Anybody can get a right code, so it does not make up for wrong ones.
    return response


def _take_turn(request: HttpRequest, name: str, is_known: bool) -> LoginAttempt | HttpResponse:
    """Wait until a guess may be checked, and note it as a failure. Or else refuse it."""
    client = client_of(request)
    with transaction.atomic():
        Secret.objects.select_for_update().first()  # Attempts made at once must see each other.
        LoginAttempt.objects.filter(at__lt=timezone.now() - WINDOW).delete()
        if LoginAttempt.objects.filter(name=name).count() >= FEW:
            return refusal(request, 429, str(BARRED), retry_after=WINDOW.seconds)
        if not (turn := timezone.now() if is_known else _next_turn(client)):
            return refusal(request, 429, str(CROWDED), retry_after=GAP.seconds)
        attempt = LoginAttempt.objects.create(client=client, name=name, at=turn)
    _wait_until(turn)
    return attempt


def _browser(request: HttpRequest) -> str:
    """No form can be posted without a CSRF secret, so that tells one browser from another."""
    get_token(request)
    return str(request.META["CSRF_COOKIE"])


def _next_turn(client: str) -> datetime | None:
    """When this client's password may be checked, or None if the queue has no place for it."""
    now, attempts = timezone.now(), LoginAttempt.objects.all()
    if attempts.count() < FEW:
        return now
    waiting = attempts.filter(at__gt=now)
    if waiting.count() >= LOGIN_PLACES:
        return None
    if waiting.filter(client=client).count() >= PLACES_FOR_A_CLIENT:
        return None
    return max(now, attempts.latest("at").at + GAP)


def _wait_until(turn: datetime) -> None:
    """The server has threads for every place in the queue, so this holds up no player."""
    connection.close_at = 0  # These threads are seldom used, so they keep no connection.
    time.sleep(max((turn - timezone.now()).total_seconds(), 0))


def _remember_browser(response: HttpResponse, username: str) -> None:
    response.set_signed_cookie(
        KNOWN_BROWSER,
        secrets.token_urlsafe(),
        salt=username,
        max_age=KNOWN_FOR,
        path="/admin/login/",
        secure=settings.HTTPS,
        httponly=True,
        samesite="Lax",
    )
