"""The NYT's daily file. The interface is unofficial, so nothing in a reply is taken on trust."""

import json
import time
import urllib.request
from datetime import UTC, date, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from http.client import HTTPException
from urllib.error import HTTPError

from django.conf import settings
from tenacity import RetryCallState, retry, retry_if_exception, stop_after_attempt

from solver.days import FIRST_PUZZLE
from solver.engine.spelling import normalise
from solver.engine.types import InputError

TIMEOUT = 10  # seconds
ATTEMPTS = 3
LONGEST_WAIT = 120  # The client stops if it is asked to wait more seconds than this.
MAX_REPLY_BYTES = 10_000


class UnreachableError(InputError):
    pass


class BadReplyError(InputError):
    pass


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *args: object, **kwargs: object) -> None:
        return None


def fetch_answer(day: date, length: int) -> str | None:
    """The day's answer, or None if the NYT has no puzzle for that day."""
    try:
        return _solution(_download(day), day, length)
    except HTTPError as error:
        if error.code == HTTPStatus.NOT_FOUND:
            return None
        problem = f"it answered {error.code}"
        if (wait := _wait_asked_for(error)) > LONGEST_WAIT:
            problem += f", and asks for a wait of {wait:.0f} seconds"
    except (OSError, HTTPException) as error:
        problem = str(getattr(error, "reason", error))
    raise UnreachableError(f"Could not fetch {day} from {settings.NYT_URL}: {problem}.")


def _may_pass(error: BaseException) -> bool:
    if not isinstance(error, HTTPError):
        return isinstance(error, OSError | HTTPException)
    busy = error.code == HTTPStatus.TOO_MANY_REQUESTS or error.code >= 500
    return busy and _wait_asked_for(error) <= LONGEST_WAIT


def _wait(attempt: RetryCallState) -> float:
    error = attempt.outcome.exception() if attempt.outcome else None
    asked = _wait_asked_for(error) if isinstance(error, HTTPError) else 0
    return max(asked, float(settings.SYNC_PAUSE * 4**attempt.attempt_number))


def _wait_asked_for(error: HTTPError) -> float:
    """Retry-After holds either seconds or a date."""
    header = error.headers.get("Retry-After", "")
    if header.isdecimal():
        return float(header)
    try:
        return (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds()
    except (ValueError, TypeError):
        return 0


def _opener() -> urllib.request.OpenerDirector:
    """Only the environment names a proxy: on macOS, asking the system can crash a forked worker."""
    proxies = urllib.request.ProxyHandler(urllib.request.getproxies_environment())
    return urllib.request.build_opener(proxies, _NoRedirects)


@retry(
    retry=retry_if_exception(_may_pass), wait=_wait, stop=stop_after_attempt(ATTEMPTS), reraise=True
)
def _download(day: date) -> bytes:
    request = urllib.request.Request(
        f"{settings.NYT_URL}/{day}.json", headers={"User-Agent": "wordlesite (past answers)"}
    )
    # The timeout is for each read, so a reply that drips in needs a deadline of its own.
    deadline = time.monotonic() + TIMEOUT
    body = b""
    with _opener().open(request, timeout=TIMEOUT) as reply:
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
