"""Splitting a set of words by a guess, and what the groups cost at the least."""

from ..jit import frugal_kernel, int64, kernel_part, unsigned
from ..kernel_parts import mix, pattern_at, total_weight
from ..patterns import GREEN, GREY
from ..types import Indices
from .state import AT_LEAST, IN_PLACE, ROOT_LEFT, WORK, Costs, GuessSet, Search

# Columns of a group's row. START and STOP say where its words lie among those that `split` orders.
# COST is a lower bound, until the group is SETTLED.
PATTERN, START, STOP, COST, SETTLED = range(5)

SPLIT_WORK = 300
WORD_WORK = 30  # for each word that is split
BLOCK_WORK = 2  # for each block of guesses to which hard mode's rule is applied


@kernel_part
def least_cost(weights: Indices, loss: int, words: Indices, left: int) -> int:
    """Bound a set's cost: its likeliest word is found next, and all others the turn after.

    The bound is exact for two words, or for one guess left.
    """
    total = total_weight(weights, words)
    others: int = total - weights[words[0]]
    return total + others * (loss + 1 if left == 1 else 1)


@kernel_part
def split(search: Search, words: Indices, guess: int, left: int) -> tuple[int, int, int]:
    """Split the words by a guess, into the scratch's `ordered` and `groups`.

    Returns the number of groups still to be searched, which come largest first; the least that the
    guess costs; and a signature, which guesses that split the words alike share.
    """
    depth = search.meter[ROOT_LEFT] - left
    groups, ordered = search.scratch.groups[depth], search.scratch.ordered[depth]
    count = _sort_into_groups(search, words, guess, groups, ordered)
    cost = total_weight(search.weights, words)
    signature = 0
    to_search = int64(0)
    for g in range(count):
        start, stop = groups[g, START], groups[g, STOP]
        if ordered[start] == guess:
            continue
        least = least_cost(search.weights, search.loss, ordered[start:stop], left - 1)
        cost += least
        if stop - start > 2 and left > 2:  # Otherwise the bound is exact.
            _insert_by_size(groups, to_search, groups[g, PATTERN], start, stop, least)
            groups[to_search, SETTLED] = False
            to_search += 1
            group_name = int64(ordered[start]) << 32  # A group is known by its heaviest word.
            for i in range(start, stop):
                signature ^= mix(group_name + ordered[unsigned(i)])
    search.meter[WORK] += SPLIT_WORK + WORD_WORK * len(words)
    return to_search, cost, signature + cost


@kernel_part
def _insert_by_size(
    groups: Costs, count: int, pattern: int, start: int, stop: int, cost: int
) -> None:
    """Add a group to the first `count` rows, keeping them in order with the largest first."""
    place = count
    while place and groups[place - 1, STOP] - groups[place - 1, START] < stop - start:
        for column in range(SETTLED):
            groups[place, column] = groups[place - 1, column]
        place -= 1
    groups[place, PATTERN] = pattern
    groups[place, START] = start
    groups[place, STOP] = stop
    groups[place, COST] = cost


@kernel_part
def _sort_into_groups(
    search: Search, words: Indices, guess: int, groups: Costs, ordered: Indices
) -> int:
    """Fill a row of `groups` for each pattern, and `ordered` by group; return the groups' number.

    This is a counting sort, so each group keeps its heaviest word first. STOP holds a group's size
    at first, and then the place for its next word.
    """
    group_of_pattern, group_of_word = search.scratch.group_of_pattern, search.scratch.group_of_word
    for i in range(len(words)):  # In a loop of their own, these slow reads overlap.
        group_of_word[i] = pattern_at(search.matrix, search.wide, words[i], guess)
    count = 0
    for i in range(len(words)):
        pattern = unsigned(group_of_word[i])
        if group_of_pattern[pattern] < 0:
            group_of_pattern[pattern] = count
            groups[count, PATTERN] = pattern
            groups[count, STOP] = 0
            count += 1
        group_of_word[i] = group_of_pattern[pattern]
        groups[unsigned(group_of_word[i]), STOP] += 1
    start = 0
    for g in range(count):
        size = groups[g, STOP]
        groups[g, START] = groups[g, STOP] = start
        start += size
        group_of_pattern[groups[g, PATTERN]] = -1
    for i in range(len(words)):
        group = unsigned(group_of_word[i])
        ordered[unsigned(groups[group, STOP])] = words[i]
        groups[group, STOP] += 1
    return count


@frugal_kernel
def legal_after(search: Search, legal: GuessSet, guess: int, pattern: int, still: GuessSet) -> None:
    """Fill `still` with the guesses that hard mode allows once `guess` has got `pattern`."""
    spelled = search.spelled[guess]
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
            if spelled[other] == letter:
                repeats += (shown >> other) & 1
        shown |= 1 << place
        _intersect(still, search.rule_sets[AT_LEAST, letter, repeats])
        if colour == GREEN:
            _intersect(still, search.rule_sets[IN_PLACE, letter, place])
    search.meter[WORK] += BLOCK_WORK * len(legal)


@kernel_part
def _intersect(guesses: GuessSet, others: GuessSet) -> None:
    for i in range(len(guesses)):
        guesses[i] &= others[i]
