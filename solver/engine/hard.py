"""Hard mode: greens stay in place, and each letter shown is used again as often as it was shown."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from solver.language import gettext, ngettext

from .alphabet import Alphabet
from .board import Board, Clue
from .patterns import GREEN, GREY
from .spelling import AS_WRITTEN, Spelling
from .types import Flags


def _greens(clue: Clue) -> list[tuple[int, str]]:
    """Return the place and the letter of each green tile."""
    return [
        (place, letter) for place, letter in enumerate(clue.guess) if clue.colours[place] == GREEN
    ]


def _shown(clue: Clue) -> Counter[str]:
    """Count each letter's green and yellow tiles."""
    return Counter(letter for letter, c in zip(clue.guess, clue.colours, strict=True) if c != GREY)


def breaches(board: Board, guess: str, spelling: Spelling = AS_WRITTEN) -> Iterator[str]:
    """Describe each way in which a guess breaks the rule after this board."""
    capitals = spelling.capitals
    for clue in board.clues:
        for place, letter in _greens(clue):
            if guess[place] != letter:
                yield must_be(place, capitals(letter))
        for letter, count in _shown(clue).items():
            if guess.count(letter) < count:
                yield _must_use(capitals(letter), count)


def must_be(place: int, letter: str) -> str:
    # Translators: a reason, which follows a colon.
    return gettext("letter %(place)s must be %(letter)s", place=place + 1, letter=letter)


def _must_use(letter: str, times: int) -> str:
    # Translators: a reason, which follows a colon. "It" is a guess.
    return ngettext(
        "it must use %(letter)s", "it must use %(letter)s %(count)s times", times, letter=letter
    )


def legal_guesses(alphabet: Alphabet, board: Board) -> Flags:
    """Flag the words that hard mode allows after this board."""
    legal = np.ones(len(alphabet.spelled), bool)
    for clue in board.clues:
        for place, letter in _greens(clue):
            legal &= (alphabet.places_of(letter) & (1 << place)) > 0
        for letter, count in _shown(clue).items():
            legal &= np.bitwise_count(alphabet.places_of(letter)) >= count
    return legal
