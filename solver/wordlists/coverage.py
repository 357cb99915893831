"""How much of a game's past a list knows. The day of its latest answer does not tell that."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, Self
from weakref import WeakKeyDictionary

from solver.data import shipped
from solver.days import FIRST_PUZZLE, last_ended_day
from solver.engine.chances import ChanceModel, Chances
from solver.engine.history import PastAnswers, UsedWord
from solver.english import counted
from solver.models import WordList

STALE_DAYS = 7  # Fewer missing days than this hardly change the advice.


class Coverage(NamedTuple):
    through: date
    days: int
    known: int

    @classmethod
    def of(cls, answers: Sequence[UsedWord], start: date, through: date) -> Self:
        """Answers come oldest first. An undated one accounts for one day, no later than its own."""
        known = 0
        for answer in answers:
            if start <= answer.day <= through:
                known = min(known + 1, (answer.day - start).days + 1)
        return cls(through, max((through - start).days + 1, 0), known)

    @property
    def missing(self) -> int:
        return self.days - self.known


# Every tap asks, and a lexicon keeps each day's chances, so the count lasts as long as they do.
_behind: WeakKeyDictionary[Chances, Coverage] = WeakKeyDictionary()


def behind(chances: Chances, model: ChanceModel) -> Coverage | None:
    """The coverage of the past answers that went into these chances, if any did."""
    if chances.through and chances not in _behind:
        answers = model.history.answers
        start = FIRST_PUZZLE if model.nyt else answers[0].day
        _behind[chances] = Coverage.of(answers, start, chances.through)
    return _behind.get(chances)


def staleness() -> str:
    """Say what the NYT's list lacks, if players use it and it lacks enough to matter."""
    lists = WordList.objects.filter(slug=shipped.NYT, published=True)
    if not (word_list := lists.only("name").first()):
        return ""
    rows = word_list.past_answers.values_list("day", "word", "dated")
    history = PastAnswers.of(map(UsedWord._make, rows))
    missing = Coverage.of(history.answers, FIRST_PUZZLE, last_ended_day()).missing
    if missing < STALE_DAYS:
        return ""
    latest = history.through
    ending = f"; the latest known is from {latest.day} {latest:%B %Y}" if latest else ""
    return (
        f"The past answers of {word_list.name} are out of date, which makes the advice worse: "
        f"{counted(missing, 'day')} are missing{ending}."
    )
