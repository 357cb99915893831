"""Bytes to text."""

import codecs
import re

from ..engine.types import InputError

SAVE_AS = "Save it as plain text, CSV or .xlsx."

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
    codecs.BOM_UTF8: "UTF-8",
}
OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"\x1f\x8b": "compressed with gzip",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
MARKUP = re.compile(r"\s*+<(?:!doctype|html|\?xml|table)", re.IGNORECASE)
CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
# Left by joined files, web pages and DOS: marks, zero-width spaces, soft hyphens, Ctrl-Z.
INVISIBLE = re.compile(r"[\ufeff\u200b\u200e\u200f\u2060\xad\x1a]")
LINE_END = re.compile(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]")


def to_text(data: bytes | str, notes: list[str]) -> str:
    """The file's text, with every kind of line end made a newline."""
    text = data if isinstance(data, str) else _decode(data, notes)
    text = LINE_END.sub("\n", INVISIBLE.sub("", text))
    if control := CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise InputError(f"Line {line} has a control character, so it is not text. {SAVE_AS}")
    if MARKUP.match(text):
        raise InputError(f"The file is a web page or XML. {SAVE_AS}")
    return text


def _decode(data: bytes, notes: list[str]) -> str:
    for start, kind in OTHER_FORMATS.items():
        if data.startswith(start):
            raise InputError(f"The file is {kind}. {SAVE_AS}")
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return _strictly(data, encoding)
    if unmarked := _unmarked_utf16(data[:4096]):
        notes.append("The file does not name its encoding, and was read as UTF-16.")
        return _strictly(data, unmarked)
    if _is_mostly_utf8(data):
        return _strictly(data, "UTF-8")
    text = _strictly(data, "Windows-1252")
    _check_western(text)
    notes.append("The file is not UTF-8, and was read as Windows-1252: check the accents.")
    return text


def _strictly(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        line = LINE_END.sub("\n", before).count("\n") + 1
        raise InputError(f"Line {line} is not valid {encoding}. Save the file as UTF-8.") from None


def _unmarked_utf16(start: bytes) -> str | None:
    # In the alphabets of Europe and the Middle East, every other byte is below a tab.
    for encoding, high in (("UTF-16LE", start[1::2]), ("UTF-16BE", start[::2])):
        if sum(byte < ord("\t") for byte in high) > 0.7 * len(high):
            return encoding
    return None


def _is_mostly_utf8(data: bytes) -> bool:
    """Damaged UTF-8 must be refused: as Windows-1252, its good accents would be garbled."""
    text = data.decode("utf-8", "replace")
    bad = text.count("\ufffd")
    good = len(text) - len(text.encode("ascii", "ignore")) - bad
    return good >= bad


def _check_western(text: str) -> None:
    """Cyrillic or Greek in an old code page would pass for words such as “ñëîâî”."""
    if run := re.search(r"[À-ÿ]{4}", text):
        line = LINE_END.sub("\n", text[: run.start()]).count("\n") + 1
        raise InputError(f"Line {line} is neither UTF-8 nor Windows-1252. Save the file as UTF-8.")
