"""Django's PostgreSQL backend, but a request does not wait for a server that has gone silent.

A frozen server keeps its sockets open and enforces none of its own timeouts, so the limit has to
be kept here. Commands and background work have none: a migration may rightly take minutes.
"""

import threading
from contextvars import ContextVar
from typing import Any

import psycopg
from django.core.signals import request_finished, request_started
from django.db.backends.postgresql import base
from django.dispatch import receiver

PATIENCE = 2  # seconds for one statement
ADMINS_PATIENCE = 60  # An admin's statement may carry a whole file.
CHECK_PATIENCE = 1  # A connection that fails its check is only made again.
SILENT = "PostgreSQL does not answer."

_patience: ContextVar[float | None] = ContextVar("patience", default=None)
# This is held while the server is silent. Requests then fail at once, so they form no queue.
_silence = threading.Lock()


@receiver(request_started)
def _limit_waits(environ: dict[str, Any], **_: Any) -> None:
    _patience.set(ADMINS_PATIENCE if environ["PATH_INFO"].startswith("/admin/") else PATIENCE)


@receiver(request_finished)
def _lift_the_limit(**_: Any) -> None:
    _patience.set(None)


class Connection(psycopg.Connection[Any]):
    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        """psycopg waits here for every reply."""
        try:
            return super().wait(gen, interval, timeout or _patience.get())
        except psycopg.OperationalError:
            if self.info.transaction_status == psycopg.pq.TransactionStatus.ACTIVE:
                self.close()  # The reply that it gave up on may still come.
            raise


class DatabaseWrapper(base.DatabaseWrapper):
    def is_usable(self) -> bool:
        """Every request starts with this check, which is never slow on a server that works."""
        if _silence.locked():
            return False
        usual = _patience.set(CHECK_PATIENCE)
        try:
            return super().is_usable()
        finally:
            _patience.reset(usual)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Connection:
        if _silence.locked():
            raise psycopg.OperationalError(SILENT)
        try:
            return Connection.connect(**conn_params)
        except psycopg.errors.ConnectionTimeout:
            if _silence.acquire(blocking=False):
                threading.Thread(target=_await_an_answer, args=[conn_params], daemon=True).start()
            raise


def _await_an_answer(conn_params: dict[str, Any]) -> None:
    while _times_out(conn_params):
        pass
    _silence.release()


def _times_out(conn_params: dict[str, Any]) -> bool:
    """A refusal is an answer too, since requests then get theirs quickly."""
    try:
        psycopg.connect(**conn_params).close()
    except psycopg.Error as error:
        return isinstance(error, psycopg.errors.ConnectionTimeout)
    return False
