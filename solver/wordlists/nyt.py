"""The NYT's daily file. The interface is unofficial, so nothing in a reply is taken on trust."""

import json
import time
import urllib.error
import urllib.request
from datetime import UTC, date, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from http.client import HTTPException

from django.conf import settings

from solver.days import FIRST_PUZZLE
from solver.engine.spelling import normalise
from solver.engine.types import InputError

TIMEOUT = 10  # seconds
ATTEMPTS = 3
LONGEST_WAIT = 120  # seconds; asked to wait longer, we stop
MAX_REPLY_BYTES = 10_000


class UnreachableError(InputError):
    pass


class BadReplyError(InputError):
    pass


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *args: object, **kwargs: object) -> None:
        return None


def fetch_answer(day: date, length: int) -> str | None:
    """None if the NYT has no puzzle for that day."""
    for attempt in range(1, ATTEMPTS + 1):
        wait = settings.SYNC_PAUSE * 4**attempt
        try:
            return _solution(_download(day), day, length)
        except urllib.error.HTTPError as error:
            error.close()
            if error.code == HTTPStatus.NOT_FOUND:
                return None
            problem = f"it answered {error.code}"
            if error.code != HTTPStatus.TOO_MANY_REQUESTS and error.code < 500:
                break
            wait = max(wait, _retry_after(error.headers.get("Retry-After", "")))
            if wait > LONGEST_WAIT:
                problem += f", and asks for a wait of {wait:.0f} seconds"
                break
        except (OSError, HTTPException) as error:
            problem = str(getattr(error, "reason", error))
        if attempt < ATTEMPTS:
            time.sleep(wait)
    raise UnreachableError(f"Could not fetch {day} from {settings.NYT_URL}: {problem}.")


def _download(day: date) -> bytes:
    request = urllib.request.Request(
        f"{settings.NYT_URL}/{day}.json", headers={"User-Agent": "wordlesite (past answers)"}
    )
    deadline, body = time.monotonic() + TIMEOUT, b""
    with urllib.request.build_opener(_NoRedirects).open(request, timeout=TIMEOUT) as reply:
        while len(body) <= MAX_REPLY_BYTES and (chunk := reply.read1(MAX_REPLY_BYTES)):
            if time.monotonic() > deadline:
                raise TimeoutError("timed out")
            body += chunk
    return body


def _solution(body: bytes, day: date, length: int) -> str:
    try:
        puzzle = json.loads(body[:MAX_REPLY_BYTES])
        word, printed = normalise(puzzle["solution"]), puzzle["print_date"]
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise BadReplyError("the reply is not a puzzle") from error
    number = (day - FIRST_PUZZLE).days
    if printed != day.isoformat() or puzzle.get("days_since_launch", number) != number:
        raise BadReplyError("the reply is for another day")
    if not word.isalpha() or len(word) != length:
        raise BadReplyError(f"its solution is not a word of {length} letters")
    return word


def _retry_after(header: str) -> float:
    if header.isdecimal():
        return float(header)
    try:
        return (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds()
    except (ValueError, TypeError):
        return 0
