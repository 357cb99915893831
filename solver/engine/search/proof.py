"""The last pass of an exact search, shared among threads.

The root's guesses are dealt into slices, and each slice is searched for a guess that beats the best
so far. Neighbouring guesses share the matrix's cache lines, so this pays even on one core.
"""

from collections.abc import Callable
from threading import Lock, local

import numpy as np

from .state import GuessSet
from .threads import Pause, in_threads

SLICE = 4  # blocks of guesses

# Given some first guesses and a cutoff, it returns their least cost, or a bound at the cutoff.
Prover = Callable[[GuessSet, int, Pause], int]


def cheapest_slice(
    guesses: GuessSet, to_beat: int, new_prover: Callable[[], Prover], threads: int, pause: Pause
) -> GuessSet | None:
    """Return the first slice that holds a guess of the least cost, if that is under `to_beat`."""
    own, lock = local(), Lock()
    cutoff = to_beat

    def search(some: GuessSet, pause: Pause) -> int:
        nonlocal cutoff
        if not hasattr(own, "prover"):
            own.prover = new_prover()
        limit = cutoff
        cost: int = own.prover(some, limit, pause)
        if cost >= limit:
            return to_beat
        with lock:  # Equal costs must still be found, or the result would depend on who was first.
            cutoff = min(cutoff, cost + 1)
        return cost

    slices = _slices(guesses)
    with in_threads(search, slices, threads, pause) as results:
        costs = list(results)
    return slices[costs.index(min(costs))] if min(costs) < to_beat else None


def _slices(guesses: GuessSet) -> list[GuessSet]:
    slice_of_block = np.arange(len(guesses)) // SLICE
    return [
        guesses * (slice_of_block == number) for number in np.unique(slice_of_block[guesses > 0])
    ]
