"""Help in small steps."""

from dataclasses import dataclass

import numpy as np

from ..advice import Advice
from ..patterns import GREEN
from .explain import letter_chances

LAST_STEP = 4  # which shows everything


@dataclass(frozen=True)
class Hints:
    letter: str  # worth testing; empty if every letter that could be in the answer has been played
    likely_letter: str
    likely_place: int  # from 1
    guess: str  # not the likeliest answer; empty if no other guess tells anything


def find_hints(advice: Advice) -> Hints:
    position = advice.position
    letters, rows = position.lexicon.alphabet.letters, position.board.rows
    by_place, anywhere = letter_chances(position)

    played = {letter for row in rows for letter in row.guess}
    untested = [n for n, letter in enumerate(letters) if anywhere[n] and letter not in played]
    most_in_doubt = min(untested, key=lambda n: abs(anywhere[n] - 0.5), default=None)

    known = [place for row in rows for place, colour in enumerate(row.colours) if colour == GREEN]
    by_place[:, known] /= 1e9  # no news, unless every place is known
    letter, place = np.unravel_index(by_place.argmax(), by_place.shape)

    good = [suggestion.word for suggestion in advice.ranking.suggestions]
    if position.board.guesses_left == 1:  # only a word that can win is any good now
        good = [position.lexicon.words[number] for number in position.winners[:2]]
    likeliest = position.lexicon.words[position.remaining[0]]
    return Hints(
        letter="" if most_in_doubt is None else letters[most_in_doubt],
        likely_letter=letters[letter],
        likely_place=int(place) + 1,
        guess=next((word for word in good if word != likeliest), ""),
    )
