"""The search's recursion: the cheapest guess for a set of words. state.py defines the terms."""

from ..jit import frugal_kernel, inlined_part, int64, kernel_part
from ..kernel_parts import NO_GUESS
from ..types import Indices
from . import candidates as candidate
from .bounds import could_rule_out, raise_bounds
from .candidates import find_candidates, is_second_listing
from .groups import (
    COST,
    PATTERN,
    SETTLED,
    START,
    STOP,
    least_cost,
    legal_after,
    signature_of,
    split,
)
from .heap import keep_hopeful, pop
from .memo import GUESS, KEY, LOWER, PASS_LOWER, PASS_WIDTH, UPPER, must_stop, row_for
from .state import (
    CUTS,
    LISTED_COUNT,
    LISTED_CUTOFF,
    LISTED_KEY,
    NARROWING,
    ROOT_LEFT,
    UNBOUNDED,
    WIDTH,
    Costs,
    GuessSet,
    Search,
)

TRIED_BY_ESTIMATE = 128  # After so many, the best guess has all but surely been found.
FEW_WORDS = 20
LISTED_FOR_EACH_TRY = 2  # Some candidates turn out to split the words as an earlier one did.


@frugal_kernel
def solve(
    search: Search, words: Indices, legal: GuessSet, left: int, cutoff: int
) -> tuple[int, int]:
    """Return the least cost found for these words, and the guess that has it.

    A cost of `cutoff` or more is only a bound: nothing cheaper was found. The loop over a guess's
    groups has to stay in here, because numba can cache a function that calls itself, but not two
    that call each other.
    """
    meter, scratch = search.meter, search.scratch
    depth = meter[ROOT_LEFT] - left
    if depth and (len(words) <= 2 or left == 1):
        return least_cost(search.weights, search.loss, words, left), int64(words[0])
    # Where the legal guesses are always the same, the memo need not tell positions apart by them.
    varying = legal if search.hard or depth == 0 else legal[:0]
    entry = search.memo[row_for(search.memo, meter, words, varying, left)]
    if _is_settled(entry, meter, cutoff):
        return _settled_result(entry, meter, cutoff)
    if must_stop(meter):
        return _unfinished_result(entry, meter)

    cuts_before = meter[CUTS]
    tries = max(meter[WIDTH] >> (meter[NARROWING] * depth), 1)
    tried, order = int64(0), int64(candidate.ESTIMATE)
    heap, signatures = scratch.candidates[depth], scratch.signatures[depth]
    waiting, horizon = _list_candidates(search, words, legal, left, cutoff, entry, tries)
    to_beat = min(cutoff, entry[UPPER])
    waiting = keep_hopeful(heap, waiting, to_beat, order)
    while waiting and tried < tries and not must_stop(meter):
        if order == candidate.ESTIMATE and TRIED_BY_ESTIMATE <= tried <= tries - waiting:
            # The rest will all be tried, and neighbours in the list share the matrix's cache lines.
            order = candidate.GUESS
            keep_hopeful(heap, waiting, to_beat, order)
        waiting = pop(heap, waiting, order)
        guess = heap[waiting, candidate.GUESS]
        if is_second_listing(heap[waiting], words):
            continue
        group_count, cost = split(search, words, guess, left)
        groups = scratch.groups[depth, :group_count]
        if _tells_nothing(groups, len(words)):
            continue
        # In hard mode, two guesses that split the words alike may leave different guesses legal.
        if order == candidate.ESTIMATE and not search.hard:
            signature = signature_of(search, groups, scratch.ordered[depth]) + cost
            if _was_tried(signature, signatures, tried):
                continue
            signatures[tried % len(signatures)] = signature
        tried += 1
        cuts_before_guess = meter[CUTS]

        if could_rule_out(search, words, left, to_beat - cost):
            cost += raise_bounds(search, groups, legal, guess, left, to_beat - cost)
        # Going from the smallest group up leaves the least margin for those that take longest.
        for number in range(group_count - 1, -1, -1):
            group = groups[number]
            if cost >= to_beat or group[SETTLED]:
                continue
            its_words = scratch.ordered[depth, group[START] : group[STOP]]
            still_legal = scratch.legal[depth] if search.hard else legal
            if search.hard:
                legal_after(search, legal, guess, group[PATTERN], still_legal)
            found, _ = solve(search, its_words, still_legal, left - 1, group[COST] + to_beat - cost)
            cost += found - group[COST]

        if meter[CUTS] == cuts_before_guess and not must_stop(meter):
            # The root's list outlasts this call, so no later pass need rule the guess out again.
            heap[waiting, candidate.BOUND] = cost
        if cost < to_beat:
            entry[UPPER] = to_beat = cost
            entry[GUESS] = guess
            waiting = keep_hopeful(heap, waiting, to_beat, order)

    if must_stop(meter):
        return _unfinished_result(entry, meter)
    if waiting or horizon < to_beat:
        meter[CUTS] += 1
    _record_bound(entry, meter, to_beat, meter[CUTS] == cuts_before)
    return _result(entry, cutoff, to_beat)


@inlined_part
def _list_candidates(
    search: Search,
    words: Indices,
    legal: GuessSet,
    left: int,
    cutoff: int,
    entry: Costs,
    tries: int,
) -> tuple[int, int]:
    """Do as `find_candidates` does, but let each pass use the root's list from the one before."""
    meter = search.meter
    at_root = left == meter[ROOT_LEFT]
    cutoff = min(cutoff, entry[UPPER])
    if at_root and entry[KEY] == meter[LISTED_KEY] and cutoff <= meter[LISTED_CUTOFF]:
        return meter[LISTED_COUNT], cutoff
    # Among few words or in hard mode, a guess that looks poor may settle it without any risk.
    wants_all = at_root or search.hard or len(words) <= FEW_WORDS
    wanted = UNBOUNDED if wants_all else LISTED_FOR_EACH_TRY * tries
    count, cutoff = find_candidates(search, words, legal, left, cutoff, entry, wanted)
    if at_root:
        meter[LISTED_KEY], meter[LISTED_COUNT], meter[LISTED_CUTOFF] = entry[KEY], count, cutoff
    return count, cutoff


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
