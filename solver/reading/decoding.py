"""Bytes to text, and the refusal of files that are something else."""

import re

from charset_normalizer import from_bytes

from ..engine.types import InputError, quoted
from ..language import Text, gettext, gettext_lazy
from .cells import INVISIBLE

NOT_TEXT = gettext_lazy(
    "The file is damaged, is not text, or has Cyrillic or Greek in an old code page."
)
UNICODE = ["utf_8", "utf_16", "utf_32"]  # The last two count only with a byte-order mark.
# Nothing in a file says that it has one of these encodings, so reading it so is noted.
UNMARKED = {"cp1252": "Windows-1252", "utf_16_le": "UTF-16", "utf_16_be": "UTF-16"}
# Windows-1252 would make nonsense of these bytes, such as Ã©, so a file with any is not in it.
SURELY_UNICODE = re.compile(
    rb"\A(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)"  # A byte-order mark says so.
    rb"|[\xc2-\xc5\xcc][\x80-\xbf]"  # These are Latin letters and accents in UTF-8.
    rb"|[\xc6-\xf4][\x80-\xbf]{1,3}[A-Za-z\xc2-\xf4]"  # Others count within a word, unlike CAFÉ”.
)
NOT_ASCII = re.compile(r"[^\x00-\x7f]")
OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": gettext_lazy(
        "The file is an old or password-protected Office file, such as .xls."
    ),
    b"%PDF": gettext_lazy("The file is a PDF."),
    b"{\\rtf": gettext_lazy("The file is rich text (RTF)."),
}
MARKUP = re.compile(r"\s*+<(?:!doctype|html|\?xml|table)", re.IGNORECASE)
CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
LINE_END = re.compile(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]")


class FormatError(InputError):
    """The file must be saved in another way. Each of the faults is a sentence."""

    def __init__(self, *faults: Text) -> None:
        # Translators: "It" is a file. This follows a sentence that says what is wrong with it.
        advice = gettext("Save it as UTF-8 text, CSV or .xlsx.")
        super().__init__(" ".join(map(str, [*faults, advice])))


def to_text(data: bytes | str, notes: list[str]) -> str:
    """Return the file's text, with every kind of line end made a newline."""
    text = data if isinstance(data, str) else _decode(data, notes)
    text = LINE_END.sub("\n", INVISIBLE.sub("", text))
    if control := CONTROL.search(text):
        line, _ = _line_at(text, control.start())
        raise FormatError(
            gettext("Line %(line)s has a control character.", line=str(line)), NOT_TEXT
        )
    if MARKUP.match(text):
        raise FormatError(gettext("The file is a web page or XML."))
    return text


def _decode(data: bytes, notes: list[str]) -> str:
    for signature, fault in OTHER_FORMATS.items():
        if data.startswith(signature):
            raise FormatError(fault)
    allowed = UNICODE if SURELY_UNICODE.search(data) else [*UNICODE, *UNMARKED]
    # The usual threshold suits prose, and would pass over a list that is rich in accents.
    match = from_bytes(data, cp_isolation=allowed, threshold=0.5, preemptive_behaviour=False).best()
    if match is None:
        raise _refusal(data)
    text = str(match)
    if match.encoding in UNMARKED and (accent := NOT_ASCII.search(text)):
        line, words = _line_at(text, accent.start())
        check = f"check the accents, as in {quoted(words)} on line {line}"
        notes.append(f"The file was read as {UNMARKED[match.encoding]}: {check}.")
    return text


def _refusal(data: bytes) -> FormatError:
    """Say where a file that has no encoding stops being UTF-8."""
    text = data.decode(errors="replace")
    if "\0" in text or "\ufffd" not in text:  # Zeros are a sign of UTF-16, or of no text at all.
        return FormatError(NOT_TEXT)
    line, words = _line_at(text, text.index("\ufffd"))
    fault = gettext(
        "Line %(line)s, %(text)s, has a byte that is not UTF-8.", line=str(line), text=quoted(words)
    )
    return FormatError(fault, NOT_TEXT)


def _line_at(text: str, place: int) -> tuple[int, str]:
    """Return the number and the text of the line that holds a place."""
    before, after = (LINE_END.sub("\n", part) for part in (text[:place], text[place:]))
    return before.count("\n") + 1, before.rpartition("\n")[2] + after.partition("\n")[0]
