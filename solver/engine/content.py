"""A word list as plain values: all that a lexicon is made from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from .history import UsedWord
from .spelling import Spelling


class Weighing(StrEnum):
    EQUAL = "equal"
    COUNTS = "counts"
    SOFTENED = "softened"
    NYT = "nyt"

    @property
    def by_count(self) -> bool:
        return self in (Weighing.COUNTS, Weighing.SOFTENED)


class Pool(StrEnum):
    """Where a game's answers come from, on a list that is weighed as the NYT's."""

    LIST = "list"  # They are as likely as the list says.
    ORIGINAL = "original"
    WIDER = "wider"
    RARER = "rarer"


@dataclass(frozen=True)
class Tiers:
    """What the NYT model knows: the game's original answers, and a wider set of likely ones."""

    original: frozenset[str] = frozenset()
    likely: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Usage:
    """What is known of a language's words, which decides those that are suggested."""

    seldom: frozenset[str] = frozenset()  # These may be likely answers, but are not familiar.
    often_refused: frozenset[str] = frozenset()  # If rare, these are only a last resort.


@dataclass(frozen=True)
class ListContent:
    answers: frozenset[str]
    guesses: frozenset[str] = frozenset()  # accepted besides the answers
    counts: Mapping[str, float] = field(default_factory=dict)
    weighing: Weighing = Weighing.EQUAL
    tiers: Tiers = field(default_factory=Tiers)
    spelling: Spelling = field(default_factory=Spelling)
    history: tuple[UsedWord, ...] = ()
    blocked: frozenset[str] = frozenset()  # never to be suggested
    spellings: Mapping[str, str] = field(default_factory=dict)  # "aviao" is shown as "avião".
    usage: Usage = field(default_factory=Usage)

    @property
    def length(self) -> int:
        return len(next(iter(self.answers)))

    @property
    def words(self) -> list[str]:
        """All the words, answers first, so that a word has one number as answer and as guess."""
        return sorted(self.answers) + sorted(self.guesses - self.answers)
