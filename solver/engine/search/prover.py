"""The exact cost of one first guess after another, or the proof that it is too high."""

from dataclasses import replace

from ..position import Position
from . import state
from .bounds import bound_first_guess
from .groups import COST, PATTERN, SETTLED, START, STOP
from .memo import new_memo
from .pause import Pause
from .planner import FULL_WIDTH, Node, Plan, Planner
from .state import UNBOUNDED

# Few of one guess's positions come up again after the next. So between guesses, a memo that is
# half way to having no room is replaced with an empty one, of 25 MB.
MEMO_SIZE = 1 << 19
MOST_KEPT = MEMO_SIZE // 4
# Each round raises a group's bound by this many guesses, for words of average weight.
STEPS = (4, 8, 16, 32, 64)


class Prover(Planner):
    """An exact search of one position, in which what is learnt from a guess speeds up the next."""

    def __init__(self, position: Position, pause: Pause) -> None:
        super().__init__(position, UNBOUNDED, pause=pause)
        self._words = position.remaining
        self._weight = int(self.search.weights[self._words].sum())
        self._forget()

    def cost_of(self, guess: int, cutoff: int) -> int:
        """Return the least cost of starting with this guess, or a bound of `cutoff` or more."""
        self.pause()
        if self.left == 1:
            found = int(self.search.weights[guess]) if guess in self._words else 0
            return self._weight + (self._weight - found) * (self.search.loss + 1)
        if self.meter[state.FILLED] > MOST_KEPT:
            self._forget()
        self.meter[state.WIDTH] = FULL_WIDTH
        self.meter[state.WORK_LIMIT] = UNBOUNDED
        count, cost = bound_first_guess(self.search, self._words, self.legal, guess, cutoff)
        if cost >= cutoff:
            return cost
        return cost + self._raise_in_steps(self._open_groups(guess, count), cutoff - cost)

    def plan_for(self, guess: int) -> Plan:
        """Return the plan for the guess whose cost has just been found."""
        plan = self._play_out(self.position.lexicon.words[guess])
        return replace(plan, proven=self._proof_covers(plan))

    def _forget(self) -> None:
        self.search = self.search._replace(memo=new_memo(MEMO_SIZE))
        self.meter[state.FILLED] = 0
        self.meter[state.ROOM] = MEMO_SIZE // 2

    def _open_groups(self, guess: int, count: int) -> list[tuple[Node, int]]:
        """Return the groups whose costs are not yet known, smallest first, with their bounds."""
        scratch, root = self.search.scratch, self._root()
        word, ordered = self.position.lexicon.words[guess], scratch.ordered[0].tolist()
        return [
            (self._child(root, word, row[PATTERN], ordered[row[START] : row[STOP]]), row[COST])
            for row in reversed(scratch.groups[0, :count].tolist())
            if not row[SETTLED]
        ]

    def _raise_in_steps(self, groups: list[tuple[Node, int]], margin: int) -> int:
        """Raise the bounds until they are the costs, or `margin` is used up; return the rise.

        A group with a trap costs far more than its bound. The last few guesses of that take long
        to prove, and the first few no time, so all the groups go up a little at a time.
        """
        risen, mean_weight = 0, self._weight // len(self._words)
        for step in (*(guesses * mean_weight for guesses in STEPS), UNBOUNDED):
            still_open = []
            for node, bound in groups:
                cutoff = bound + min(step, margin - risen)
                cost, _ = self._solve(node, cutoff)
                risen += cost - bound
                if risen >= margin:
                    return risen
                if cost >= cutoff:
                    still_open.append((node, cost))
            groups = still_open
        return risen
