"""The recursion."""

import numpy as np

from ..jit import int64, kernel, kernel_part
from ..types import Indices
from . import candidates as candidate
from .candidates import drop_hopeless, find_candidates
from .groups import COST, PATTERN, START, STOP, least_cost, legal_after, split
from .memo import GUESS, LOWER, PASS_LOWER, PASS_WIDTH, UPPER, entry_for, must_stop, position_key
from .state import CUTS, NO_GUESS, ROOT_LEFT, UNBOUNDED, WIDTH, WORK, Costs, GuessSet, Search

NARROWING = 2  # each level tries 1 / 2**NARROWING as many guesses as the one above
REMEMBERED_SPLITS = 64


@kernel
def solve(
    search: Search, words: Indices, legal: GuessSet, left: int, cutoff: int
) -> tuple[int, int]:
    """The least cost found for these words, and the guess that has it.

    A cost of `cutoff` or more is only a bound: nothing cheaper was found. This is one function
    because numba can cache a function that calls itself, but not two that call each other.
    """
    meter = search.meter
    depth = meter[ROOT_LEFT] - left
    if depth and (len(words) <= 2 or left == 1):
        return least_cost(search, words, left), int64(words[0])
    entry = entry_for(search.memo, meter, position_key(search.hard, words, legal, left))
    meter[WORK] += 150
    if _answers(entry, meter, cutoff):
        return _known(entry, meter, cutoff)
    if must_stop(search):
        meter[CUTS] += 1
        return entry[UPPER], entry[GUESS]

    cuts_before, tries = meter[CUTS], max(meter[WIDTH] >> (NARROWING * depth), 1)
    seen = np.empty(REMEMBERED_SPLITS, np.int64)
    seen_count = 0
    waiting, least = find_candidates(search, words, legal, left, cutoff, entry)
    while not must_stop(search):
        best = min(cutoff, entry[UPPER])
        meter[WORK] += 2 * len(waiting)
        waiting, dropped = drop_hopeless(waiting, best)
        least = min(least, dropped)
        if not len(waiting) or not tries:
            break
        guess, waiting = waiting[0, candidate.GUESS], waiting[1:]
        ordered, groups, cost, signature = split(search, words, guess, left)
        if len(groups) and groups[0, STOP] - groups[0, START] == len(words):
            continue  # tells nothing
        if not search.hard:  # in hard mode, like splits may still leave unlike guesses
            if _among(signature, seen, seen_count):
                continue
            seen[seen_count % REMEMBERED_SPLITS] = signature
            seen_count += 1
        tries -= 1
        # Two rounds. A cheap one raises each group's bound, largest first. The full search goes
        # smallest first, which leaves the least room for the groups that take longest.
        for step in range(0 if best < UNBOUNDED // 2 else len(groups), 2 * len(groups)):
            if cost >= best:
                break
            group = groups[min(step, 2 * len(groups) - 1 - step)]
            room = group[COST] + (1 if step < len(groups) else best - cost)
            allowed = legal_after(search, legal, guess, group[PATTERN])
            found, _ = solve(search, ordered[group[START] : group[STOP]], allowed, left - 1, room)
            cost += found - group[COST]
            group[COST] = found
        least = min(least, cost)
        if cost < best:
            entry[UPPER], entry[GUESS] = cost, guess

    stopped = must_stop(search)
    if stopped or len(waiting):
        meter[CUTS] += 1
    if stopped:
        return entry[UPPER], entry[GUESS]
    least = min(least, entry[UPPER])
    if meter[CUTS] == cuts_before:
        entry[LOWER] = max(entry[LOWER], least)
    entry[PASS_LOWER], entry[PASS_WIDTH] = least, meter[WIDTH]
    return (entry[UPPER], entry[GUESS]) if entry[UPPER] < cutoff else (least, NO_GUESS)


@kernel_part
def _answers(entry: Costs, meter: Costs, cutoff: int) -> bool:
    lower = entry[PASS_LOWER] if entry[PASS_WIDTH] == meter[WIDTH] else 0
    return bool(max(lower, entry[LOWER]) >= min(cutoff, entry[UPPER]))


@kernel_part
def _known(entry: Costs, meter: Costs, cutoff: int) -> tuple[int, int]:
    lower = entry[LOWER]
    if lower < min(cutoff, entry[UPPER]):
        lower = entry[PASS_LOWER]
        meter[CUTS] += 1
    return (entry[UPPER], entry[GUESS]) if entry[UPPER] < cutoff else (lower, NO_GUESS)


@kernel_part
def _among(value: int, values: Costs, count: int) -> bool:
    found = False
    for i in range(min(count, len(values))):
        found |= values[i] == value
    return found
