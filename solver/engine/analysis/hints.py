"""Hints about the answer. They come from the words that fit, so each has a chance of being true."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from ..lazy import lazy
from ..position import Position
from ..spelling import AS_WRITTEN, Spelling
from ..types import Bytes
from .explain import letter_chances
from .known import Known

VOWELS = "aeiou"
WORTH_NAMING = 1 / 3  # A letter that is less likely than this to be in the answer only misleads.


class Ask(StrEnum):
    """What a player can ask for, from what gives least away to what gives most."""

    VOWELS = "vowels"
    REPEAT = "repeat"
    LETTER = "letter"
    FIRST = "first"
    GUESS = "guess"
    WORDS = "words"


@dataclass(frozen=True)
class Hint:
    ask: Ask
    value: int | str  # This is a count of vowels, 1 if a letter repeats and 0 if not, or a letter.
    chance: float
    spelling: Spelling = AS_WRITTEN  # It says how a letter is shown.


class Hints:
    """The hints for a position that can be played on, given those that were asked for, in order."""

    def __init__(self, position: Position, asked: Sequence[Ask]) -> None:
        self._position = position
        self._asked = asked
        self._known = Known(position.board)
        self._letters = position.lexicon.alphabet.letters
        self._spelling = position.lexicon.spelling

    @property
    def given(self) -> list[Hint]:
        return [self._facts[ask] for ask in self._asked if ask in self._facts]

    @property
    def offered(self) -> list[Ask]:
        """What is still worth asking for. A next guess always is."""
        told = {hint.value for hint in self.given if hint.ask is Ask.FIRST}
        news = [ask for ask, hint in self._facts.items() if hint.value not in told]
        return [ask for ask in [*news, Ask.GUESS] if ask not in self._asked]

    @property
    def guess_may_give_it_away(self) -> bool:
        return self._position.board.guesses_left == 1 or self._position.chances[0] >= 0.5

    @lazy
    def _facts(self) -> dict[Ask, Hint]:
        """Each hint that tells what the colours do not. Before any guess, none is about today."""
        if not self._position.board.clues:
            return {}
        hints = self._vowels(), self._repeat(), self._letter(), self._first()
        return {hint.ask: hint for hint in hints if hint}

    @property
    def _all_letters_shown(self) -> bool:
        return self._known.shown.total() >= self._position.lexicon.length

    @lazy
    def _counts(self) -> Bytes:
        """How often each letter is in each remaining word."""
        return np.bitwise_count(self._position.lexicon.alphabet.places[:, self._position.remaining])

    def _vowels(self) -> Hint | None:
        vowels = [number for number, letter in enumerate(self._letters) if is_vowel(letter)]
        all_tried = all(self._letters[number] in self._known.used_up for number in vowels)
        if all_tried or self._all_letters_shown:
            return None
        return Hint(Ask.VOWELS, *self._likeliest(self._counts[vowels].sum(axis=0, dtype=np.uint8)))

    def _repeat(self) -> Hint | None:
        if self._all_letters_shown or max(self._known.shown.values(), default=0) > 1:
            return None
        return Hint(Ask.REPEAT, *self._likeliest((self._counts.max(axis=0) > 1).view(np.uint8)))

    def _letter(self) -> Hint | None:
        by_place, anywhere = letter_chances(self._position)
        unseen = [
            number
            for number, letter in enumerate(self._letters)
            if anywhere[number] >= WORTH_NAMING and not self._known.shown[letter]
        ]
        if not unseen:
            return None
        # Of letters that are as sure, the one that starts the word is left to a hint of its own.
        surest = max(unseen, key=lambda n: (round(float(anywhere[n]), 9), -float(by_place[n, 0])))
        return Hint(Ask.LETTER, self._letters[surest], float(anywhere[surest]), self._spelling)

    def _first(self) -> Hint | None:
        if 0 in self._known.greens:
            return None
        spelled = self._position.lexicon.alphabet.spelled
        number, chance = self._likeliest(spelled[self._position.remaining, 0])
        return Hint(Ask.FIRST, self._letters[number], chance, self._spelling)

    def _likeliest(self, values: Bytes) -> tuple[int, float]:
        """Given a value for each remaining word, return the likeliest one and its chance."""
        chances = np.bincount(values, self._position.chances)
        return int(chances.argmax()), float(chances.max())


def is_vowel(letter: str) -> bool:
    """Tell whether a letter is A, E, I, O or U, with or without an accent."""
    return unicodedata.normalize("NFD", letter)[0] in VOWELS
