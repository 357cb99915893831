"""Bytes to text, and the refusal of files that are something else."""

import re

from charset_normalizer import from_bytes

from ..engine.types import InputError
from .cells import INVISIBLE

SAVE_AS = "Save it as UTF-8 text, CSV or .xlsx."
NOT_TEXT = (
    f"The file is damaged, is not text, or has Cyrillic or Greek in an old code page. {SAVE_AS}"
)
# Nothing in a file says that it has one of these encodings, so reading it so is noted.
UNMARKED = {"cp1252": "Windows-1252", "utf_16_le": "UTF-16", "utf_16_be": "UTF-16"}
ENCODINGS = ["utf_8", "utf_16", "utf_32", *UNMARKED]
OTHER_FORMATS = {
    "an old or password-protected Office file, such as .xls": b"\xd0\xcf\x11\xe0",
    "a PDF": b"%PDF",
    "rich text (RTF)": b"{\\rtf",
}
MARKUP = re.compile(r"\s*+<(?:!doctype|html|\?xml|table)", re.IGNORECASE)
CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
LINE_END = re.compile(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]")


def to_text(data: bytes | str, notes: list[str]) -> str:
    """Return the file's text, with every kind of line end made a newline."""
    text = data if isinstance(data, str) else _decode(data, notes)
    text = LINE_END.sub("\n", INVISIBLE.sub("", text))
    if control := CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise InputError(f"Line {line} has a control character. {NOT_TEXT}")
    if MARKUP.match(text):
        raise InputError(f"The file is a web page or XML. {SAVE_AS}")
    return text


def _decode(data: bytes, notes: list[str]) -> str:
    for kind, signature in OTHER_FORMATS.items():
        if data.startswith(signature):
            raise InputError(f"The file is {kind}. {SAVE_AS}")
    # The usual threshold suits prose, and would pass over a list that is rich in accents.
    match = from_bytes(
        data, cp_isolation=ENCODINGS, threshold=0.5, preemptive_behaviour=False
    ).best()
    if match is None:
        raise InputError(NOT_TEXT)
    if name := UNMARKED.get(match.encoding):
        notes.append(f"The file was read as {name}: check the accents.")
    return str(match)
