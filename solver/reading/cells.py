"""What one cell says: a word, nothing, or a name that people give to a column or a list."""

import re

from ..engine.spelling import normalise
from .limits import MAX_CELL_LENGTH
from .types import TypedNumber


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


ANSWER_NAMES = _names("answer answers solution solutions respuesta solución lösung réponse ответ")
WORD_NAMES = ANSWER_NAMES | _names(
    "word words guess guesses wordlist term ngram palabra palabras wort wörter mot mots"
    " parola palavra palavras woord woorden słowo слово слова"
)
COUNT_NAMES = _names(
    "count counts freq frequency frequencies occurrences weight frecuencia anzahl häufigkeit"
    " fréquence частота"
)
DATE_NAMES = _names("date dates fecha datum дата")
NOT_COUNT_NAMES = _names("rank id index no nr length letters year day puzzle game")
OTHER_NAMES = _names("number note notes comment comments definition meaning clue hint type source")
COLUMN_NAMES = WORD_NAMES | COUNT_NAMES | DATE_NAMES | NOT_COUNT_NAMES | OTHER_NAMES
TITLE_WORDS = WORD_NAMES | _names("wordle list dictionary vocabulary")
TOTAL_NAMES = _names("total totals sum")
BLANKS = _names("- – — ? n/a na nan null none #n/a") | {""}
# Joined files, web pages and DOS leave byte-order marks, zero-width spaces, soft hyphens and ^Z.
INVISIBLE = re.compile(r"[\ufeff\u200b\u200e\u200f\u2060\xad\x1a]")


def cell_text(value: object) -> str:
    """Return a value from a workbook or JSON as text."""
    if isinstance(value, float):
        return TypedNumber(value)
    if isinstance(value, list | tuple):
        return "[…]"
    text = "" if value is None else str(value)[:1000].removesuffix(" 00:00:00")
    return text.lower() if isinstance(value, bool) else INVISIBLE.sub("", text).strip()


def plain(cell: str) -> str:
    # The cell is cut first, because normalising a long run of accents takes quadratic time.
    return normalise(cell[:MAX_CELL_LENGTH])


def is_word(cell: str) -> bool:
    return cell.isalpha() or plain(cell).isalpha()


def is_blank(cell: str) -> bool:
    return not cell or plain(cell) in BLANKS


def mentions(cell: str, names: frozenset[str]) -> bool:
    """Tell whether a cell such as “Word count” or “print_date” holds one of the names."""
    return not names.isdisjoint(re.findall(r"[^\W\d_]+", plain(cell)))
