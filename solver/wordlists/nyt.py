"""The NYT's daily file. The interface is unofficial, so nothing in a reply is taken on trust."""

import json
import time
from datetime import date
from http import HTTPStatus

import requests
import urllib3
from django.conf import settings
from requests.adapters import HTTPAdapter

from solver.days import FIRST_PUZZLE
from solver.engine.spelling import normalise
from solver.engine.types import InputError

TIMEOUT = 10  # seconds
ATTEMPTS = 3
LONGEST_WAIT = 120  # seconds; asked to wait longer, we stop
A_YEAR = 365 * 24 * 60 * 60
MAX_REPLY_BYTES = 10_000


class UnreachableError(InputError):
    pass


class BadReplyError(InputError):
    pass


class _Retry(urllib3.Retry):
    def parse_retry_after(self, retry_after: str) -> float:
        """urllib3 would wait for hours, with a person or a worker waiting on it."""
        if (seconds := super().parse_retry_after(retry_after)) > LONGEST_WAIT:
            raise UnreachableError(f"it asks for a wait of {seconds:.0f} seconds")
        return seconds


def fetch_answer(day: date, length: int) -> str | None:
    """The day's answer, or None if the NYT has no puzzle for that day."""
    try:
        body = _download(f"{settings.NYT_URL}/{day}.json")
    except (UnreachableError, requests.RequestException, urllib3.exceptions.HTTPError) as error:
        problem = _first_cause(error)
        raise UnreachableError(
            f"Could not fetch {day} from {settings.NYT_URL}: {problem}."
        ) from error
    return None if body is None else _solution(body, day, length)


def _download(url: str) -> bytes | None:
    retry = _Retry(
        ATTEMPTS - 1,
        status_forcelist=[HTTPStatus.TOO_MANY_REQUESTS, *range(500, 600)],
        backoff_factor=4 * settings.SYNC_PAUSE,
        raise_on_status=False,
        retry_after_max=A_YEAR,
    )
    with requests.Session() as session:
        session.mount(url, HTTPAdapter(max_retries=retry))
        session.headers["User-Agent"] = "wordlesite (past answers)"
        with session.get(url, timeout=TIMEOUT, allow_redirects=False, stream=True) as reply:
            if reply.status_code == HTTPStatus.NOT_FOUND:
                return None
            if reply.status_code != HTTPStatus.OK:
                raise UnreachableError(f"it answered {reply.status_code}")
            return _read_bounded(reply)


def _read_bounded(reply: requests.Response) -> bytes:
    """The timeout is for each read, so a reply that drips in needs a deadline of its own."""
    deadline, body = time.monotonic() + TIMEOUT, b""
    while len(body) <= MAX_REPLY_BYTES and (chunk := reply.raw.read1(MAX_REPLY_BYTES, True)):
        if time.monotonic() > deadline:
            raise UnreachableError("timed out")
        body += chunk
    return body


def _first_cause(error: BaseException) -> BaseException:
    """The libraries wrap a plain "Connection refused" in several lines about pools and retries."""
    cause = error.__cause__ or error.__context__
    return _first_cause(cause) if cause else error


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
