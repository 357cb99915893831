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
        # Later in the plan, a remaining word is played even if it is never to be suggested.
        free = len(self.position.winners) == len(words)
        return replace(plan, proven=proven and self.whole and safest and free)

    def after(self, guess: str) -> Plan:
        """The best that can follow any guess, on the list or not."""
        words = self.position.remaining
        groups = self._groups(guess, words[self.planned[words]]).items() if self.left > 2 else ()
        self._improve(
            [self._node(g, self.legal, self.left - 1, guess, p) for p, g in groups if len(g) > 2]
        )
        return self._play_out(guess)

    def _helps(self, guess: int) -> bool:
        words, lexicon = self.position.remaining, self.position.lexicon
        return guess in words or bool(np.ptp(lexicon.patterns(lexicon.words[guess], words)))

    def _improve(self, nodes: list[Node]) -> bool:
        """Search until a pass is exhaustive, which is True, or the budget is spent."""
        for _ in self._passes(self.budget, LAST_BOUNDED_WIDTH):
            for node in nodes:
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

    def _groups(self, guess: str, words: Indices) -> dict[int, list[int]]:
        """The words that a guess leaves, by pattern, but for the one that it finds."""
        lexicon, groups = self.position.lexicon, defaultdict(list)
        for word, pattern in zip(
            words.tolist(), lexicon.patterns(guess, words).tolist(), strict=True
        ):
            groups[pattern].append(word)
        groups.pop(lexicon.pattern_count - 1, None)
        return groups

    def _node(self, group: list[int], legal: GuessSet, left: int, guess: str, pattern: int) -> Node:
        if self.position.hard:
            lexicon = self.position.lexicon
            row = Row(guess, to_colours(pattern, lexicon.length))
            legal = legal & pack(legal_guesses(lexicon.alphabet, Board((row,))))
        return np.array(group, np.int32), legal, left

    def _follow(self, guess: str, node: Node) -> Iterator[tuple[int, int]]:
        """Each word, with the guesses that are left once it is found: -1 if it never is."""
        words, legal, left = node
        if (own := self.position.lexicon.index.get(guess, -1)) in words:
            yield own, left - 1
        for pattern, group in self._groups(guess, words).items():
            if len(group) <= 2 or left <= 2:  # likeliest first
                yield from ((word, max(left - 2 - n, -1)) for n, word in enumerate(group))
                continue
            all_words, still, _ = child = self._node(group, legal, left - 1, guess, pattern)
            planned = all_words[self.planned[all_words]]
            _, best = self._recall(planned if len(planned) > 2 else all_words, still, left - 1)
            yield from self._follow(self.position.lexicon.words[best], child)

    def _play_out(self, guess: str) -> Plan:
        """Follow the plan for every remaining word, planned for or not: its figures are real."""
        position = self.position
        spare = dict(self._follow(guess, (position.remaining, self.legal, self.left)))
        turns = self.left - np.array([spare[word] for word in position.remaining.tolist()])
        return Plan(
            word=guess,
            expected_guesses=round(float(position.chances @ turns), 12),
            worst_case=int(turns.max()),
            win_chance=max(1 - float(position.chances[turns > self.left].sum()), 0),
        )
