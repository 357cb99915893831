"""The one entry to the engine: the page, the API, the terminal and the benchmarks all call it."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from .boards import Boards
from .lazy import lazy
from .lexicon import Lexicon
from .look_ahead import LookAhead, look_ahead
from .position import Position
from .position import Vocabulary as Vocabulary  # It is one of the options, so it is named here too.
from .search.planner import Plan
from .several.bits import rank_by_summed_bits
from .strategies.letters import LettersPick, pick_by_letters
from .strategies.suggestions import Ranking, rank_by_bits
from .unseen import Unseen


class Strategy(StrEnum):
    BEST = "best"
    BITS = "bits"
    LETTERS = "letters"


@dataclass(frozen=True)
class BitsPick:
    """The leader by bits. `fallback` says why, if it stands in for the look-ahead's pick."""

    word: str
    fallback: str = ""


class NotNowError(Exception):
    """A planner's way to say that it cannot search now. The message is a word for the reason."""


Pick = Plan | LettersPick | BitsPick


@dataclass(frozen=True, kw_only=True)
class Options:
    strategy: Strategy = Strategy.BEST
    vocabulary: Vocabulary = Vocabulary.ANY
    day: date | None = None  # This is the puzzle's day. With None, past answers are ignored.
    known_through: date | None = None  # Later past answers were not yet stored, so do not count.
    refused: frozenset[str] = frozenset()  # The player's game would not take these words.
    planner: LookAhead = look_ahead  # The server wraps this in its cache.


class Advice:
    """All that the solver says about a game. Each part is worked out when it is first read."""

    def __init__(self, lexicon: Lexicon, boards: Boards, options: Options) -> None:
        self.lexicon = lexicon
        self.boards = boards = boards.as_seen
        self.options = options
        self.each = [
            Position(
                lexicon,
                board,
                hard=boards.rules.hard,
                day=options.day if boards.rules.past_answers else None,
                known_through=options.known_through,
                vocabulary=options.vocabulary,
                refused=options.refused,
                pool=boards.rules.pool,
            )
            for board in boards.each
        ]
        self.in_play = [self.each[board] for board in boards.in_play]
        # A board that no word fits is left out, so that the others still get their advice.
        self.open = [position for position in self.in_play if position.playable]

    @property
    def playable(self) -> bool:
        return bool(self.open)

    @property
    def to_come(self) -> int:
        """How many boards still need a guess but are not open: unseen, or at a dead end."""
        return len(self.boards.unsolved) - len(self.open) if self.open else 0

    @lazy
    def planned(self) -> list[Position]:
        """What a planner takes: the open boards, and then those to come."""
        return self.open + [Unseen(self.open[0])] * self.to_come if self.to_come else self.open

    @property
    def alone(self) -> Position | None:
        """The open board, if no other is unsolved. It then gets the closest advice."""
        return self.open[0] if len(self.open) == 1 and not self.to_come else None

    @property
    def position(self) -> Position:
        """A board to speak for the game: the first that is open or in play, or else the last."""
        return (self.open or self.in_play or self.each[-1:])[0]

    @lazy
    def ranking(self) -> Ranking:
        if not self.playable:
            return Ranking()
        if self.alone:
            return rank_by_bits(self.alone)
        return rank_by_summed_bits(self.open, self.to_come)

    @lazy
    def best(self) -> Pick | None:
        if not self.playable:
            return None
        if self.options.strategy is Strategy.LETTERS:  # A person takes the easiest board first.
            return pick_by_letters(min(self.open, key=lambda each: len(each.in_the_running)))
        if self.options.strategy is Strategy.BITS:
            return self.by_bits()
        plan, delay = self._looked_ahead
        return self.by_bits(delay) if delay else plan

    @property
    def delay(self) -> str:
        """Why the look-ahead's pick is wanted but cannot be had yet. Asking ranks no guesses."""
        is_wanted = self.playable and self.options.strategy is Strategy.BEST
        return self._looked_ahead[1] if is_wanted else ""

    @lazy
    def _looked_ahead(self) -> tuple[Plan | None, str]:
        try:
            return self.options.planner(self.planned), ""
        except NotNowError as reason:
            return None, str(reason)

    def by_bits(self, fallback: str = "") -> BitsPick | None:
        if self.alone and self.boards.guesses_left == 1:  # It is too late to learn anything.
            words = [self.lexicon.words[number] for number in self.alone.winners[:1]]
        else:
            words = [suggestion.word for suggestion in self.ranking.suggestions]
        return BitsPick(words[0], fallback) if words else None


def advise(lexicon: Lexicon, boards: Boards, options: Options | None = None) -> Advice:
    return Advice(lexicon, boards, options or Options())
