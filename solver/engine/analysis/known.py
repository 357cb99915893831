"""What a board's colours say outright, with no word list."""

from collections import Counter
from collections.abc import Callable, Iterator

from solver.language import gettext

from ..board import Board
from ..hard import must_be
from ..patterns import GREEN, GREY
from ..spelling import AS_WRITTEN, Spelling


class Known:
    """A string of letters gives a board's colours exactly if it keeps to all of these."""

    def __init__(self, board: Board) -> None:
        self.greens: dict[int, str] = {}
        self.not_there: set[tuple[int, str]] = set()
        self.shown: Counter[str] = Counter()  # The answer has at least this many of each letter.
        self.used_up: set[str] = set()  # It has no more of these than were shown.
        for clue in board.clues:
            tiles = list(zip(clue.guess, clue.colours, strict=True))
            self.shown |= Counter(letter for letter, colour in tiles if colour != GREY)
            self.used_up |= {letter for letter, colour in tiles if colour == GREY}
            for place, (letter, colour) in enumerate(tiles):
                if colour == GREEN:
                    self.greens[place] = letter
                else:
                    self.not_there.add((place, letter))

    def is_ruled_out(self, letter: str) -> bool:
        return letter in self.used_up and not self.shown[letter]

    def retested(self, guess: str) -> list[str]:
        """Return the letters of a guess that are known to be absent, or not to go where they do."""
        wasted = (
            letter
            for place, letter in enumerate(guess)
            if self.is_ruled_out(letter) or (place, letter) in self.not_there
        )
        return list(dict.fromkeys(wasted))

    def misfit(self, guess: str, spelling: Spelling = AS_WRITTEN) -> str:
        """Say why a guess cannot give the board's colours, or nothing if it can."""
        return next(self._misfits(guess, spelling.capitals), "")

    def _misfits(self, guess: str, capitals: Callable[[str], str]) -> Iterator[str]:
        """Each of these is a reason that follows a colon."""
        for place, letter in sorted(self.greens.items()):
            if guess[place] != letter:
                yield must_be(place, capitals(letter))
        for letter in filter(self.is_ruled_out, guess):
            yield gettext("%(letter)s is ruled out", letter=capitals(letter))
        for place, letter in enumerate(guess):
            if (place, letter) in self.not_there:
                yield gettext(
                    "letter %(place)s cannot be %(letter)s",
                    place=place + 1,
                    letter=capitals(letter),
                )
        for letter, count in self.shown.items():
            if letter not in guess:
                yield gettext("it lacks %(letter)s", letter=capitals(letter))
            elif guess.count(letter) < count:
                yield gettext("it lacks another %(letter)s", letter=capitals(letter))
            elif guess.count(letter) > count and letter in self.used_up:
                yield gettext("it has one %(letter)s too many", letter=capitals(letter))
