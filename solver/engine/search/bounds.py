"""Ruling a guess out without searching its groups, by looking one guess ahead in each."""

from ..jit import frugal_kernel, inlined_part, int64, kernel_part
from ..kernel_parts import total_weight
from ..types import Indices
from .candidates import find_candidates
from .groups import COST, PATTERN, SETTLED, START, STOP, legal_after, split
from .memo import BOUND_ONLY, LOWER, PASS_WIDTH, UPPER, must_stop, row_for
from .precedents import UNKNOWN, bound_by_precedent, keep_precedent, suits_precedents
from .state import MOST_SAVINGS, ROOT_LEFT, UNBOUNDED, Costs, GuessSet, Search

ROUNDS = 3
BY_PRECEDENT, BY_OWN_WORDS, BY_EVERY_GUESS = range(ROUNDS)
LARGE = 64  # words. Past this, the time to score a group grows faster than its bound rises.


@inlined_part
def could_rule_out(search: Search, words: Indices, left: int, margin: int) -> bool:
    """Tell whether the bounds of these words' groups could rise by as much as `margin`."""
    if left <= 3:  # A group has two guesses left, so its bound counts the words that are lost.
        return margin < UNBOUNDED // 2
    return margin < total_weight(search.weights, words)


@inlined_part
def raise_bounds(
    search: Search, groups: Costs, legal: GuessSet, guess: int, left: int, margin: int
) -> int:
    """Raise the bounds of a guess's groups until `margin` is used up; return the sum of the rises.

    The first round only looks for precedents. The second tries each group's own words, which is
    quick and settles most small groups. The third tries every guess.
    """
    scratch, depth = search.scratch, search.meter[ROOT_LEFT] - left
    risen = 0
    for way in range(ROUNDS):
        put_off = _count_large(groups) if way == BY_EVERY_GUESS else 0
        for turn in range(len(groups)):
            if risen >= margin or must_stop(search.meter):
                return risen
            # The largest group rises most, and so leads. Those put off follow, from the smallest.
            group = groups[put_off + turn if put_off + turn < len(groups) else -1 - turn]
            words = scratch.ordered[depth, group[START] : group[STOP]]
            if way == BY_PRECEDENT and not suits_precedents(search, words, left - 1):
                break
            is_past_own_words = way == BY_OWN_WORDS and _takes_two_each(search, words, group[COST])
            if group[SETTLED] or is_past_own_words:
                continue
            others = legal[:0] if way == BY_OWN_WORDS else legal
            if len(others) and search.hard:
                others = scratch.legal[depth]
                legal_after(search, legal, guess, group[PATTERN], others)
            enough = group[COST] + margin - risen
            if way == BY_PRECEDENT:
                bound = max(bound_by_precedent(search, words, others, enough), group[COST])
            else:
                entry = search.memo[_bound(search, words, others, left - 1, enough)]
                bound = max(entry[LOWER], group[COST])
                group[SETTLED] = bound >= entry[UPPER]
            risen += bound - group[COST]
            group[COST] = bound
    return risen


@frugal_kernel
def bound_first_guess(
    search: Search, words: Indices, legal: GuessSet, guess: int, cutoff: int
) -> tuple[int, int]:
    """Do as `split` does at the root, and then raise the groups' bounds towards `cutoff`."""
    left = search.meter[ROOT_LEFT]
    count, cost = split(search, words, guess, left)
    if could_rule_out(search, words, left, cutoff - cost):
        groups = search.scratch.groups[0, :count]
        cost += raise_bounds(search, groups, legal, guess, left, cutoff - cost)
    return count, cost


@frugal_kernel
def limit_savings(search: Search, words: Indices, legal: GuessSet) -> None:
    """Make the root a precedent that is never replaced, which spares scoring the largest groups."""
    left = search.meter[ROOT_LEFT]
    if suits_precedents(search, words, left):
        entry = search.memo[_bound(search, words, legal, left, int64(UNBOUNDED))]
        search.meter[MOST_SAVINGS] = min(3 * len(words) - entry[LOWER], UNKNOWN)


@kernel_part
def _count_large(groups: Costs) -> int:
    count = 0
    while count < len(groups) and groups[count, STOP] - groups[count, START] > LARGE:
        count += 1
    return count


@inlined_part
def _takes_two_each(search: Search, words: Indices, bound: int) -> bool:
    return bound >= 2 * total_weight(search.weights, words)


@inlined_part
def _bound(search: Search, words: Indices, others: GuessSet, left: int, cutoff: int) -> int:
    """Raise a position's LOWER to the least bound of any guess, or to `cutoff`; return its row.

    The guesses are the words themselves and `others`. With no others, the bound stops at two
    guesses for each word, and so holds whichever guesses are legal.
    """
    row = row_for(search.memo, search.meter, words, others if search.hard else others[:0], left)
    entry = search.memo[row]
    ceiling = cutoff if len(others) else min(cutoff, 2 * total_weight(search.weights, words))
    if entry[LOWER] < min(ceiling, entry[UPPER]) and not entry[PASS_WIDTH]:
        is_precedent = len(others) > 0 and suits_precedents(search, words, left)
        if is_precedent:  # The higher its bound, the more sets it serves. None is as high as this.
            cutoff = ceiling = 3 * len(words)
        # Looking just past the ceiling finds a word whose cost is exactly that.
        to_beat = min(cutoff, ceiling + 1)
        _, least = find_candidates(search, words, others, left, to_beat, entry, int64(0))
        entry[LOWER] = min(least, ceiling)
        if least < ceiling:
            entry[PASS_WIDTH] = BOUND_ONLY
        if is_precedent:
            keep_precedent(search, words, others, least)
    return row
