"""The token in a share link. Links never expire, so every format must stay readable.

Format 1 is "1", then in URL-safe base64: four bytes of the text's SHA-256, and the text XORed with
SHAKE-128 of those four bytes. The text is `list;hard;rows;date;answer` in UTF-8. That hides the
words from a glance and shows up damage; it is no secret, and needs no key, so it opens anywhere.

Format 1 means any word. Format 2 is "2" and the same, with `;vocabulary` at the end of the text. It
is written only for a review that keeps to familiar words.
"""

import hashlib
import re
from dataclasses import dataclass
from datetime import date

from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from solver.engine.advice import Vocabulary
from solver.engine.board import Board
from solver.engine.spelling import Spelling, check_letters
from solver.engine.types import InputError
from solver.reading import MAX_LENGTH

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
    answer: str = ""  # A review needs this, as a lost game does not show it.
    vocabulary: Vocabulary = Vocabulary.ANY

    @property
    def token(self) -> str:
        day = "none" if self.no_history else self.day or ""
        text = f"{self.list};{int(self.hard)};{self.board};{day};{self.answer}"
        if self.vocabulary is Vocabulary.ANY:
            return "1" + _scramble(text)
        return "2" + _scramble(f"{text};{self.vocabulary}")


def read_token(token: str) -> Shared:
    if token[:1] in "3456789" and len(token) > 20:
        raise InputError("This link is damaged, or was made by a newer version of the site.")
    try:
        return _read(token.rstrip(STRAY))
    except ValueError as error:
        raise InputError(DAMAGED) from error


def _read(token: str) -> Shared:
    version = token[:1]
    if version not in ("1", "2") or len(token) > LONGEST_TOKEN:
        raise ValueError
    parts = _unscramble(token[1:]).split(";")
    if version == "1":
        parts.append(Vocabulary.ANY)
    slug, hard, rows, day, answer, vocabulary = parts
    length = len(rows.rpartition(":")[2])
    if not SLUG.fullmatch(slug) or length > MAX_LENGTH:
        raise ValueError
    return Shared(
        list=slug,
        board=Board.parse(rows.split(","), length, Spelling()),
        hard=hard == "1",
        day=date.fromisoformat(day) if day not in ("", "none") else None,
        no_history=day == "none",
        answer=answer and check_letters(Spelling().clean(answer), length),
        vocabulary=Vocabulary(vocabulary),
    )


def _scramble(text: str) -> str:
    data = text.encode()
    return urlsafe_base64_encode(_check(data) + _mask(data, _check(data)))


def _unscramble(scrambled: str) -> str:
    data = urlsafe_base64_decode(scrambled)
    check = data[:CHECK_BYTES]
    text = _mask(data[CHECK_BYTES:], check)
    if check != _check(text):
        raise ValueError
    return text.decode()


def _check(text: bytes) -> bytes:
    return hashlib.sha256(text).digest()[:CHECK_BYTES]


def _mask(data: bytes, seed: bytes) -> bytes:
    return bytes(
        a ^ b for a, b in zip(data, hashlib.shake_128(seed).digest(len(data)), strict=True)
    )
