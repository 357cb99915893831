"""The admin's log-in, where guessing is slow but a stranger's guesses lock nobody else out.

A guesser can have the admin's address and give the admin's name, so neither is ever barred.
Instead, after a few failures, passwords are checked in turn, one every few seconds on all hosts
together. A browser that has logged in before goes ahead of that queue.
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

from solver.views.support.refusal import refusal

from .limits import LOGIN_PLACES
from .middleware import client_of
from .models import LoginAttempt, Secret

WINDOW = timedelta(minutes=15)  # A failure is forgotten after this long.
FEW = 5  # This many failures start the queue, and are all that one browser gets for one name.
GAP = timedelta(seconds=3)
PLACES_FOR_A_CLIENT = LOGIN_PLACES - 2  # A flood from one address leaves room for the others.
KNOWN_BROWSER = "wordlesite_admin_browser"
KNOWN_FOR = timedelta(days=365)

BARRED = f"Too many attempts from this browser. Try again in {WINDOW.seconds // 60} minutes."
CROWDED = "Too many log-ins are waiting to be checked. Try again in a few seconds."


def login(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return admin.site.login(request)
    username = request.POST.get("username", "").strip()
    known_as = request.get_signed_cookie(KNOWN_BROWSER, "", salt=username, max_age=KNOWN_FOR)
    # Stored as a digest: people type their password into the wrong box.
    name = salted_hmac("login", f"{known_as or _browser(request)} {username}").hexdigest()
    own_attempts, client = LoginAttempt.objects.filter(name=name), client_of(request)
    with transaction.atomic():
        Secret.objects.select_for_update().first()  # Attempts made at once must see each other.
        LoginAttempt.objects.filter(at__lt=timezone.now() - WINDOW).delete()
        if own_attempts.count() >= FEW:
            return refusal(request, 429, BARRED, retry_after=WINDOW.seconds)
        if not (turn := timezone.now() if known_as else _next_turn(client)):
            return refusal(request, 429, CROWDED, retry_after=GAP.seconds)
        LoginAttempt.objects.create(client=client, name=name, at=turn)
    _wait_until(turn)
    response = admin.site.login(request)
    if response.status_code == 302:  # logged in
        own_attempts.delete()
        # A fixed end, or each change to the session would put it off.
        request.session.set_expiry(timedelta(seconds=settings.SESSION_COOKIE_AGE))
        _remember_browser(response, username)
    return response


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
