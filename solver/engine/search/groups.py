"""Splitting a set of words by a guess, and what the groups cost at the least."""

import numpy as np

from ..hard import AT_LEAST, IN_PLACE
from ..jit import int64, kernel_part
from ..patterns import GREEN, GREY
from ..types import Indices
from .candidates import total_weight
from .crowding import pattern_at
from .memo import mix
from .state import WORK, Costs, GuessSet, Search

# Columns of a group's row. START and STOP say where its words lie among those that `split` orders.
PATTERN, START, STOP, COST = range(4)


@kernel_part
def least_cost(search: Search, words: Indices, left: int) -> int:
    """Bound a set's cost: its likeliest word is found next, and all others the turn after.

    The bound is exact for two words, or for one guess left.
    """
    total = total_weight(search.weights, words)
    others: int = total - search.weights[words[0]]
    return total + others * (search.loss + 1 if left == 1 else 1)


@kernel_part
def split(search: Search, words: Indices, guess: int, left: int) -> tuple[Indices, Costs, int, int]:
    """Split the words by a guess.

    Returns the words in order of group; the groups still to be searched, largest first; the least
    that the guess costs; and a signature, which guesses that split the words alike share.
    """
    groups = np.empty((len(words), 4), np.int64)
    ordered, count = _sort_into_groups(search, words, guess, groups)
    cost = total_weight(search.weights, words)
    signature = 0
    to_search = int64(0)
    for g in range(count):
        start, stop = groups[g, START], groups[g, STOP]
        if ordered[start] == guess:
            continue
        least = least_cost(search, ordered[start:stop], left - 1)
        cost += least
        if stop - start > 2 and left > 2:  # Otherwise the bound is exact.
            _insert_by_size(groups, to_search, groups[g, PATTERN], start, stop, least)
            to_search += 1
            for i in range(start, stop):
                signature ^= mix((int64(ordered[start]) << 32) + ordered[i])
    search.meter[WORK] += 500 + 25 * len(words)
    return ordered, groups[:to_search], cost, signature + cost


@kernel_part
def _insert_by_size(
    groups: Costs, count: int, pattern: int, start: int, stop: int, cost: int
) -> None:
    """Add a group to the first `count` rows, keeping them in order with the largest first."""
    place = count
    while place and groups[place - 1, STOP] - groups[place - 1, START] < stop - start:
        for column in range(4):
            groups[place, column] = groups[place - 1, column]
        place -= 1
    groups[place, PATTERN] = pattern
    groups[place, START] = start
    groups[place, STOP] = stop
    groups[place, COST] = cost


@kernel_part
def _sort_into_groups(
    search: Search, words: Indices, guess: int, groups: Costs
) -> tuple[Indices, int]:
    """Fill a row of `groups` for each pattern; return the words by group, and the groups' number.

    This is a counting sort, so each group keeps its heaviest word first. STOP holds a group's size
    at first, and then the place for its next word.
    """
    group_of_pattern = np.empty(search.patterns, np.int32)
    group_of_word = np.empty(len(words), np.int32)
    for pattern in range(search.patterns):
        group_of_pattern[pattern] = -1
    count = 0
    for i in range(len(words)):
        pattern = pattern_at(search.matrix, search.wide, words[i], guess)
        if group_of_pattern[pattern] < 0:
            group_of_pattern[pattern] = count
            groups[count, PATTERN] = pattern
            groups[count, STOP] = 0
            count += 1
        group_of_word[i] = group_of_pattern[pattern]
        groups[group_of_word[i], STOP] += 1
    start = 0
    for g in range(count):
        size = groups[g, STOP]
        groups[g, START] = groups[g, STOP] = start
        start += size
    ordered = np.empty(len(words), np.int32)
    for i in range(len(words)):
        ordered[groups[group_of_word[i], STOP]] = words[i]
        groups[group_of_word[i], STOP] += 1
    return ordered, count


@kernel_part
def legal_after(search: Search, legal: GuessSet, guess: int, pattern: int) -> GuessSet:
    """The guesses still legal once `guess` has got `pattern`."""
    if not search.hard:
        return legal
    spelled = search.spelled[guess]
    still = np.empty(len(legal), np.uint64)
    for i in range(len(legal)):
        still[i] = legal[i]
    shown = 0  # This has a bit for each place to the right whose tile is not grey.
    for place in range(len(spelled) - 1, -1, -1):
        colour = pattern % 3
        pattern //= 3
        if colour == GREY:
            continue
        letter = spelled[place]
        repeats = 0
        for other in range(place + 1, len(spelled)):
            repeats += (shown >> other) & 1 if spelled[other] == letter else 0
        shown |= 1 << place
        _intersect(still, search.rules[AT_LEAST, letter, repeats])
        if colour == GREEN:
            _intersect(still, search.rules[IN_PLACE, letter, place])
    search.meter[WORK] += 600
    return still


@kernel_part
def _intersect(guesses: GuessSet, others: GuessSet) -> None:
    for i in range(len(guesses)):
        guesses[i] &= others[i]
