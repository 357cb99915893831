"""Ruling a guess out without searching its groups, by looking one guess ahead in each."""

from ..jit import int64, kernel_part
from ..kernel_parts import total_weight
from ..types import Indices
from .candidates import find_candidates
from .groups import COST, PATTERN, SETTLED, START, STOP, legal_after
from .memo import BOUND_ONLY, LOWER, PASS_WIDTH, UPPER, must_stop, row_for
from .state import ROOT_LEFT, Costs, GuessSet, Search


@kernel_part
def raise_bounds(
    search: Search, groups: Costs, legal: GuessSet, guess: int, left: int, margin: int
) -> int:
    """Raise the bounds of a guess's groups until `margin` is used up; return the sum of the rises.

    The first round tries only each group's own words, which is quick and settles most small
    groups. The second tries every guess. Both start with the largest group, which rises most.
    """
    depth = search.meter[ROOT_LEFT] - left
    risen = 0
    for visit in range(2 * len(groups)):
        first_round, group = visit < len(groups), groups[visit % len(groups)]
        if risen >= margin or must_stop(search.meter):
            break
        if group[SETTLED]:
            continue
        words = search.scratch.ordered[depth, group[START] : group[STOP]]
        others = legal[:0] if first_round else legal
        if len(others) and search.hard:
            others = search.scratch.legal[depth]
            legal_after(search, legal, guess, group[PATTERN], others)
        row = _bound(search, words, others, left - 1, group[COST] + margin - risen)
        bound = max(search.memo[row, LOWER], group[COST])
        risen += bound - group[COST]
        group[COST] = bound
        group[SETTLED] = bound >= search.memo[row, UPPER]
    return risen


@kernel_part
def _bound(search: Search, words: Indices, others: GuessSet, left: int, cutoff: int) -> int:
    """Raise a position's LOWER to the least bound of any guess, or to `cutoff`; return its row.

    The guesses are the words themselves and `others`. With no others, the bound stops at two
    guesses for each word, and so holds whichever guesses are legal.
    """
    row = row_for(search.memo, search.meter, words, others if search.hard else others[:0], left)
    entry = search.memo[row]
    ceiling = cutoff if len(others) else min(cutoff, 2 * total_weight(search.weights, words))
    if entry[LOWER] < min(ceiling, entry[UPPER]) and not entry[PASS_WIDTH]:
        # Looking just past the ceiling finds a word whose cost is exactly that.
        to_beat = min(cutoff, ceiling + 1)
        _, least = find_candidates(search, words, others, left, to_beat, entry, int64(0))
        entry[LOWER] = min(least, ceiling)
        if least < ceiling:
            entry[PASS_WIDTH] = BOUND_ONLY
    return row
