"""The games in play, in Django's table of sessions.

The solver, practice and a chat's preview each have a row, found by the device's id. So none
overwrites another, and the admin's log-in, which has a session of its own, touches none. A row is
not signed: it never leaves the server, and a restored backup may bring another key at any moment.
"""

from dataclasses import dataclass
from datetime import timedelta

from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from solver.chats.reader import Chat
from solver.engine.types import InputError
from solver.game import stored
from solver.game.game import Game
from solver.game.history import History, Move, Step
from solver.game.state import State
from solver.practice.screen import SavedPractice

from .cookie import Device, digest

KEPT_FOR = timedelta(days=30)
CHAT_KEPT_FOR = timedelta(hours=1)
NOTHING = "{}"
# Every tap runs these two, and the query for the listings. Having the ORM write the three would
# add a fifth to its CPU.
READ = "SELECT session_data FROM django_session WHERE session_key = %s"
WRITE = """
    INSERT INTO django_session (session_key, session_data, expire_date) VALUES (%s, %s, %s)
    ON CONFLICT (session_key)
    DO UPDATE SET session_data = excluded.session_data, expire_date = excluded.expire_date
"""


@dataclass(frozen=True)
class Saved:
    """The solver's page, as its last press left it."""

    state: State = State()  # noqa: RUF009
    history: History = History()  # noqa: RUF009
    at: int = 0  # seconds since 1970, by the server's clock
    sent: int = 0  # milliseconds since 1970, by the browser's
    pressed: str = ""  # This names that press, so that it is done once however often it is sent.
    damaged: bool = False

    @property
    def is_blank(self) -> bool:
        """Whether nothing that can be read was stored."""
        return not self.at

    def has_ended_beyond(self, posted: Game) -> bool:
        """Tell whether a stale tab has posted a game that went on without it, to its end."""
        known = (game for game in (*self.history.games, self.state.game) if game.id == posted.id)
        *_, latest = posted, *known
        return bool(latest.played.keys() - posted.played.keys()) and latest.over

    def history_before(self, posted: Game) -> History:
        """A page may post another game than the one that is stored. Undo can bring that back."""
        own = self.state.game
        # When a reply is lost, the next request lacks its taps, and brings them again.
        has_the_same_rows = [row.key for row in own.rows] == [row.key for row in posted.rows]
        if not own.rows or own == posted or (has_the_same_rows and not own.over):
            return self.history
        return self.history.adding(Step(Move.MANY, own))


ROW_NAMES: dict[type, str] = {Saved: "solver", SavedPractice: "practice", Chat: "chat"}


def read(device: Device) -> Saved:
    try:
        return stored.load(_text(device, Saved), Saved)
    except InputError:
        return Saved(damaged=True)


def read_practice(device: Device) -> SavedPractice:
    try:
        return stored.load(_text(device, SavedPractice), SavedPractice)
    except InputError:
        return SavedPractice()


def read_chat(device: Device) -> Chat:
    """Expired rows are cleared only every hour, so one may still be there."""
    rows = Session.objects.filter(session_key=_key(device, Chat), expire_date__gt=timezone.now())
    return stored.load(rows.values_list("session_data", flat=True).first() or NOTHING, Chat)


def write_chat(device: Device, chat: Chat) -> None:
    write(device, chat, CHAT_KEPT_FOR)


def write(device: Device, value: Saved | SavedPractice | Chat, age: timedelta = KEPT_FOR) -> None:
    expiry = connection.ops.adapt_datetimefield_value(timezone.now() + age)
    with connection.cursor() as cursor:
        cursor.execute(WRITE, [_key(device, type(value)), stored.dump(value), expiry])
    device.remember()


def _text(device: Device, kind: type) -> str:
    if device.is_new:
        return NOTHING
    with connection.cursor() as cursor:
        cursor.execute(READ, [_key(device, kind)])
        row = cursor.fetchone()
    return row[0] if row else NOTHING


def _key(device: Device, kind: type) -> str:
    return f"{ROW_NAMES[kind]}-{digest(device.id)[:30]}"
