"""Bytes to text, and the refusal of files that are something else."""

import re

from charset_normalizer import from_bytes

from ..engine.types import InputError
from .cells import INVISIBLE

SAVE_AS = "Save it as UTF-8 text, CSV or .xlsx."
# Where several fit, the earliest wins. UTF-16 needs no byte-order mark, but then comes last.
ENCODINGS = {"utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
GUESSED = {"cp1252": "Windows-1252", "utf_16_le": "UTF-16", "utf_16_be": "UTF-16"}
# A wrong guess turns “слово” into “ñëîâî”, “ñ” into “Ã±”, or any pair of bytes into Chinese.
GARBLED = re.compile(r"[À-ÿ]{4}|Ã[\xa0-¿]|[\u2e80-\ud7ff]")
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
        raise InputError(f"Line {line} has a control character, so it is not text. {SAVE_AS}")
    if MARKUP.match(text):
        raise InputError(f"The file is a web page or XML. {SAVE_AS}")
    return text


def _decode(data: bytes, notes: list[str]) -> str:
    for kind, signature in OTHER_FORMATS.items():
        if data.startswith(signature):
            raise InputError(f"The file is {kind}. {SAVE_AS}")
    # The default threshold and ranking suit prose, and reject or garble a list rich in accents.
    matches = from_bytes(data, cp_isolation=list(ENCODINGS), threshold=1)
    match = min(matches, key=lambda match: ENCODINGS[match.encoding], default=None)
    if match is None or (match.encoding in GUESSED and GARBLED.search(str(match))):
        readable = CONTROL.split(data.decode(errors="replace").partition("\ufffd")[0])[0]
        line = readable.count("\n") + 1
        raise InputError(
            f"Line {line} is neither UTF-8 nor Windows-1252: the file is damaged, is not text, "
            f"or has Cyrillic or Greek in an old code page. {SAVE_AS}"
        )
    if name := GUESSED.get(match.encoding):
        notes.append(f"The file is not UTF-8, and was read as {name}: check the accents.")
    return str(match)
