"""One position's search: ever wider passes within a budget, then the plan played out."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..board import Board, Clue
from ..chances import count_holding
from ..hard import legal_guesses
from ..kernel_parts import NO_GUESS
from ..patterns import to_colours
from ..position import Position
from ..types import Flags, Indices
from . import state
from .bounds import limit_savings
from .groups import legal_after
from .guess_sets import pack
from .memo import copy_memo, new_memo
from .pause import Pause, carry_on
from .precedents import UNKNOWN
from .scratch import Scratch, new_scratch
from .solve import solve
from .state import LOSS, TOTAL_WEIGHT, UNBOUNDED, GuessSet, Search

FIRST_WIDTH = 2  # guesses tried at the root in the first pass
WIDENING = 4  # times as many in each pass as in the one before
DEEP, BROAD = 1, 2  # Each level tries a half, or a quarter, as many guesses as the one above.
FULL_WIDTH = 1 << 50
LAST_BOUNDED_WIDTH = 512  # The pass after this one is at full width, if it could be a proof.
SURE_WIN_BUDGETS = 20  # spent on finding a sure win when the plan so far can lose
MOST_FOR_A_SURE_WIN = 720_000_000  # An opening's twenty budgets would take minutes.
WORK_BETWEEN_PAUSES = 1_000_000_000  # in a search with no limit, so that Ctrl-C can end it
FIRST_MEMO_SIZE = 1 << 11
# The passes of a bounded search stop at this many positions, in a memo of 100 MB that holds
# 1,048,576. The rest is for what must finish: a first pass or a play-out, each of which visits
# only about as many positions as there are words.
MOST_POSITIONS = 750_000

# Of many unequal words, only the likeliest are planned for. With the rest left to chance, there is
# no sense in avoiding a loss at any price, so it gets one, in guesses.
PLAN_ALL_UP_TO = 50
PLANNED_CHANCE = 0.995
PRICE_OF_A_LOSS = 50

USUALLY = 0.75  # What happens in at least this share of games is usual.


class Node(NamedTuple):
    """A position as the search sees it."""

    words: Indices
    legal: GuessSet
    left: int  # guesses


@dataclass(frozen=True)
class Plan:
    """A guess, and what comes of playing on from it. A lost game counts one guess too many."""

    word: str
    expected_guesses: float
    win_chance: float
    # These two are known only if the plan was followed for every word, as it is on one board.
    worst_case: int | None = None
    usual_case: int | None = None  # It usually takes no more guesses than this.
    proven: bool = False

    @property
    def is_lost_already(self) -> bool:
        """Whether fewer guesses are left than boards. A sampled chance is never quite nothing."""
        return self.worst_case is None and not self.win_chance

    def wins_within(self, guesses: int) -> bool:
        """Tell whether it is known to be won, whatever the answer, in so many guesses."""
        return self.worst_case is not None and self.worst_case <= guesses


def helps(position: Position, guess: int) -> bool:
    """Tell whether a guess could win, or at least tells some of the words apart."""
    words = position.remaining
    return guess in words or bool(np.ptp(position.lexicon.matrix[words, guess]))


class Planner:
    """The search for one position's plan.

    `budget` is work, not time, so that a position always gets one plan. UNBOUNDED proves it.
    """

    def __init__(
        self,
        position: Position,
        budget: int,
        loss_price: int = PRICE_OF_A_LOSS,
        pause: Pause = carry_on,
    ) -> None:
        self.position = position
        self.budget = budget
        self.pause = pause
        self.equal_chances = position.equal_chances
        self.safety_first = self.equal_chances or budget == UNBOUNDED
        self.plans_for_all = self.safety_first or len(position.remaining) <= PLAN_ALL_UP_TO
        self.planned = self._words_to_plan_for()
        self.legal = pack(position.allowed)
        self.left = position.board.guesses_left
        self.meter = np.zeros(state.METER_SIZE, np.int64)
        self.meter[state.ROOT_LEFT] = self.left
        self.meter[state.MOST_SAVINGS] = UNKNOWN
        lexicon = position.lexicon
        self.search = Search(
            matrix=lexicon.matrix.view(np.uint8),
            wide=lexicon.matrix.itemsize > 1,
            weights=self._whole_weights(),
            loss=LOSS if self.safety_first else loss_price,
            every_guess=lexicon.guesses,
            rank_by_count=lexicon.rank_by_count,
            hard=position.hard,
            spelled=lexicon.alphabet.spelled,
            rule_sets=lexicon.rule_sets,
            memo=new_memo(FIRST_MEMO_SIZE),
            meter=self.meter,
            scratch=self._new_scratch(),
        )
        if budget == UNBOUNDED and len(position.remaining) > UNKNOWN:
            limit_savings(self.search, position.remaining, self.legal)

    def load(self) -> None:
        """Have the search compiled, or read from disk, without running it."""
        self._look_up(Node(self.position.remaining[:1], self.legal, 1))
        self._legal_after(self.legal, self.position.lexicon.words[0], 0)
        copy_memo(new_memo(1), new_memo(1))

    def best(self) -> Plan | None:
        """Return the best plan found, or None if no guess that would help may be suggested."""
        if self.left == 1:
            return self._last_guess()
        root = self._root()
        exhaustive = self._improve([root])
        if self.equal_chances and not exhaustive and self._can_lose(root):
            exhaustive = self._find_sure_win(root) and self._improve([root])
        _, guess = self._look_up(root)
        if guess == NO_GUESS or not helps(self.position, guess):
            return None
        plan = self._play_out(self.position.lexicon.words[guess])
        return replace(plan, proven=exhaustive and self._proof_covers(plan))

    def after(self, guess: str) -> Plan:
        """Return the best plan found that starts with this guess, on the list or not."""
        root = self._root()
        groups = self._groups(guess, root.words) if self.left > 2 else {}
        children = [
            self._child(root, guess, pattern, group)
            for pattern, group in groups.items()
            if len(group) > 2
        ]
        self._improve(children)
        return self._play_out(guess)

    def _root(self) -> Node:
        return Node(self._planned_among(self.position.remaining), self.legal, self.left)

    def _words_to_plan_for(self) -> Flags:
        words = self.position.remaining
        if not self.plans_for_all:
            words = words[: count_holding(self.position.chances, PLANNED_CHANCE)]
        planned = np.zeros(len(self.position.lexicon.answers), bool)
        planned[words] = True
        return planned

    def _planned_among(self, words: Indices) -> Indices:
        return words[self.planned[words]]

    def _whole_weights(self) -> Indices:
        """Round the chances to whole numbers, so that costs add up and compare exactly."""
        position = self.position
        weights = np.ones(len(position.lexicon.answers), np.int32)
        if not self.equal_chances:
            weights[position.remaining] = np.maximum(np.rint(position.chances * TOTAL_WEIGHT), 1)
        return weights

    def _new_scratch(self) -> Scratch:
        lexicon, words = self.position.lexicon, self.position.remaining
        # A precedent counts words, and says nothing of a guess that is played but is not legal.
        keeps_precedents = self.equal_chances and self._none_blocked()
        return new_scratch(
            words, len(lexicon.words), lexicon.pattern_count, self.left + 1, keeps_precedents
        )

    def _none_blocked(self) -> bool:
        """Later in a plan, a remaining word is played even if it is never to be suggested."""
        return len(self.position.winners) == len(self.position.remaining)

    def _last_guess(self) -> Plan | None:
        winners = self.position.winners
        if not len(winners):
            return None
        return replace(self._play_out(self.position.lexicon.words[winners[0]]), proven=True)

    def _proof_covers(self, plan: Plan) -> bool:
        """Tell whether an exhaustive search shows that this plan is the best in the real game."""
        # A plan that took a priced risk might have been beaten by one that loses less.
        safest = self.safety_first or plan.wins_within(self.left)
        return self.plans_for_all and safest and self._none_blocked()

    def _can_lose(self, node: Node) -> bool:
        cost, _ = self._look_up(node)
        return cost >= LOSS

    def _improve(self, nodes: list[Node]) -> bool:
        """Search in ever wider passes, within the budget. Tell whether the last was exhaustive."""
        last_width = FULL_WIDTH if self.plans_for_all else LAST_BOUNDED_WIDTH
        # The way out of a trap is often a guess that looks poor, which only a broad pass finds.
        # With equal chances, that can be left to the hunt for a sure win.
        self.meter[state.NARROWING] = DEEP if self.equal_chances else BROAD
        for _ in self._passes(self.budget, last_width):
            for node in nodes:
                self._solve(node)
        return not self.meter[state.CUTS]

    def _find_sure_win(self, root: Node) -> bool:
        """Look only for a plan that cannot lose, which prunes far more. Tell if one is found."""
        budget = min(SURE_WIN_BUDGETS * self.budget, MOST_FOR_A_SURE_WIN)
        self.meter[state.NARROWING] = BROAD
        for _ in self._passes(budget, FULL_WIDTH):
            cost, _guess = self._solve(root, cutoff=LOSS)
            if cost < LOSS:
                return True
        return False

    def _passes(self, budget: int, last_width: int) -> Iterator[None]:
        """Set the meter for each pass. The first has no limit, so that there is always a plan."""
        meter = self.meter
        meter[state.WORK] = 0
        meter[state.WORK_LIMIT] = UNBOUNDED
        width = FIRST_WIDTH
        while True:
            meter[state.WIDTH] = width
            meter[state.CUTS] = 0
            yield
            if not meter[state.CUTS] or meter[state.WORK] > budget or width >= last_width:
                return
            width = width * WIDENING if width < LAST_BOUNDED_WIDTH else FULL_WIDTH
            meter[state.WORK_LIMIT] = budget

    def _solve(self, node: Node, cutoff: int = UNBOUNDED) -> tuple[int, int]:
        """Run the compiled search, and again with a larger memo whenever the memo fills up."""
        meter = self.meter
        is_bounded_pass = 0 <= meter[state.WORK_LIMIT] < UNBOUNDED
        most = MOST_POSITIONS if is_bounded_pass else UNBOUNDED
        run = self._run_with_pauses if meter[state.WORK_LIMIT] == UNBOUNDED else self._run
        cuts = meter[state.CUTS]
        while True:
            memo = self.search.memo
            meter[state.ROOM] = min(len(memo) // 2, most)
            result = run(node, cutoff, cuts)
            if meter[state.FILLED] <= meter[state.ROOM]:
                return result
            if meter[state.FILLED] > most:
                meter[state.WORK] = meter[state.WORK_LIMIT] + 1  # The budget counts as spent.
                return result
            self.search = self.search._replace(memo=new_memo(4 * len(memo)))
            copy_memo(memo, self.search.memo)

    def _run_with_pauses(self, node: Node, cutoff: int, cuts: int) -> tuple[int, int]:
        """Run a search that has no limit in stretches. The memo brings each back to its place."""
        meter, stretch = self.meter, WORK_BETWEEN_PAUSES
        while True:
            filled, limit = meter[state.FILLED], meter[state.WORK] + stretch
            meter[state.WORK_LIMIT] = limit
            result = self._run(node, cutoff, cuts)
            meter[state.WORK_LIMIT] = UNBOUNDED
            if meter[state.WORK] <= limit or meter[state.FILLED] > meter[state.ROOM]:
                return result
            if meter[state.FILLED] == filled:  # It may all have gone on getting back.
                stretch *= 2

    def _run(self, node: Node, cutoff: int, cuts: int) -> tuple[int, int]:
        self.pause()
        self.meter[state.CUTS] = cuts  # A run that was stopped, and is made again, has cut nothing.
        return solve(self.search, node.words, node.legal, node.left, cutoff)

    def _look_up(self, node: Node) -> tuple[int, int]:
        """Return the cost and guess that the passes found, or else those of a quick search."""
        self.meter[state.WIDTH] = 1
        self.meter[state.WORK_LIMIT] = -1  # With no work allowed, only the memo can answer.
        cost, guess = self._solve(node)
        if guess != NO_GUESS:
            return cost, guess
        self.meter[state.WORK_LIMIT] = UNBOUNDED
        return self._solve(node)

    def _groups(self, guess: str, words: Indices) -> dict[int, list[int]]:
        """Return the words that a guess leaves, by pattern, but for the one that it finds."""
        lexicon = self.position.lexicon
        patterns = lexicon.patterns(guess, words)
        groups = defaultdict(list)
        for word, pattern in zip(words.tolist(), patterns.tolist(), strict=True):
            groups[pattern].append(word)
        all_green = lexicon.pattern_count - 1
        groups.pop(all_green, None)
        return groups

    def _child(self, parent: Node, guess: str, pattern: int, group: list[int]) -> Node:
        """Return the node that follows when a guess gets this pattern and leaves this group."""
        legal = (
            self._legal_after(parent.legal, guess, pattern) if self.position.hard else parent.legal
        )
        return Node(np.array(group, np.int32), legal, parent.left - 1)

    def _legal_after(self, legal: GuessSet, guess: str, pattern: int) -> GuessSet:
        lexicon = self.position.lexicon
        if guess not in lexicon.index:
            row = Clue(guess, to_colours(pattern, lexicon.length))
            return legal & pack(legal_guesses(lexicon.alphabet, Board((row,))))
        still = np.empty_like(legal)
        legal_after(self.search, legal, lexicon.index[guess], pattern, still)
        return still

    def _next_guess(self, node: Node) -> str:
        planned = self._planned_among(node.words)
        words = planned if len(planned) > 2 else node.words
        _, guess = self._look_up(Node(words, node.legal, node.left))
        return self.position.lexicon.words[guess]

    def _follow(self, guess: str, node: Node) -> Iterator[tuple[int, int]]:
        """Yield each word, with the guesses that are left once it is found: -1 if it never is."""
        guess_number = self.position.lexicon.index.get(guess, -1)
        if guess_number in node.words:
            yield guess_number, node.left - 1
        for pattern, group in self._groups(guess, node.words).items():
            if len(group) <= 2 or node.left <= 2:
                # Nothing beats playing the words themselves, likeliest first.
                for misses, word in enumerate(group):
                    yield word, max(node.left - 2 - misses, -1)
            else:
                child = self._child(node, guess, pattern, group)
                yield from self._follow(self._next_guess(child), child)

    def _play_out(self, guess: str) -> Plan:
        """Follow the plan for every remaining word, planned for or not: its figures are real."""
        position = self.position
        spare = dict(self._follow(guess, Node(position.remaining, self.legal, self.left)))
        turns = self.left - np.array([spare[word] for word in position.remaining.tolist()])
        chance_of_finishing_by = np.bincount(turns, position.chances).cumsum().round(12)
        return Plan(
            word=guess,
            expected_guesses=round(float(position.chances @ turns), 12),
            worst_case=int(turns.max()),
            win_chance=max(1 - float(position.chances[turns > self.left].sum()), 0),
            usual_case=int(np.searchsorted(chance_of_finishing_by, USUALLY)),
        )
