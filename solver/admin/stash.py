"""What one admin's next request needs, on whichever worker or host it arrives.

Values are rows in Django's table of sessions, which every host shares and housekeeping clears of
expired rows. They are not in the admin's own session, which requests made at once would overwrite.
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
