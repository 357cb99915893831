"""Splitting a set of words by a guess, and what the groups cost at the least."""

from ..jit import frugal_kernel, inlined_part, int64, kernel_part, unsigned
from ..kernel_parts import mix, pattern_at, total_weight
from ..patterns import GREEN, GREY
from ..types import Indices
from .state import AT_LEAST, IN_PLACE, ROOT_LEFT, WORK, Costs, GuessSet, Search

# Columns of a group's row. START and STOP say where its words lie among those that `split` orders.
# COST is a lower bound, until the group is SETTLED.
PATTERN, START, STOP, COST, SETTLED = range(5)
PLACE, WEIGHT = range(2)  # columns of `Scratch.pattern_tallies`

SPLIT_WORK = 200
GROUP_WORK = 20
WORD_WORK = 4  # for each word that is split
SIGNATURE_WORK = 10  # for each word
BLOCK_WORK = 2  # for each block of guesses to which hard mode's rule is applied


@kernel_part
def least_cost(weights: Indices, loss: int, words: Indices, left: int) -> int:
    """Bound a set's cost: its likeliest word is found next, and all others the turn after.

    The bound is exact for two words, or for one guess left.
    """
    return _least_cost(total_weight(weights, words), weights[words[0]], loss, left)


@kernel_part
def _least_cost(weight: int, heaviest: int, loss: int, left: int) -> int:
    return weight + (weight - heaviest) * (loss + 1 if left == 1 else 1)


@inlined_part
def split(search: Search, words: Indices, guess: int, left: int) -> tuple[int, int]:
    """Split the words by a guess, into the scratch's `ordered` and `groups`.

    Returns the number of groups still to be searched, which come largest first, and the least that
    the guess costs. The processor could not foresee a branch in these loops, so they have none.
    """
    scratch, depth = search.scratch, search.meter[ROOT_LEFT] - left
    ordered, tallies = scratch.ordered[depth], scratch.pattern_tallies
    patterns = scratch.patterns_met[: _sort_by_pattern(search, words, guess, ordered)]
    unsorted, sizes = scratch.unsorted_groups, scratch.group_sizes
    cost = start = count = int64(0)
    for g in range(len(patterns)):
        pattern = unsigned(patterns[g])
        stop, weight = int64(tallies[pattern, PLACE]), int64(tallies[pattern, WEIGHT])
        tallies[pattern, PLACE] = tallies[pattern, WEIGHT] = 0
        first = ordered[unsigned(start)]
        least = _least_cost(weight, search.weights[unsigned(first)], search.loss, left - 1)
        cost += weight + least * (first != guess)
        row = unsigned(count)
        unsorted[row, PATTERN], unsorted[row, COST] = pattern, least
        unsorted[row, START], unsorted[row, STOP] = start, stop
        sizes[row] = stop - start
        count += (stop - start > 2) & (left > 2)  # Otherwise the bound is exact.
        start = stop
    _sort_by_size(unsorted, sizes[:count], scratch.groups[depth])
    search.meter[WORK] += SPLIT_WORK + GROUP_WORK * len(patterns) + WORD_WORK * len(words)
    return count, cost


@inlined_part
def _sort_by_pattern(search: Search, words: Indices, guess: int, ordered: Indices) -> int:
    """Fill `ordered` group by group, and list the groups' patterns; return their number.

    This is a counting sort, so each group keeps its heaviest word first. A pattern's PLACE is its
    group's size at first, then the place for its next word, and so in the end where it stops.
    """
    scratch = search.scratch
    tallies, of_word, met = scratch.pattern_tallies, scratch.pattern_of_word, scratch.patterns_met
    for i in range(len(words)):  # In a loop of their own, these slow reads overlap.
        of_word[i] = pattern_at(search.matrix, search.wide, words[i], guess)
    count = start = 0
    for i in range(len(words)):
        pattern = met[unsigned(count)] = unsigned(of_word[i])
        count += tallies[pattern, PLACE] == 0
        tallies[pattern, PLACE] += 1
        tallies[pattern, WEIGHT] += search.weights[unsigned(words[i])]
    for g in range(count):
        pattern = unsigned(met[g])
        start, tallies[pattern, PLACE] = start + tallies[pattern, PLACE], start
    for i in range(len(words)):
        pattern = unsigned(of_word[i])
        ordered[unsigned(tallies[pattern, PLACE])] = words[i]
        tallies[pattern, PLACE] += 1
    return count


@kernel_part
def _sort_by_size(unsorted: Costs, sizes: Indices, groups: Costs) -> None:
    """Copy each group to its place, which is after the larger ones and the earlier of its size."""
    for g in range(len(sizes)):
        place = 0
        for other in range(len(sizes)):
            place += sizes[other] + (other < g) > sizes[g]
        for column in range(SETTLED):
            groups[unsigned(place), column] = unsorted[g, column]
        groups[unsigned(place), SETTLED] = False


@inlined_part
def signature_of(search: Search, groups: Costs, ordered: Indices) -> int:
    """Return a hash that is shared by the guesses that leave these groups to be searched."""
    signature = 0
    for g in range(len(groups)):
        name = int64(ordered[groups[g, START]]) << 32  # A group is known by its heaviest word.
        for i in range(groups[g, START], groups[g, STOP]):
            signature ^= mix(name + ordered[unsigned(i)])
        search.meter[WORK] += SIGNATURE_WORK * (groups[g, STOP] - groups[g, START])
    return signature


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
