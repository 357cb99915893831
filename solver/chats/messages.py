"""Who wrote what, in the layouts that chat apps export and copy."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator

from solver.engine.types import InputError
from solver.entry.headings import heading_in
from solver.entry.results import LONGEST
from solver.language import gettext, gettext_lazy

from .json_exports import Message, messages_in_json

MOST_BYTES = 20 * 2**20
TOO_LARGE = gettext_lazy(
    "That is larger than the limit of %(limit)s MB. "
    "Export the chat without its media, or a shorter stretch of it.",
    limit=MOST_BYTES // 2**20,
)
ZIP = b"PK\x03\x04"
JSON = re.compile(rb'\s*(\{\s*"|\[\s*\{)')

# Each locale spells a stamp in its own way, so only its shape is known, and no date is read.
DATE = r"\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}"
TIME = r"\d{1,2}(?:[:.]|\s?h\s?)\d\d"
BRACKETED = rf"\[[^\]]{{0,30}}?{TIME}[^\]]{{0,30}}\]"
STAMPED = re.compile(rf"(?:{BRACKETED}|{DATE}\D.{{0,20}}?{TIME}.{{0,20}}?\s[-–])\s(.*)")
# Telegram and Discord, when messages are copied, give the name a line with the time after it.
NAME_LINE = re.compile(rf"(.{{1,60}}?)(?:, {BRACKETED}| — .{{0,30}}?{TIME}.{{0,6}})\s*")
DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
FROM_THE_APP = ": \u200e"  # On iOS, this starts a notice, or stands for a picture.
HAS_A_TIME = re.compile(TIME)
SHORTEST_STAMP, LONGEST_STAMP = 8, 120  # characters, with a name. A row of squares is shorter.
LINES_AT_A_TIME = 200  # A longer message is cut before its next result, and read in parts.
QUOTES = set('"“”«»')  # Android's notices quote a group's name, which may have a colon in it.


def unpacked(data: bytes) -> bytes:
    """Return a chat's text in UTF-8, out of its zip if it came in one."""
    if len(data) > MOST_BYTES:
        raise InputError(str(TOO_LARGE))
    if data.startswith(ZIP):
        data = _unzipped(data)
    if (encoding := json.detect_encoding(data)) == "utf-8":
        return data
    return data.decode(encoding, errors="replace").encode()


def _unzipped(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if sum(member.file_size for member in members) > MOST_BYTES:
                raise InputError(str(TOO_LARGE))
            chats = [member for member in members if _may_be_the_chat(member)]
            if not chats:
                raise InputError(
                    gettext("That zip has no chat in it: there is no .txt or .json file.")
                )
            chat = max(chats, key=lambda each: ("chat" in each.filename.lower(), each.file_size))
            with archive.open(chat) as file:
                return file.read(chat.file_size)  # Asking for all would unpack past a false size.
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError) as error:
        raise InputError(gettext("That zip is damaged, or has a password.")) from error


def _may_be_the_chat(member: zipfile.ZipInfo) -> bool:
    name = member.filename.lower()
    # The other ways of packing cannot be unpacked a piece at a time.
    is_plain = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    return is_plain and name.endswith((".txt", ".json")) and not name.startswith("__macosx")


def messages_in(data: bytes) -> Iterator[tuple[Message, float]]:
    """Yield each with the share read so far. Text before any stamp is from nobody by name."""
    if JSON.match(data):
        yield from messages_in_json(data)
        return
    # As one string, text with an emoji in it would take four bytes a letter.
    with io.TextIOWrapper(io.BytesIO(data), "utf-8", errors="replace") as lines:
        for message in _messages_in_lines(lines):
            yield message, lines.buffer.tell() / (len(data) or 1)


def _messages_in_lines(lines: Iterable[str]) -> Iterator[Message]:
    """In a chat that starts with a stamp, what looks like a name's line is only somebody's talk."""
    message, layouts, is_first = Message("", [], is_a_person=False), [_stamped, _named], True
    for line in lines:
        if len(line) > SHORTEST_STAMP and (begun := _begun_by(line, layouts)):
            if is_first and _stamped(line):
                layouts.remove(_named)
            yield message
            message, is_first = begun, False
        elif is_first and (labelled := _labelled(line)):
            yield message
            message = labelled
        elif len(message.lines) < LINES_AT_A_TIME or not _is_cut_before(line, message):
            message.lines.append(line)
        else:
            yield message
            message = message._replace(lines=[line])
    yield message


def _is_cut_before(line: str, message: Message) -> bool:
    """No result runs on for more lines than it may have characters."""
    return len(message.lines) > LINES_AT_A_TIME + LONGEST or bool(heading_in(line[:LONGEST_STAMP]))


def _begun_by(line: str, layouts: Iterable[Callable[[str], Message | None]]) -> Message | None:
    if not HAS_A_TIME.search(line, 0, LONGEST_STAMP):
        return None
    return next(filter(None, (layout(line) for layout in layouts)), None)


def _stamped(line: str) -> Message | None:
    if not (stamped := STAMPED.match(_plain(line))):
        return None
    name, colon, text = stamped[1].partition(": ")
    is_a_person = bool(colon) and FROM_THE_APP not in line and QUOTES.isdisjoint(name)
    return Message(name.removesuffix(":").strip(), [text, "\n"], is_a_person)


def _named(line: str) -> Message | None:
    named = NAME_LINE.fullmatch(_plain(line))
    return Message(named[1], [], is_a_person=True) if named else None


def _labelled(line: str) -> Message | None:
    """Results that somebody has collected, with no stamps, may each have a name and a colon."""
    name, colon, text = line[:LONGEST_STAMP].partition(": ")
    heading = heading_in(text) if colon else None
    is_labelled = heading and heading.number is not None and not heading_in(name)
    return Message(name.strip(), [line[len(name) + 2 :]], is_a_person=True) if is_labelled else None


def _plain(line: str) -> str:
    return DIRECTION_MARKS.sub("", line.rstrip("\n"))
