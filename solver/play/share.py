"""The token in a share link. Links never expire, so every format must stay readable.

Format 1 is "1", then in URL-safe base64: four bytes of the text's SHA-256, and the text XORed with
SHAKE-128 of those four bytes. The text is `list;hard;rows;date;answer` in UTF-8. That hides the
words from a glance and shows up damage; it is no secret, and needs no key, so it opens anywhere.
"""

import hashlib
import re
from dataclasses import dataclass
from datetime import date

from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from solver.engine.board import Board
from solver.engine.spelling import Spelling, check_letters
from solver.engine.types import InputError
from solver.reading import MAX_LENGTH

FORMAT = "1"
CHECK_BYTES = 4
LONGEST_TOKEN = 500
SLUG = re.compile(r"[-\w]{1,40}", re.ASCII)
STRAY = "/.,;:!?)]}>'\"”’… "  # what clings to a link that is copied out of a sentence
DAMAGED = "This link is damaged. Perhaps part of it was lost when it was copied: ask for it again."


@dataclass(frozen=True)
class Shared:
    list: str
    board: Board
    hard: bool = False
    day: date | None = None
    no_history: bool = False
    answer: str = ""  # for the review of a game that did not find it

    @property
    def token(self) -> str:
        day = "none" if self.no_history else self.day or ""
        text = f"{self.list};{int(self.hard)};{self.board};{day};{self.answer}".encode()
        return FORMAT + urlsafe_base64_encode(_check(text) + _mask(text, _check(text)))


def read_token(token: str) -> Shared:
    if token[:1] in "23456789" and len(token) > 20:
        raise InputError("This link is damaged, or was made by a newer version of the site.")
    try:
        return _read(token.rstrip(STRAY))
    except ValueError as error:
        raise InputError(DAMAGED) from error


def _read(token: str) -> Shared:
    if not token.startswith(FORMAT) or len(token) > LONGEST_TOKEN:
        raise ValueError
    data = urlsafe_base64_decode(token.removeprefix(FORMAT))
    check, text = data[:CHECK_BYTES], _mask(data[CHECK_BYTES:], data[:CHECK_BYTES])
    slug, hard, rows, day, answer = text.decode().split(";")
    length = len(rows.rpartition(":")[2])
    if check != _check(text) or not SLUG.fullmatch(slug) or length > MAX_LENGTH:
        raise ValueError
    return Shared(
        list=slug,
        board=Board.parse(rows.split(","), length, Spelling()),
        hard=hard == "1",
        day=date.fromisoformat(day) if day not in ("", "none") else None,
        no_history=day == "none",
        answer=answer and check_letters(Spelling().clean(answer), length),
    )


def _check(text: bytes) -> bytes:
    return hashlib.sha256(text).digest()[:CHECK_BYTES]


def _mask(data: bytes, seed: bytes) -> bytes:
    return bytes(
        a ^ b for a, b in zip(data, hashlib.shake_128(seed).digest(len(data)), strict=True)
    )
