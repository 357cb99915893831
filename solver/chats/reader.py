"""The daily results in a chat, by sender."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import zip_longest
from typing import NamedTuple

from solver.engine.colour_text import SQUARES
from solver.engine.types import InputError
from solver.entry.headings import KEYCAP, Heading, headings_in
from solver.entry.results import LONGEST, OTHER_GAME, RUN, Result, result_under, tidied

from .json_exports import Message
from .messages import messages_in

MOST_RESULTS = 50_000
MOST_SENDERS = 1_000
LONGEST_NAME = 60
MOST_SHOWN = 100  # of the results that cannot be read, which are all counted
MESSAGES_AT_A_TIME = 50
MAY_HAVE_A_RESULT = re.compile(rf"[{''.join(SQUARES)}{KEYCAP}🟥🔟]|/\d|_square:")
# A grid ends at the first line after it that has some text, and no squares.
END_OF_GRID = re.compile(rf"\n(?!.*{RUN.pattern})[^\S\n]*\S")
# Any game's heading has a number, so squares that come before one have lost theirs.
BARE_GRID = re.compile(rf"\D*?{RUN.pattern}")

Puzzle = tuple[str, int]  # This is a game's name, and a number.


class Unread(NamedTuple):
    sender: str
    title: str  # This has the game's title and the puzzle's number, as far as they are known.
    reason: str


@dataclass
class Chat:
    senders: dict[str, dict[Puzzle, Result]] = field(default_factory=dict)
    unread: list[Unread] = field(default_factory=list)
    unread_count: int = 0
    repeats: int = 0
    results: int = 0

    def note_sender(self, sender: str) -> dict[Puzzle, Result]:
        if sender not in self.senders and len(self.senders) == MOST_SENDERS:
            raise InputError(f"That chat has more than the limit of {MOST_SENDERS:,} senders.")
        return self.senders.setdefault(sender, {})

    def add(self, sender: str, puzzle: Puzzle, result: Result) -> None:
        """A result with colours takes the place of the same score without."""
        theirs = self.note_sender(sender)
        if not (earlier := theirs.get(puzzle)):
            self.results += 1
        elif _are_one_game(earlier, result):
            self.repeats += 1
        else:
            title = f"{result.game.title if result.game else ''} {result.number}"
            self.pass_over(sender, title, "An earlier result of that puzzle differs, and is kept.")
            return
        if self.results > MOST_RESULTS:
            raise InputError(
                f"That has more than the limit of {MOST_RESULTS:,} results. "
                "Export a shorter stretch of the chat."
            )
        if not earlier or not earlier.rows:
            theirs[puzzle] = result

    def pass_over(self, sender: str, title: str, reason: str) -> None:
        self.unread_count += 1
        if len(self.unread) < MOST_SHOWN:
            self.unread.append(Unread(sender, title, reason))


def _are_one_game(one: Result, other: Result) -> bool:
    return one.rows == other.rows if one.rows and other.rows else one.solved_in == other.solved_in


def read_chat(
    data: bytes, latest: date, report: Callable[[int], None] = lambda results: None
) -> Chat:
    """No puzzle is later than `latest`. Every so often, `report` gets the results read so far."""
    chat = Chat()
    for count, message in enumerate(messages_in(data), 1):
        _read_message(chat, message, latest)
        if count % MESSAGES_AT_A_TIME == 0 or len(message.lines) > MESSAGES_AT_A_TIME:
            report(chat.results)
    return chat


def _read_message(chat: Chat, message: Message, latest: date) -> None:
    sender, text = message.sender[:LONGEST_NAME], "".join(message.lines)
    if message.is_a_person:
        chat.note_sender(sender)
    if not MAY_HAVE_A_RESULT.search(text):
        return
    text = tidied(text)
    parts = list(_parts(text))
    if not parts and BARE_GRID.match(text[:LONGEST]) and not OTHER_GAME.search(text):
        chat.pass_over(sender, "", "It has no heading, so its puzzle is not known.")
    for heading, below in parts:
        try:
            puzzle, result = _puzzle(heading, latest), result_under(heading, below)
        except InputError as error:
            number = "" if heading.number is None else heading.number
            chat.pass_over(sender, f"{heading.game.title} {number}".strip(), str(error))
        else:
            chat.add(sender, puzzle, result)


def _parts(text: str) -> Iterator[tuple[Heading, str]]:
    """Yield each result's heading, with the text that has its squares."""
    headings = [each for each in headings_in(text) if each.number is not None or each.solved_in]
    for heading, following in zip_longest(headings, headings[1:]):
        end = min(following.start if following else len(text), heading.end + LONGEST)
        below = _own_squares(text[heading.end : end])
        # With no squares, a score counts only if it starts its line. Otherwise it is only talk.
        lead = text[max(heading.start - 20, 0) : heading.start].rpartition("\n")[2]
        is_posted = heading.game.rules.boards > 1 or not any(map(str.isalpha, lead))
        if RUN.search(below) or (heading.solved_in and is_posted):
            yield heading, below


def _own_squares(text: str) -> str:
    """Leave out any other game's, which may follow in the same message."""
    if first := RUN.search(text):
        end = END_OF_GRID.search(text, first.end())
        text = text[: end.start()] if end else text
    other = OTHER_GAME.search(text)
    return text[: other.start()] if other else text


def _puzzle(heading: Heading, latest: date) -> Puzzle:
    if heading.number is None:
        raise InputError("It has no number, so it is not a daily puzzle.")
    if not (day := heading.game.day_of(heading.number)):
        raise InputError("The days of that game's puzzles are not known.")
    if day > latest:
        raise InputError("That puzzle has not come out yet.")
    return heading.game.name, heading.number
