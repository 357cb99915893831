"""What one admin's next request needs, on whichever worker or host it arrives.

This is how a form comes back with its files, and a double click acts once. The admin's own session
would not do, as requests made at once overwrite it. So each value is a session by itself, which
Django already stores, signs and expires.
"""

from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

LIFE = timedelta(days=1)


def put(request: HttpRequest, name: str, value: dict[str, Any], life: timedelta = LIFE) -> None:
    Session.objects.save(_key(request, name), value, timezone.now() + life)


def get(request: HttpRequest, name: str) -> dict[str, Any]:
    """The value, which is empty if it has expired."""
    rows = Session.objects.filter(session_key=_key(request, name), expire_date__gt=timezone.now())
    return row.get_decoded() if (row := rows.first()) else {}


def claim(request: HttpRequest, name: str) -> bool:
    """Whether the name was free. Another transaction that claims it waits for this one to end."""
    expiry = {"expire_date": timezone.now() + LIFE}
    return Session.objects.get_or_create(session_key=_key(request, name), defaults=expiry)[1]


def drop(request: HttpRequest, *names: str) -> None:
    Session.objects.filter(session_key__in=[_key(request, name) for name in names]).delete()


def _key(request: HttpRequest, name: str) -> str:
    """Nobody can work this out, so it is never a visitor's session, or another admin's value."""
    return salted_hmac("stash", f"{request.user.pk} {request.path} {name}").hexdigest()
