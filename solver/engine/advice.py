"""The one entry to the engine: the page, the API, the terminal and the benchmarks all call it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from .analysis.repair import Fix, find_doubts, find_fixes
from .board import Board
from .boards import Boards
from .lazy import lazy
from .lexicon import Lexicon
from .position import Position
from .position import Vocabulary as Vocabulary  # It is one of the options, so it is named here too.
from .search.planner import Plan
from .search.plans import best_plan
from .several.bits import rank_by_summed_bits
from .several.plans import JointPlan, joint_plan
from .strategies.letters import LettersPick, pick_by_letters
from .strategies.suggestions import Ranking, rank_by_bits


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


Pick = Plan | JointPlan | LettersPick | BitsPick


@dataclass(frozen=True)
class Options:
    hard: bool = False
    strategy: Strategy = Strategy.BEST
    day: date | None = None  # This is the puzzle's day. With None, past answers are ignored.
    known_through: date | None = None  # Later past answers were not yet stored, so do not count.
    # `exact_plan` lifts the bound on effort; the server wraps `best_plan` in its cache.
    planner: Callable[[Position], Plan | None] = best_plan
    vocabulary: Vocabulary = Vocabulary.ANY
    joint_planner: Callable[[Sequence[Position]], JointPlan | None] = joint_plan


class Advice:
    """All that the solver says about a board. Each part is worked out when it is first read."""

    def __init__(self, position: Position, options: Options) -> None:
        self.position = position
        self.options = options

    @lazy
    def ranking(self) -> Ranking:
        return rank_by_bits(self.position) if self.position.playable else Ranking()

    @lazy
    def best(self) -> Pick | None:
        if not self.position.playable:
            return None
        if self.options.strategy is Strategy.LETTERS:
            return pick_by_letters(self.position)
        if self.options.strategy is Strategy.BITS:
            return self.by_bits()
        try:
            return self.options.planner(self.position)
        except NotNowError as reason:
            return self.by_bits(str(reason))

    @lazy
    def fixes(self) -> list[Fix]:
        return find_fixes(self.position) if self.position.dead_row else []

    @lazy
    def doubts(self) -> list[Fix]:
        return find_doubts(self.position)

    def by_bits(self, fallback: str = "") -> BitsPick | None:
        position = self.position
        if position.board.guesses_left == 1:  # It is too late to learn anything.
            words = [position.lexicon.words[number] for number in position.winners[:1]]
        else:
            words = [suggestion.word for suggestion in self.ranking.suggestions]
        return BitsPick(words[0], fallback) if words else None


def advise(lexicon: Lexicon, board: Board, options: Options | None = None) -> Advice:
    options = options or Options()
    position = Position(
        lexicon, board, options.hard, options.day, options.known_through, options.vocabulary
    )
    return Advice(position, options)


class GameAdvice:
    """The advice on each of a game's boards, and one guess for them all."""

    def __init__(self, boards: Boards, each: Sequence[Advice]) -> None:
        self.boards = boards
        self.each = each
        self.options = each[0].options
        self._open = [advice for advice in each if not advice.position.board.won]
        self.positions = [advice.position for advice in self._open]  # These are not solved yet.

    @property
    def playable(self) -> bool:
        """A board that no word fits stops the advice, since the slip may be in the guess itself."""
        return bool(self.positions) and all(position.playable for position in self.positions)

    @property
    def alone(self) -> Advice | None:
        """The advice on the one unsolved board, which is then the advice on the game."""
        return self._open[0] if len(self._open) == 1 else None

    @lazy
    def ranking(self) -> Ranking:
        if not self.playable:
            return Ranking()
        return self.alone.ranking if self.alone else rank_by_summed_bits(self.positions)

    @lazy
    def best(self) -> Pick | None:
        if not self.playable:
            return None
        if self.alone:
            return self.alone.best
        if self.options.strategy is Strategy.LETTERS:  # A person takes the easiest board first.
            return pick_by_letters(min(self.positions, key=lambda p: len(p.in_the_running)))
        if self.options.strategy is Strategy.BITS:
            return self._by_bits()
        try:
            return self.options.joint_planner(self.positions)
        except NotNowError as reason:
            return self._by_bits(str(reason))

    def _by_bits(self, fallback: str = "") -> BitsPick | None:
        leaders = self.ranking.suggestions
        return BitsPick(leaders[0].word, fallback) if leaders else None


def advise_game(lexicon: Lexicon, boards: Boards, options: Options | None = None) -> GameAdvice:
    options = options or Options()
    if boards.rules.several:  # Those games have no hard mode, and the NYT's answers are not theirs.
        options = replace(options, hard=False, day=None)
    return GameAdvice(boards, [advise(lexicon, board, options) for board in boards.each])
