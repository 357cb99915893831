"""A result that cannot be read. It is stored with its chat, and put into words when shown."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Self

from solver.engine.games import GAMES
from solver.engine.types import InputError
from solver.entry.headings import Heading
from solver.entry.results import RUN, result_under
from solver.language import gettext_lazy, pgettext_lazy


class Fault(StrEnum):
    NO_HEADING = auto()
    NO_NUMBER = auto()
    NO_DAYS = auto()
    NOT_OUT = auto()
    IN_A_SENTENCE = auto()
    DIFFERS = auto()
    REFUSED = auto()  # The reader of pasted results has its own reasons.


REASONS = {
    Fault.NO_HEADING: pgettext_lazy(
        "a result in a chat", "It has no heading, so its puzzle is not known."
    ),
    Fault.NO_NUMBER: pgettext_lazy(
        "a result in a chat", "It has no number, so it is not a daily puzzle."
    ),
    Fault.NO_DAYS: gettext_lazy("The days of that game's puzzles are not known."),
    Fault.NOT_OUT: gettext_lazy("That puzzle has not come out yet."),
    Fault.IN_A_SENTENCE: pgettext_lazy(
        "a result in a chat",
        "It is in a sentence and has no squares, so it may be somebody else's.",
    ),
    Fault.DIFFERS: gettext_lazy("An earlier result of that puzzle differs, and is the one kept."),
}


class UnreadError(Exception):
    """One result cannot be read, which does not stop the others."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault


@dataclass(frozen=True)
class Unread:
    """It keeps the result's score and squares, and none of the talk around them."""

    sender: str
    fault: Fault
    game: str = ""
    number: int | None = None
    solved_in: tuple[int | None, ...] = ()
    squares: str = ""

    @classmethod
    def under(cls, heading: Heading, below: str, sender: str, fault: Fault) -> Self:
        squares = " ".join(RUN.findall(below))
        return cls(sender, fault, heading.game.name, heading.number, heading.solved_in, squares)

    @property
    def title(self) -> str:
        """The game's title and the puzzle's number, as far as they are known."""
        title = GAMES[self.game].title if self.game else ""
        return title if self.number is None else f"{title} {self.number}"

    @property
    def reason(self) -> str:
        return self._refusal() if self.fault is Fault.REFUSED else str(REASONS[self.fault])

    def _refusal(self) -> str:
        """Read it again, to be told why not in the language of whoever is looking."""
        heading = Heading(GAMES[self.game], self.number, False, self.solved_in, 0, 0)
        try:
            result_under(heading, self.squares)
        except InputError as error:
            return str(error)
        return ""
