"""Django's database sessions, with the two statements on a tap's path written out.

Django's own would add 16% to a tap's CPU. It also holds SQLite's write lock across three calls,
between which the thread can lose the GIL.
"""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.db import connection
from django.utils import timezone

from solver.models import Player

LOAD = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"
SAVE = "UPDATE django_session SET session_data = %s, expire_date = %s WHERE session_key = %s"


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        with connection.cursor() as cursor:
            cursor.execute(
                LOAD, [self.session_key, connection.ops.adapt_datetimefield_value(timezone.now())]
            )
            row = cursor.fetchone()
        if not row:
            self._session_key = None
        return self.decode(row[0]) if row else {}

    @classmethod
    def clear_expired(cls) -> None:
        super().clear_expired()
        Player.objects.filter(expires__lt=timezone.now()).delete()

    def save(self, must_create: bool = False) -> None:
        if must_create or not self.session_key:
            super().save(must_create)
            return
        data = self.encode(dict(self.items()))
        expires = connection.ops.adapt_datetimefield_value(self.get_expiry_date())
        with connection.cursor() as cursor:
            cursor.execute(SAVE, [data, expires, self.session_key])
            if not cursor.rowcount:
                raise UpdateError
