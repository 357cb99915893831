"""Past answers, as the model of chances sees them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple


class UsedWord(NamedTuple):
    """A past answer. `day` is when it was the answer or, if not `dated`, by when it had been."""

    day: date
    word: str
    dated: bool = True


@dataclass(frozen=True)
class PastAnswers:
    """The words that have been answers, in the order in which they were."""

    answers: tuple[UsedWord, ...] = ()  # oldest first

    @classmethod
    def of(cls, answers: Iterable[UsedWord]) -> "PastAnswers":
        """Put past answers in order, leaving out an undated one whose word is already known."""
        kept: list[UsedWord] = []
        seen: set[str] = set()
        for answer in sorted(set(answers), key=_oldest_first):
            if answer.dated or answer.word not in seen:
                kept.append(answer)
            seen.add(answer.word)
        return cls(tuple(kept))

    def before(self, day: date, known_through: date | None = None) -> "PastAnswers":
        """Return the answers before a day, but none after `known_through`."""
        last = known_through or day
        return PastAnswers(tuple(a for a in self.answers if a.day < day and a.day <= last))

    def days_of(self, word: str) -> list[date]:
        """Return the days on which a word is known to have been the answer, oldest first."""
        return [answer.day for answer in self.answers if answer.word == word and answer.dated]

    @property
    def through(self) -> date | None:
        """The last day that the history covers."""
        return self.answers[-1].day if self.answers else None


def _oldest_first(answer: UsedWord) -> tuple[date, bool, str]:
    # On one day a dated answer goes first, so that it displaces an undated copy of itself.
    return answer.day, not answer.dated, answer.word
