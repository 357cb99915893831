"""Telegram's export, and those of Discord: DiscordChatExporter's, and a person's own data."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from solver.engine.types import InputError
from solver.language import gettext_lazy

NOT_A_CHAT = gettext_lazy(
    "That JSON is not one chat's export from Telegram or Discord, or it is cut short."
)


class Message(NamedTuple):
    sender: str
    lines: list[str]
    is_a_person: bool  # Otherwise it may be the app's own notice, whose sender is no name at all.


class _Styled(msgspec.Struct):
    text: str = ""


class _Author(msgspec.Struct, rename="camel"):
    id: str | int = ""
    name: str = ""
    nickname: str | None = None
    username: str = ""
    is_bot: bool = False


class _Posted(msgspec.Struct):
    """This has the fields of all three layouts. No other is even decoded."""

    text: str | list[str | _Styled] = ""
    sender: str | None = msgspec.field(name="from", default=None)
    from_id: str | int = ""
    forwarded_from: str | None = ""
    content: str = ""
    author: _Author | None = None
    own_content: str = msgspec.field(name="Contents", default="")

    @property
    def lines(self) -> list[str]:
        parts = [self.text] if isinstance(self.text, str) else self.text
        texts = (part if isinstance(part, str) else part.text for part in parts)
        return [*texts, self.content, self.own_content]

    @property
    def account(self) -> tuple[str | int, str]:
        if author := self.author:
            return author.id, author.nickname or author.name or author.username
        return self.from_id, self.sender or str(self.from_id)  # A deleted account has no name.

    @property
    def is_somebody_elses(self) -> bool:
        is_forwarded = self.forwarded_from not in ("", self.sender)
        return is_forwarded or bool(self.author and self.author.is_bot)


class _Chat(msgspec.Struct):
    messages: list[msgspec.Raw]


def messages_in_json(data: bytes) -> Iterator[tuple[Message, float]]:
    """Two accounts that show the same name are told apart by a number."""
    names: dict[tuple[str | int, str], str] = {}
    uses: Counter[str] = Counter()
    for posted, share in _decoded(data):
        if posted.is_somebody_elses:
            continue
        if (account := posted.account) not in names:
            _, name = account
            uses[name] += 1
            names[account] = f"{name} ({uses[name]})" if uses[name] > 1 else name
        yield Message(names[account], posted.lines, is_a_person=bool(names[account])), share


def _decoded(data: bytes) -> Iterator[tuple[_Posted, float]]:
    decoder = msgspec.json.Decoder(_Posted)
    try:
        chat = msgspec.json.decode(data, type=_Chat | list[msgspec.Raw])
        messages = chat.messages if isinstance(chat, _Chat) else chat
        for count, message in enumerate(messages):
            yield decoder.decode(message), count / len(messages)
    except (ValueError, RecursionError):
        raise InputError(str(NOT_A_CHAT)) from None  # The error itself may quote the chat.
