"""The exact search of a small ending: branch and bound, over every deal that is still possible.

A *cost* is each deal's weight times its misses, summed, with a price on top for each lost game.
"""

import math
from typing import NamedTuple

import numpy as np

from ..jit import int64, kernel, kernel_part, unsigned
from ..kernel_parts import NO_GUESS, is_among, mix, pattern_at
from ..types import Flags, Floats, Indices
from .state import END, WORK, Counts, Workspace

CLEARLY_LESS = 1 - 1e-12  # Costs that are closer than this differ only by rounding.
SPLIT_WORK = 100  # The meter is charged this for each split, and DEAL_WORK for each of its deals.
DEAL_WORK = 8


class Ending(NamedTuple):
    deals: Indices  # a row for each deal, with a word for each board
    weights: Floats  # one for each deal
    loss: float  # the price of a lost game, in guesses
    first: Flags  # for each word, whether it may be the first guess
    probes: Indices  # the guesses to try at every turn, besides the words that could be answers
    work_limit: int


@kernel
def solve_ending(
    space: Workspace,
    ending: Ending,
    deals: Counts,
    solved: int,
    spare: int,
    cutoff: float,
    depth: int,
) -> tuple[float, float, int]:
    """Return the least cost of these deals, the weight that it loses, and its guess.

    `solved` has a bit for each solved board. The cost is infinite if none is under `cutoff`. It
    means nothing once the work has passed its limit. As in the search of one board, the loop over a
    guess's groups has to stay in here for numba to cache the recursion.
    """
    words, hits, total = _possible_answers(ending, deals, solved)
    price_of_a_miss = 1.0 if spare else 1.0 + ending.loss
    best = math.inf, 0.0, int64(NO_GUESS)
    for choice in range(len(words) + len(ending.probes)):
        could_hit = choice < len(words)
        guess = int64(words[choice] if could_hit else ending.probes[choice - len(words)])
        missed = max(total - hits[choice], 0.0) if could_hit else total
        cost = missed * price_of_a_miss
        lost = 0.0 if spare else missed
        if cost >= cutoff or space.meter[WORK] > ending.work_limit:
            break  # The likeliest words come first, so no later guess misses less.
        if not depth and not ending.first[guess]:
            continue
        heads, links = _split(space, ending, deals, solved, guess)
        if not could_hit and (len(heads) == 1 or is_among(guess, words)):
            continue
        for head in heads:
            if links[head] == END:  # A deal on its own is finished without another miss.
                continue
            board = _board_solved(ending, deals[head], solved, guess)
            still_spare = spare if board else spare - 1
            if still_spare < 0:
                continue
            group = _gather(deals, links, head)
            more, more_lost, _ = solve_ending(
                space, ending, group, solved | board, still_spare, cutoff - cost, depth + 1
            )
            cost += more
            lost += more_lost
            if cost >= cutoff:
                break
        if cost < cutoff:
            best = cost, lost, guess
            cutoff = cost * CLEARLY_LESS
        if could_hit and hits[choice] == total:
            break  # A sure word must be played some time, and playing it now tells the most.
    return best


@kernel_part
def _possible_answers(ending: Ending, deals: Counts, solved: int) -> tuple[Indices, Floats, float]:
    """Return the unsolved boards' words, likeliest first, their weights, and the deals' total."""
    boards = ending.deals.shape[1]
    words = np.empty(len(deals) * boards, np.int32)
    hits = np.empty(len(words))
    count = 0
    total = 0.0
    for deal in deals:
        total += ending.weights[deal]
        for board in range(boards):
            if solved >> board & 1:
                continue
            word = ending.deals[deal, board]
            place = 0
            while place < count and words[place] != word:
                place += 1
            if place == count:
                words[place], hits[place] = word, 0.0
                count += 1
            hits[place] += ending.weights[deal]
            while place and hits[place] > hits[place - 1]:
                words[place], words[place - 1] = words[place - 1], words[place]
                hits[place], hits[place - 1] = hits[place - 1], hits[place]
                place -= 1
    return words[:count], hits[:count], total


@kernel_part
def _split(
    space: Workspace, ending: Ending, deals: Counts, solved: int, guess: int
) -> tuple[Counts, Counts]:
    """Group the deals by a guess's patterns on all the boards, which a 64-bit hash tells apart.

    Each group is a chain of places in `deals`. Returns the head of each, and each place's link.
    """
    size = 4
    while size < 2 * len(deals):
        size *= 2
    group_in_slot = np.empty(size, np.int64)
    for slot in range(size):
        group_in_slot[slot] = END
    keys = np.empty(len(deals), np.int64)
    heads = np.empty(len(deals), np.int64)
    links = np.empty(len(deals), np.int64)
    count = 0
    for place in range(len(deals)):
        key = int64(0)
        for board in range(ending.deals.shape[1]):
            if not solved >> board & 1:
                word = unsigned(ending.deals[deals[place], board])
                key = mix(key + pattern_at(space.matrix, space.wide, word, unsigned(guess)))
        slot = key & (size - 1)
        while group_in_slot[slot] != END and keys[group_in_slot[slot]] != key:
            slot = (slot + 1) & (size - 1)
        if group_in_slot[slot] == END:
            group_in_slot[slot], keys[count], heads[count] = count, key, END
            count += 1
        links[place] = heads[group_in_slot[slot]]
        heads[group_in_slot[slot]] = place
    space.meter[WORK] += SPLIT_WORK + DEAL_WORK * len(deals)
    return heads[:count], links


@kernel_part
def _gather(deals: Counts, links: Counts, head: int) -> Counts:
    group = np.empty(len(deals), np.int64)
    size = 0
    while head != END:
        group[size] = deals[head]
        size += 1
        head = links[head]
    return group[:size]


@kernel_part
def _board_solved(ending: Ending, deal: int, solved: int, guess: int) -> int:
    """Return the bit of the board that a guess solves in this deal, or 0 if it misses."""
    bit = 0
    for board in range(ending.deals.shape[1]):
        bit |= (ending.deals[deal, board] == guess) << board
    return bit & ~solved
