"""The daily results in a chat, by sender."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import zip_longest

from solver.engine.colour_text import SQUARES
from solver.engine.types import InputError
from solver.entry.headings import KEYCAP, Heading, headings_in
from solver.entry.results import LONGEST, OTHER_GAME, RUN, result_under, tidied
from solver.game.daily import Daily
from solver.language import gettext

from .messages import messages_in
from .unread import Fault, Unread, UnreadError

MOST_RESULTS = 50_000
MOST_SENDERS = 1_000
LONGEST_NAME = 60
MOST_SHOWN = 100  # of the results that cannot be read, which are all counted
LINES_AT_A_TIME = 100
LONG_LINE = 100  # characters, which count as one more line
LONGEST_LEAD = 20  # characters before a heading, which tell whether it is in a sentence
MAY_HAVE_A_RESULT = re.compile(rf"[{''.join(SQUARES)}{KEYCAP}🟥🔟]|/\d|_square:")
POSTED_BY_TERMO = "joguei "  # That game writes this before its heading.
# A grid ends at the first line after it that has some text, and no squares.
END_OF_GRID = re.compile(rf"\n(?!.*{RUN.pattern})[^\S\n]*\S")
# Any game's heading has a number, so squares that come before one have lost theirs.
BARE_GRID = re.compile(rf"\D*?{RUN.pattern}")


@dataclass
class Chat:
    """All that is left of a chat once it has been read."""

    key: str = ""  # This tells it from the player's other chats.
    senders: dict[str, list[Daily]] = field(default_factory=dict)
    unread: list[Unread] = field(default_factory=list)
    unread_count: int = 0
    repeats: int = 0
    results: int = 0
    own: int | None = None  # This is the place of the sender whom the player has picked.
    added: tuple[int, int] = (0, 0)  # That pick's games have ids after the one, up to the other.


class ChatReader:
    """No puzzle is later than the day `latest`."""

    def __init__(self, chat: Chat, latest: date) -> None:
        self.chat = chat
        self._latest = latest
        self._places: dict[tuple[str, str, int | None], int] = {}

    def read(self, data: bytes) -> Iterator[float]:
        """Fill in the chat. Every millisecond or so, yield the share of it that has been read."""
        lines = LINES_AT_A_TIME
        for message, share in messages_in(data):
            sender = message.sender[:LONGEST_NAME]
            if message.is_a_person:
                self._results_of(sender)
            lines += len(message.lines)
            for text in _pieces("".join(message.lines)):
                if (lines := lines + len(text) // LONG_LINE) >= LINES_AT_A_TIME:
                    lines = 0
                    yield share
                self._read_text(sender, text)

    def _read_text(self, sender: str, text: str) -> None:
        if not MAY_HAVE_A_RESULT.search(text):
            return
        text = tidied(text)
        parts = list(_parts(text))
        if not parts and BARE_GRID.match(text[:LONGEST]) and not OTHER_GAME.search(text):
            self._pass_over(Unread(sender, Fault.NO_HEADING))
        for heading, below in parts:
            try:
                _check_posted(text, heading, below)
                self._add(sender, self._daily(heading, below))
            except UnreadError as error:
                self._pass_over(Unread.under(heading, below, sender, error.fault))

    def _daily(self, heading: Heading, below: str) -> Daily:
        if heading.number is None:
            raise UnreadError(Fault.NO_NUMBER)
        if not (day := heading.game.day_of(heading.number)):
            raise UnreadError(Fault.NO_DAYS)
        if day > self._latest:
            raise UnreadError(Fault.NOT_OUT)
        try:
            daily = result_under(heading, below).as_daily(heading.game)
        except InputError as error:
            raise UnreadError(Fault.REFUSED) from error
        assert daily  # A heading's result is whole.
        return daily

    def _add(self, sender: str, daily: Daily) -> None:
        """A result with colours takes the place of the same score without."""
        theirs = self._results_of(sender)
        place = self._places.setdefault((sender, daily.game, daily.number), len(theirs))
        if place == len(theirs):
            theirs.append(daily)
            self._count_result()
            return
        fuller, other = sorted([theirs[place], daily], key=lambda each: not each.colours)
        if other not in (fuller, fuller._replace(colours="")):
            raise UnreadError(Fault.DIFFERS)
        theirs[place] = fuller
        self.chat.repeats += 1

    def _count_result(self) -> None:
        self.chat.results += 1
        if self.chat.results > MOST_RESULTS:
            raise InputError(
                gettext(
                    "That has more than the limit of %(limit)s results. "
                    "Export a shorter stretch of the chat.",
                    limit=MOST_RESULTS,
                )
            )

    def _results_of(self, sender: str) -> list[Daily]:
        senders = self.chat.senders
        if sender not in senders and len(senders) == MOST_SENDERS:
            raise InputError(
                gettext(
                    "That chat has more than the limit of %(limit)s senders.", limit=MOST_SENDERS
                )
            )
        return senders.setdefault(sender, [])

    def _pass_over(self, unread: Unread) -> None:
        self.chat.unread_count += 1
        if len(self.chat.unread) < MOST_SHOWN:
            self.chat.unread.append(unread)


def _pieces(text: str) -> Iterator[str]:
    """Cut an enormous message before a heading, or where no result can still be going on."""
    start = 0
    while len(text) - start > 3 * LONGEST:
        ahead = text[start : start + 3 * LONGEST]
        later = (each.start for each in headings_in(ahead) if each.start > LONGEST)
        cut = min(next(later, len(ahead)), 2 * LONGEST)
        lead = ahead[cut - LONGEST_LEAD : cut].rpartition("\n")[2]
        cut -= len(re.split(f"[{''.join(SQUARES)}]", lead)[-1])  # It stays with its heading.
        yield ahead[:cut]
        start += cut
    yield text[start:]


def _parts(text: str) -> Iterator[tuple[Heading, str]]:
    """Yield each result's heading, with the text that has its squares."""
    headings = [each for each in headings_in(text) if each.number is not None or each.solved_in]
    for heading, following in zip_longest(headings, headings[1:]):
        end = min(following.start if following else len(text), heading.end + LONGEST)
        below = _own_squares(text[heading.end : end])
        if heading.solved_in or RUN.search(below):
            yield heading, below


def _check_posted(text: str, heading: Heading, below: str) -> None:
    lead = text[max(heading.start - LONGEST_LEAD, 0) : heading.start].rpartition("\n")[2]
    is_talk = any(map(str.isalpha, lead.removeprefix(POSTED_BY_TERMO))) and not RUN.search(below)
    if is_talk and heading.game.rules.boards == 1:
        raise UnreadError(Fault.IN_A_SENTENCE)


def _own_squares(text: str) -> str:
    """Leave out any other game's, which may follow in the same message."""
    if first := RUN.search(text):
        end = END_OF_GRID.search(text, first.end())
        text = text[: end.start()] if end else text
    other = OTHER_GAME.search(text)
    return text[: other.start()] if other else text
