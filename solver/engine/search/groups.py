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

# Columns of a group's row.
PATTERN, START, STOP, COST = range(4)


@kernel_part
def least_cost(search: Search, words: Indices, left: int) -> int:
    """The likeliest word next, all others the turn after. Exact for two words or one guess."""
    total = total_weight(search.weights, words)
    return total + (total - search.weights[words[0]]) * (search.loss + 1 if left == 1 else 1)  # type: ignore[no-any-return]


@kernel_part
def split(search: Search, words: Indices, guess: int, left: int) -> tuple[Indices, Costs, int, int]:
    """The words in order of group; the groups still to be searched, largest first; the least that
    the guess costs; and a signature, which guesses that split the words alike share."""
    groups = np.empty((len(words), 4), np.int64)
    ordered, count = _sort_into_groups(search, words, guess, groups)
    cost, signature, open_count = total_weight(search.weights, words), 0, 0
    for g in range(count):
        pattern, start, stop = groups[g, PATTERN], groups[g, START], groups[g, STOP]
        if ordered[start] == guess:
            continue
        least = least_cost(search, ordered[start:stop], left - 1)
        cost += least
        if stop - start > 2 and left > 2:
            place = open_count
            while place and groups[place - 1, STOP] - groups[place - 1, START] < stop - start:
                for column in range(4):
                    groups[place, column] = groups[place - 1, column]
                place -= 1
            groups[place, PATTERN], groups[place, COST] = pattern, least
            groups[place, START], groups[place, STOP] = start, stop
            open_count += 1
            for i in range(start, stop):
                signature ^= mix((int64(ordered[start]) << 32) + ordered[i])
    search.meter[WORK] += 500 + 25 * len(words)
    return ordered, groups[:open_count], cost, signature + cost


@kernel_part
def _sort_into_groups(
    search: Search, words: Indices, guess: int, groups: Costs
) -> tuple[Indices, int]:
    group_of_pattern, group_of_word = (
        np.empty(search.patterns, np.int32),
        np.empty(len(words), np.int32),
    )
    for pattern in range(search.patterns):
        group_of_pattern[pattern] = -1
    count = 0
    for i in range(len(words)):
        pattern = pattern_at(search.matrix, search.wide, words[i], guess)
        if group_of_pattern[pattern] < 0:
            group_of_pattern[pattern] = count
            groups[count, PATTERN], groups[count, STOP] = pattern, 0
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
    spelled, still = search.spelled[guess], np.empty(len(legal), np.uint64)
    for i in range(len(legal)):
        still[i] = legal[i]
    shown = 0  # the places, to the right, whose tiles are not grey
    for place in range(len(spelled) - 1, -1, -1):
        pattern, colour = pattern // 3, pattern % 3
        if colour == GREY:
            continue
        letter, repeats = spelled[place], 0
        for other in range(place + 1, len(spelled)):
            repeats += (shown >> other) & 1 if spelled[other] == letter else 0
        shown |= 1 << place
        _keep(still, search.rules[AT_LEAST, letter, repeats])
        if colour == GREEN:
            _keep(still, search.rules[IN_PLACE, letter, place])
    search.meter[WORK] += 600
    return still


@kernel_part
def _keep(guesses: GuessSet, others: GuessSet) -> None:
    for i in range(len(guesses)):
        guesses[i] &= others[i]
