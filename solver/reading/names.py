"""What people call their columns and lists."""

import re

from ..engine.spelling import normalise


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


ANSWER = _names("answer answers solution solutions respuesta solución lösung réponse ответ")
WORD = ANSWER | _names(
    "word words guess guesses wordlist term ngram palabra palabras wort wörter mot mots"
    " parola palavra palavras woord woorden słowo слово слова"
)
COUNT = _names(
    "count counts freq frequency frequencies occurrences weight frecuencia anzahl häufigkeit"
    " fréquence частота"
)
DATE = _names("date dates fecha datum дата")
# Numbers under these names are not counts.
SERIAL = _names("rank id index no nr length letters year day puzzle game")
OTHER = _names("number note notes comment comments definition meaning clue hint type source used")
COLUMN = WORD | COUNT | DATE | SERIAL | OTHER
TITLE = WORD | _names("wordle list dictionary vocabulary")
TOTAL = _names("total totals sum")
# Values that describe the word beside them.
LABEL = _names(
    "true false yes no noun verb adjective adverb easy medium hard common rare answer guess"
    " monday tuesday wednesday thursday friday saturday sunday wordle"
)
NO_VALUE = _names("- – — ? n/a na nan null none #n/a") | {""}

MAX_CELL = 100  # far longer than any word, number or date


def plain(cell: str) -> str:
    # Cut first: normalising a long run of accents takes quadratic time.
    return normalise(cell[:MAX_CELL])


def is_word(cell: str) -> bool:
    return cell.isalpha() or plain(cell).isalpha()


def parts(cell: str) -> list[str]:
    """The words in a name such as “Word count” or “print_date”."""
    return re.findall(r"[^\W\d_]+", plain(cell))


def mentions(cell: str, names: frozenset[str]) -> bool:
    return not names.isdisjoint(parts(cell))


def is_blank(cell: str) -> bool:
    return plain(cell) in NO_VALUE
