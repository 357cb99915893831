"""The search's recursion: the cheapest guess for a set of words. state.py defines the terms."""

import numpy as np

from ..jit import int64, kernel, kernel_part
from ..types import Indices
from . import candidates as candidate
from .candidates import drop_hopeless, find_candidates
from .groups import COST, PATTERN, START, STOP, least_cost, legal_after, split
from .memo import GUESS, LOWER, PASS_LOWER, PASS_WIDTH, UPPER, entry_for, must_stop, position_key
from .state import CUTS, NO_GUESS, ROOT_LEFT, UNBOUNDED, WIDTH, WORK, Costs, GuessSet, Search

NARROWING = 2  # Each level tries 1 / 2**NARROWING as many guesses as the one above.
REMEMBERED_SPLITS = 64
LOOK_UP_WORK = 150  # The meter is charged this for finding a position in the memo.
CANDIDATE_WORK = 2  # It is charged this for each candidate, whenever the next one is chosen.


@kernel
def solve(
    search: Search, words: Indices, legal: GuessSet, left: int, cutoff: int
) -> tuple[int, int]:
    """Return the least cost found for these words, and the guess that has it.

    A cost of `cutoff` or more is only a bound: nothing cheaper was found. The loop over a guess's
    groups has to stay in here, because numba can cache a function that calls itself, but not two
    that call each other.
    """
    meter = search.meter
    depth = meter[ROOT_LEFT] - left
    if depth and (len(words) <= 2 or left == 1):
        return least_cost(search, words, left), int64(words[0])
    entry = entry_for(search.memo, meter, position_key(search.hard, words, legal, left))
    meter[WORK] += LOOK_UP_WORK
    if _is_settled(entry, meter, cutoff):
        return _settled_result(entry, meter, cutoff)
    if must_stop(search):
        return _unfinished_result(entry, meter)

    cuts_before = meter[CUTS]
    tries = max(meter[WIDTH] >> (NARROWING * depth), 1)
    signatures = np.empty(REMEMBERED_SPLITS, np.int64)
    tried = int64(0)
    waiting, lower_bound = find_candidates(search, words, legal, left, cutoff, entry)
    while not must_stop(search):
        to_beat = min(cutoff, entry[UPPER])
        meter[WORK] += CANDIDATE_WORK * len(waiting)
        waiting, bound_of_dropped = drop_hopeless(waiting, to_beat)
        lower_bound = min(lower_bound, bound_of_dropped)
        if not len(waiting) or tried == tries:
            break
        guess = waiting[0, candidate.GUESS]
        waiting = waiting[1:]
        ordered, groups, cost, signature = split(search, words, guess, left)
        # In hard mode, two guesses that split the words alike may leave different guesses legal.
        is_repeat = not search.hard and _was_tried(signature, signatures, tried)
        if is_repeat or _tells_nothing(groups, len(words)):
            continue
        signatures[tried % REMEMBERED_SPLITS] = signature
        tried += 1

        for visit in range(_first_visit(len(groups), to_beat), 2 * len(groups)):
            if cost >= to_beat:
                break
            number, allowance = _plan_visit(visit, len(groups), to_beat - cost)
            group = groups[number]
            its_words = ordered[group[START] : group[STOP]]
            still_legal = legal_after(search, legal, guess, group[PATTERN])
            found, _ = solve(search, its_words, still_legal, left - 1, group[COST] + allowance)
            cost += found - group[COST]
            group[COST] = found

        lower_bound = min(lower_bound, cost)
        if cost < to_beat:
            entry[UPPER] = cost
            entry[GUESS] = guess

    if must_stop(search):
        return _unfinished_result(entry, meter)
    if len(waiting):
        meter[CUTS] += 1
    _record_bound(entry, meter, lower_bound, meter[CUTS] == cuts_before)
    return _result(entry, cutoff, entry[PASS_LOWER])


@kernel_part
def _is_settled(entry: Costs, meter: Costs, cutoff: int) -> bool:
    """Tell whether the memo shows that searching again, at this width, would find no better."""
    in_this_pass = entry[PASS_LOWER] if entry[PASS_WIDTH] == meter[WIDTH] else 0
    return bool(max(in_this_pass, entry[LOWER]) >= min(cutoff, entry[UPPER]))


@kernel_part
def _settled_result(entry: Costs, meter: Costs, cutoff: int) -> tuple[int, int]:
    lower_bound = entry[LOWER]
    if lower_bound < min(cutoff, entry[UPPER]):
        # Only a search that left guesses out has settled it, so nothing that rests on it is proven.
        lower_bound = entry[PASS_LOWER]
        meter[CUTS] += 1
    return _result(entry, cutoff, lower_bound)


@kernel_part
def _unfinished_result(entry: Costs, meter: Costs) -> tuple[int, int]:
    """Return the best guess so far of a search that has to stop, and count that as a cut."""
    meter[CUTS] += 1
    return entry[UPPER], entry[GUESS]


@kernel_part
def _result(entry: Costs, cutoff: int, lower_bound: int) -> tuple[int, int]:
    """Return the entry's cost and guess if they beat the cutoff, or else only the bound."""
    if entry[UPPER] < cutoff:
        return entry[UPPER], entry[GUESS]
    return lower_bound, NO_GUESS


@kernel_part
def _record_bound(entry: Costs, meter: Costs, lower_bound: int, proven: bool) -> None:
    """Keep a finished search's bound: for this pass in any case, and for all passes if proven."""
    lower_bound = min(lower_bound, entry[UPPER])
    entry[PASS_LOWER] = lower_bound
    entry[PASS_WIDTH] = meter[WIDTH]
    if proven:
        entry[LOWER] = max(entry[LOWER], lower_bound)


@kernel_part
def _tells_nothing(groups: Costs, word_count: int) -> bool:
    """Tell whether a guess leaves all the words in one group."""
    return bool(len(groups) > 0 and groups[0, STOP] - groups[0, START] == word_count)


@kernel_part
def _was_tried(signature: int, signatures: Costs, tried: int) -> bool:
    """Tell whether one of the guesses last tried here split the words in the same way."""
    found = False
    for i in range(min(tried, len(signatures))):
        found |= signatures[i] == signature
    return found


@kernel_part
def _first_visit(group_count: int, to_beat: int) -> int:
    """Skip the first round of visits while there is no cost to beat: it could rule nothing out."""
    return 0 if to_beat < UNBOUNDED // 2 else group_count


@kernel_part
def _plan_visit(visit: int, group_count: int, margin: int) -> tuple[int, int]:
    """Return the group to search on this visit, and how far above its bound to look.

    A guess's groups are visited in two rounds. The first, from the largest down, is cheap: it only
    tries to raise each bound, which often rules the guess out. The second searches in full, within
    the `margin` by which the guess still leads. It goes from the smallest up, which leaves the
    least margin for the groups that take longest.
    """
    if visit < group_count:
        return visit, 1
    return 2 * group_count - 1 - visit, margin
