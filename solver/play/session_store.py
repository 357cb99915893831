"""Django's database sessions, with the two statements on a tap's path written out.

Django's own would add 16% to a tap's CPU. It also holds SQLite's write lock across three calls,
between which the thread can lose the GIL.

A request can wait seconds for a search while others save the same session. So a save holds only if
the row is as it was read; otherwise this request's changes are laid over the newer ones.
"""

import json
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import connection
from django.utils import timezone

from solver.models import Player

LOAD = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"
SAVE = (
    "UPDATE django_session SET session_data = %s, expire_date = %s"
    " WHERE session_key = %s AND session_data = %s"
)


class SessionStore(db.SessionStore):
    _as_read = ""  # This is the row's text, as it was last read or saved here.

    def load(self) -> dict[str, Any]:
        self._as_read = self._read()
        if not self._as_read:
            self._session_key = None
        return self.decode(self._as_read) if self._as_read else {}

    def _read(self) -> str:
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        with connection.cursor() as cursor:
            cursor.execute(LOAD, [self.session_key, now])
            row = cursor.fetchone()
        return row[0] if row else ""

    @classmethod
    def clear_expired(cls) -> None:
        super().clear_expired()
        Player.objects.filter(expires__lt=timezone.now()).delete()

    def save(self, must_create: bool = False) -> None:
        if must_create or not self.session_key:
            super().save(must_create)
            return
        while not self._replace(data := self.encode(dict(self.items()))):
            self._catch_up()
        self._as_read = data

    def create_model_instance(self, data: dict[str, Any]) -> AbstractBaseSession:
        row = super().create_model_instance(data)
        self._as_read = row.session_data
        return row

    def _replace(self, data: str) -> bool:
        expires = connection.ops.adapt_datetimefield_value(self.get_expiry_date())
        with connection.cursor() as cursor:
            cursor.execute(SAVE, [data, expires, self.session_key, self._as_read])
            return bool(cursor.rowcount)

    def _catch_up(self) -> None:
        """Take the stored value of every key that this request has left as it was."""
        if not (stored := self._read()):
            raise UpdateError
        before, theirs = self.decode(self._as_read), self.decode(stored)
        for key in before.keys() | theirs.keys():
            # Tuples come back from the row as lists, so values are compared as they are stored.
            if json.dumps(self.get(key)) == json.dumps(before.get(key)):
                self.pop(key, None)
                self.update({key: theirs[key]} if key in theirs else {})
        self._as_read = stored
