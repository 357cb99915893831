"""Help in small steps."""

from dataclasses import dataclass

import numpy as np

from ..advice import Advice
from ..patterns import GREEN
from ..position import Position
from ..types import Floats
from .explain import letter_chances

LAST_STEP = 4  # This step shows everything.


@dataclass(frozen=True)
class Hints:
    letter: str  # It is worth testing, or empty if every possible letter has been played.
    likely_letter: str
    likely_place: int  # Places count from 1.
    guess: str  # It is not the likeliest answer, and is empty if no other guess tells anything.


def find_hints(advice: Advice) -> Hints:
    position = advice.position
    by_place, anywhere = letter_chances(position)
    likely_letter, likely_place = _likeliest_tile(position, by_place)
    return Hints(
        letter=_letter_to_test(position, anywhere),
        likely_letter=likely_letter,
        likely_place=likely_place,
        guess=_good_guess(advice),
    )


def _letter_to_test(position: Position, chances: Floats) -> str:
    """Return the unplayed letter whose chance of being in the answer is nearest to a half."""
    played = {letter for row in position.board.rows for letter in row.guess}
    untested = {
        letter: chance
        for letter, chance in zip(position.lexicon.alphabet.letters, chances, strict=True)
        if chance and letter not in played
    }
    return min(untested, key=lambda letter: abs(untested[letter] - 0.5), default="")


def _likeliest_tile(position: Position, by_place: Floats) -> tuple[str, int]:
    """Return the letter and the place, from 1, of the likeliest green that is not yet known."""
    rows = position.board.rows
    known = [place for row in rows for place, colour in enumerate(row.colours) if colour == GREEN]
    # A known place is no news, so it is chosen only if every place is known.
    chances = by_place.copy()
    chances[:, known] /= 1e9
    letter, place = np.unravel_index(chances.argmax(), chances.shape)
    return position.lexicon.alphabet.letters[letter], int(place) + 1


def _good_guess(advice: Advice) -> str:
    """Return a good guess that does not give the likeliest answer away."""
    position = advice.position
    if position.board.guesses_left == 1:  # Only a word that can win is any good now.
        good = [position.lexicon.words[number] for number in position.winners[:2]]
    else:
        good = [suggestion.word for suggestion in advice.ranking.suggestions]
    likeliest = position.lexicon.words[position.remaining[0]]
    return next((word for word in good if word != likeliest), "")
