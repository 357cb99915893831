"""Which keys a word list gets, and where they stand."""

import math
import unicodedata

MOST_KEYS = 48  # A larger alphabet is left to the phone's own keyboard.
KEYS_TO_A_ROW = 10

# A letter beyond A to Z is left out unless the list has it.
LAYOUTS = {
    "en": "qwertyuiop asdfghjkl zxcvbnm",
    "es": "qwertyuiop asdfghjklñ zxcvbnm",
    "pt": "qwertyuiop asdfghjklç zxcvbnm",
    "fr": "azertyuiop qsdfghjklm wxcvbn",
    "de": "qwertzuiopü asdfghjklöä yxcvbnmß",
    "sv": "qwertyuiopå asdfghjklöä zxcvbnm",
    "da": "qwertyuiopå asdfghjklæø zxcvbnm",
    "tr": "qwertyuıopğü asdfghjklşi zxcvbnmöç",
    "ru": "йцукенгшщзхъ фывапролджэё ячсмитьбю",
    "el": "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
}


def key_rows(alphabet: str, language: str) -> list[str]:
    """Return the rows of letters, from the top. Any that the layout lacks stand above it."""
    if len(alphabet) > MOST_KEYS:
        return []
    rows = [
        "".join(key for key in row if key.isascii() or key in alphabet)
        for row in _layout(set(alphabet), language).split()
    ]
    return [*_in_order(set(alphabet).difference(*rows)), *rows]


def _layout(letters: set[str], language: str) -> str:
    """The language's own, or else the first with most of these letters. It must have half."""
    fullest = max(LAYOUTS.values(), key=lambda layout: len(letters.intersection(layout)))
    choices = (LAYOUTS.get(language, ""), fullest)
    return next((keys for keys in choices if 2 * len(letters & set(keys)) >= len(letters)), "")


def _in_order(letters: set[str]) -> list[str]:
    """Share letters evenly among as few rows as will hold them."""
    keys = "".join(sorted(letters, key=lambda letter: unicodedata.normalize("NFD", letter)))
    count = math.ceil(len(keys) / KEYS_TO_A_ROW)
    return [keys[len(keys) * row // count : len(keys) * (row + 1) // count] for row in range(count)]
