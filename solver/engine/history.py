"""Past answers, as the model of chances sees them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple


class UsedWord(NamedTuple):
    """`day` is when the word was the answer or, if not `dated`, a day by which it had been."""

    day: date
    word: str
    dated: bool = True


@dataclass(frozen=True)
class History:
    answers: tuple[UsedWord, ...] = ()  # oldest first

    @classmethod
    def of(cls, answers: Iterable[UsedWord]) -> "History":
        """Sort them, and leave out an undated answer whose day is known after all."""
        ordered, seen, kept = (
            sorted(set(answers), key=lambda a: (a.day, not a.dated, a.word)),
            set(),
            [],
        )
        for answer in ordered:
            if answer.dated or answer.word not in seen:
                kept.append(answer)
            seen.add(answer.word)
        return cls(tuple(kept))

    def before(self, day: date, but: str = "") -> "History":
        return History(tuple(a for a in self.answers if a.day < day and a.word != but))

    @property
    def through(self) -> date | None:
        return self.answers[-1].day if self.answers else None
