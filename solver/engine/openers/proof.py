"""The proof of a list's best openers: each gets its exact cost, or is shown to be worse.

The most promising go first, and set the cost to beat. Nearly all the others then fall to their
bounds alone. Openers are independent, so each core takes its own, and they share only that cost.
"""

import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from threading import Lock, local

from ..matrix import Progress
from ..position import Position
from ..search import plans
from ..search.pause import Pause, carry_on
from ..search.prover import Prover
from ..search.state import LOSS, UNBOUNDED
from ..source import digest_behind
from . import checkpoint
from .checkpoint import Checkpoint, Opener
from .screening import most_promising
from .threads import in_threads

PROMISING = 100  # words that go first, besides as many as are wanted
LONGEST_RUN = 128  # neighbouring words for one core, which then finds their precedents
RUNS_FOR_A_CORE = 8  # Of the words that are left, so that the cores finish together.
SECONDS_BETWEEN_SAVES = 2


class OpenerProof:
    """The proof of the `top` best first guesses in a position. Its checkpoint is in `folder`."""

    def __init__(self, position: Position, top: int, folder: Path) -> None:
        self._position, self._top = position, top
        self.path = folder / f"{plans.plan_name(position, top, digest_behind(__name__))}.gz"
        self._so_far = checkpoint.load(self.path) or Checkpoint([], self._in_order(), LOSS)
        self._saved_at = time.monotonic()
        self._lock = Lock()

    @property
    def words(self) -> int:
        return len(self._position.guesses)

    @property
    def settled(self) -> int:
        return self.words - len(self._so_far.waiting)

    def finish(self, threads: int = 1, progress: Progress | None = None) -> list[Opener]:
        """Return the best openers, and then any that tie with the last. Ties are alphabetical."""
        self._settle_waiting(threads, progress)
        # It takes far longer to find how often a word must lose than to find that it can.
        leaders = self._so_far.leaders
        if self._so_far.ceiling == LOSS and len(leaders) < min(self._top, self.words):
            self._so_far = Checkpoint(leaders, self._in_order(), UNBOUNDED)
            self._settle_waiting(threads, progress)
        return self._so_far.leaders

    def _settle_waiting(self, threads: int, progress: Progress | None) -> None:
        own = local()  # Each thread has a search of its own.

        def settle_all(run: list[int], pause: Pause) -> None:
            if not hasattr(own, "prover"):
                own.prover = Prover(self._position, pause)
            for guess in run:
                self._settle(own.prover, guess, progress)

        if progress and self._so_far.waiting:
            progress(self.settled, self.words)
        try:
            with in_threads(settle_all, [*self._runs(threads)], threads) as runs:
                list(runs)
        finally:
            with self._lock:
                checkpoint.save(self._so_far, self.path)

    def _in_order(self) -> dict[int, None]:
        """After the most promising, words that share their commonest letters stand together."""
        lexicon = self._position.lexicon
        first = most_promising(self._position, self._top + PROMISING, carry_on)
        answers = (lexicon.words[number] for number in self._position.remaining)
        counts = Counter(letter for answer in answers for letter in set(answer))

        def commonest_first(guess: int) -> list[tuple[int, str, int]]:
            tiles = enumerate(lexicon.words[guess])
            return sorted((-counts[letter], letter, place) for place, letter in tiles)

        others = sorted(self._position.guesses.tolist(), key=commonest_first)
        return dict.fromkeys([*(lexicon.index[word] for word in first), *others])

    def _runs(self, threads: int) -> Iterator[list[int]]:
        """Deal the waiting words into runs. The most promising are slow, and so go one by one."""
        waiting = [*self._so_far.waiting]
        while waiting:
            is_promising = self.words - len(waiting) < self._top + PROMISING
            share = len(waiting) // (RUNS_FOR_A_CORE * threads)
            length = 1 if is_promising else max(min(share, LONGEST_RUN), 1)
            yield waiting[:length]
            del waiting[:length]

    def _settle(self, prover: Prover, guess: int, progress: Progress | None) -> None:
        cutoff = self._cutoff(self._so_far.leaders)
        cost = prover.cost_of(guess, cutoff)
        found = Opener(cost, prover.plan_for(guess)) if cost < cutoff else None
        with self._lock:
            if found:
                self._so_far.leaders = self._leaders_with(found)
            del self._so_far.waiting[guess]
            if time.monotonic() >= self._saved_at + SECONDS_BETWEEN_SAVES:
                checkpoint.save(self._so_far, self.path)
                self._saved_at = time.monotonic()
            if progress:
                progress(self.settled, self.words)

    def _cutoff(self, leaders: list[Opener]) -> int:
        """Ties must be found too, or the result would depend on which core came first."""
        is_full = len(leaders) >= self._top
        return leaders[self._top - 1].cost + 1 if is_full else self._so_far.ceiling

    def _leaders_with(self, found: Opener) -> list[Opener]:
        """A word may be found again, once the ceiling is lifted."""
        by_word = {each.plan.word: each for each in (*self._so_far.leaders, found)}
        ranked = sorted(by_word.values(), key=lambda each: (each.cost, each.plan.word))
        cutoff = self._cutoff(ranked)
        return [each for each in ranked if each.cost < cutoff]
