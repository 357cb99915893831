"""One position's search: ever wider passes within a budget, then the plan played out."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ..board import Board, Row
from ..hard import legal_guesses, pack
from ..patterns import to_colours
from ..position import Position
from ..types import Indices
from . import state
from .memo import copy_memo, new_memo
from .solve import solve
from .state import LOSS, NO_GUESS, TOTAL_WEIGHT, UNBOUNDED, GuessSet, Search

FIRST_WIDTH, WIDENING = 2, 4
FULL_WIDTH = 1 << 40
LAST_BOUNDED_WIDTH = 512
RESCUE = 20  # times the budget, spent on finding a sure win when the plan so far can lose

# Of many unequal words, only the likeliest are planned for. With the rest left to chance, there is
# no sense in avoiding a loss at any price, so it gets one, in guesses.
PLAN_ALL_UP_TO = 50
PLANNED_CHANCE = 0.995
PRICE_OF_A_LOSS = 50

Node = tuple[Indices, GuessSet, int]  # words, legal guesses, guesses left


@dataclass(frozen=True)
class Plan:
    """A guess, and what comes of playing on from it. A lost game counts one guess too many."""

    word: str
    expected_guesses: float
    worst_case: int
    win_chance: float
    proven: bool = False


class Planner:
    """`budget` is work, not time, so that a position always gets one plan. UNBOUNDED proves it."""

    def __init__(self, position: Position, budget: int) -> None:
        self.position, self.budget = position, budget
        lexicon, chances, words = position.lexicon, position.chances, position.remaining
        self.equal = bool(chances[0] == chances[-1])
        self.strict = self.equal or budget == UNBOUNDED
        self.whole = self.strict or len(words) <= PLAN_ALL_UP_TO
        planned = (
            len(words) if self.whole else 1 + np.searchsorted(chances.cumsum(), PLANNED_CHANCE)
        )
        self.planned = np.zeros(len(lexicon.answers), bool)
        self.planned[words[:planned]] = True
        weights = np.ones(len(lexicon.answers), np.int32)
        if not self.equal:
            weights[words] = np.maximum(np.rint(chances * TOTAL_WEIGHT), 1)
        self.legal, self.left = pack(position.allowed), position.board.guesses_left
        self.meter = np.zeros(state.METER_SIZE, np.int64)
        self.meter[state.ROOT_LEFT] = self.left
        self.search = Search(
            matrix=lexicon.matrix.view(np.uint8),
            wide=lexicon.matrix.itemsize > 1,
            patterns=lexicon.pattern_count,
            weights=weights,
            loss=LOSS if self.strict else PRICE_OF_A_LOSS,
            rank_by_count=lexicon.rank_by_count,
            hard=position.hard,
            spelled=lexicon.alphabet.spelled,
            rules=lexicon.rule_sets,
            memo=new_memo(1 << 11),
            meter=self.meter,
        )

    def load(self) -> None:
        """Have the search compiled, or read from disk, without running it."""
        self._recall(self.position.remaining[:1], self.legal, 1)
        copy_memo(new_memo(1), new_memo(1))

    def best(self) -> Plan | None:
        """None only if every guess that would help is one that may not be suggested."""
        words, names = self.position.remaining, self.position.lexicon.words
        if self.left == 1:
            winners = self.position.winners
            return replace(self._play_out(names[winners[0]]), proven=True) if len(winners) else None
        root = words[self.planned[words]], self.legal, self.left
        proven = self._improve([root])
        if self.equal and not proven and self._recall(*root)[0] >= LOSS and self._rescue(root):
            proven = self._improve([root])
        guess = self._recall(*root)[1]
        if guess == NO_GUESS or not self._helps(guess):
            return None
        plan = self._play_out(names[guess])
        # A plan that took a priced risk might have been beaten by one that loses less.
        safest = self.strict or plan.worst_case <= self.left
        return replace(plan, proven=proven and self.whole and safest)

    def after(self, guess: str) -> Plan:
        """The best that can follow any guess, on the list or not."""
        groups = self._groups(guess, (self.position.remaining, self.legal, self.left))
        self._improve([(w[self.planned[w]], legal, left) for w, legal, left in groups if left > 1])
        return self._play_out(guess)

    def _helps(self, guess: int) -> bool:
        words, lexicon = self.position.remaining, self.position.lexicon
        return guess in words or bool(np.ptp(lexicon.patterns(lexicon.words[guess], words)))

    def _improve(self, nodes: list[Node]) -> bool:
        """Search until a pass is exhaustive, which is True, or the budget is spent."""
        for _ in self._passes(self.budget, LAST_BOUNDED_WIDTH):
            for node in nodes:
                if len(node[0]):
                    self._solve(*node)
        return not self.meter[state.CUTS]

    def _rescue(self, root: Node) -> bool:
        """Look only for a plan that cannot lose, which prunes far more."""
        passes = self._passes(RESCUE * self.budget, FULL_WIDTH)
        return any(self._solve(*root, LOSS)[0] < LOSS for _ in passes)

    def _passes(self, budget: int, last_width: int) -> Iterator[None]:
        """Set the meter for each pass. The first has no limit, so that there is always a plan."""
        meter, width = self.meter, FIRST_WIDTH
        meter[state.WORK], meter[state.WORK_LIMIT] = 0, UNBOUNDED
        while True:
            meter[state.WIDTH], meter[state.CUTS] = width, 0
            yield
            width *= WIDENING
            if not meter[state.CUTS] or 2 * meter[state.WORK] > budget:
                return
            if width > last_width:
                if budget != UNBOUNDED:
                    return
                width = FULL_WIDTH
            meter[state.WORK_LIMIT] = budget

    def _solve(
        self, words: Indices, legal: GuessSet, left: int, cutoff: int = UNBOUNDED
    ) -> tuple[int, int]:
        while True:
            result = solve(self.search, words, legal, left, cutoff)
            old = self.search.memo
            if 2 * self.meter[state.FILLED] <= len(old):
                return result
            self.search = self.search._replace(memo=new_memo(4 * len(old)))
            copy_memo(old, self.search.memo)

    def _recall(self, words: Indices, legal: GuessSet, left: int) -> tuple[int, int]:
        """What the passes found for these words; a quick search, if they never met them."""
        for work_limit in (-1, UNBOUNDED):
            self.meter[state.WIDTH], self.meter[state.WORK_LIMIT] = 1, work_limit
            cost, guess = self._solve(words, legal, left)
            if guess != NO_GUESS:
                break
        return cost, guess

    def _groups(self, guess: str, node: Node) -> Iterator[Node]:
        """The words that a guess leaves, group by group, but for the one that it finds."""
        (words, legal, left), lexicon = node, self.position.lexicon
        by_pattern = defaultdict(list)
        for word, pattern in zip(
            words.tolist(), lexicon.patterns(guess, words).tolist(), strict=True
        ):
            by_pattern[pattern].append(word)
        by_pattern.pop(lexicon.pattern_count - 1, None)
        for pattern, group in by_pattern.items():
            still = legal
            if self.position.hard and len(group) > 2:
                row = Row(guess, to_colours(pattern, lexicon.length))
                still = legal & pack(legal_guesses(lexicon.alphabet, Board((row,))))
            yield np.array(group, np.int32), still, left - 1

    def _play_out(self, guess: str) -> Plan:
        """Follow the plan for every remaining word, planned for or not: its figures are real."""
        position = self.position
        turns = np.ones(len(position.lexicon.answers), np.int64)
        waiting = list(self._groups(guess, (position.remaining, self.legal, self.left)))
        while waiting:
            words, legal, left = node = waiting.pop()
            turns[words] += 1
            if len(words) > 1 and left:
                planned = words[self.planned[words]]
                _, best = self._recall(planned if len(planned) > 2 else words, legal, left)
                waiting.extend(self._groups(position.lexicon.words[best], node))
        turns = turns[position.remaining]
        return Plan(
            word=guess,
            expected_guesses=round(float(position.chances @ turns), 12),
            worst_case=int(turns.max()),
            win_chance=max(1 - float(position.chances[turns > self.left].sum()), 0),
        )
