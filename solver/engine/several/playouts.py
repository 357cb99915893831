"""Games played to the end by the quick rating, on given deals."""

from typing import NamedTuple

import numpy as np

from ..jit import int64, kernel, kernel_part, unsigned
from ..kernel_parts import NO_GUESS, pattern_at, total_weight
from ..types import Indices
from .probes import Probes, most_telling
from .rating import rate
from .state import END, WORK, Counts, Remaining, Workspace
from .to_come import ToCome, reveal

ALL_BUT_SURE = 0.9  # A word with this chance is played without rating any other.
LONG_SHOT = 0.02  # If no word has this chance, none is rated.
OUTSIDER = 6  # A word is not rated if another is this many times as likely.
WORDS_PER_BOARD = 12  # No more of a board's words are rated than this.
TURN_WORK = 100  # The meter is charged this for each turn, and WORD_WORK for each of its words.
WORD_WORK = 4


class FirstGuess(NamedTuple):
    number: int  # It is NO_GUESS for a word that is not on the list.
    patterns: Counts  # for each remaining word, by its number
    to_come: ToCome


@kernel
def play_out(
    space: Workspace,
    start: Remaining,
    spare: int,
    first: FirstGuess,
    probes: Probes,
    deals: Indices,
) -> tuple[float, float]:
    """Play each deal from a first guess. Return the misses and the games lost, summed.

    Each turn counts its chance of missing, not whether it did miss. The mean is the same, and far
    fewer deals are needed to find it. A deal's words beyond the boards of `start` are for the
    boards to come, each of which appears when all before it are solved.
    """
    boards, all_boards = len(start.sizes), deals.shape[1]
    width = max(start.words.shape[1], len(first.to_come.words))
    remaining = Remaining(np.empty((boards, width), np.int32), np.empty(boards, np.int64))
    choices = np.empty(boards * WORDS_PER_BOARD + 1, np.int32)
    answers, played = np.empty(boards, np.int32), np.empty(all_boards + spare + 1, np.int32)
    heads, links = _chain_groups(space, start, first.patterns)
    first_miss = _chance_of_missing(space, start, first.number)
    misses = lost = 0.0
    for number in range(len(deals)):
        deal = deals[number]
        for board in range(boards):
            answers[board] = deal[board]
            _take_chain(start, board, heads[board, first.patterns[deal[board]]], links, remaining)
        guess, miss, still_spare, unsolved = first.number, first_miss, spare, boards
        seen, turns = boards, 0
        while True:
            misses += miss
            lost += 0 if still_spare else miss
            if guess != NO_GUESS and _play(space, guess, answers, remaining):
                unsolved -= 1
            else:
                still_spare -= 1
            played[turns] = guess
            turns += guess != NO_GUESS
            while not unsolved and seen < all_boards:
                answers[0] = deal[seen]
                seen += 1
                if reveal(space, first.to_come, answers[0], played[:turns], remaining):
                    unsolved = 1
                else:  # What looked like a miss had solved this board.
                    misses -= 1
                    still_spare += 1
            if still_spare < 0 or not unsolved:
                break
            guess = _choose(space, remaining, still_spare, probes, choices)
            miss = _chance_of_missing(space, remaining, guess)
    return misses, lost


@kernel_part
def _chain_groups(space: Workspace, start: Remaining, patterns: Counts) -> tuple[Counts, Counts]:
    """Split the boards by the first guess once, so that no deal has to go through all their words.

    A group is a chain of places on its board. Returns each pattern's head, and each place's link.
    """
    heads = np.empty((len(start.sizes), len(space.seen)), np.int64)
    links = np.empty(start.words.shape, np.int64)
    for board in range(len(start.sizes)):
        for pattern in range(len(space.seen)):
            heads[board, pattern] = END
        for place in range(start.sizes[board] - 1, -1, -1):
            pattern = patterns[start.words[board, place]]
            links[board, place] = heads[board, pattern]
            heads[board, pattern] = place
    return heads, links


@kernel_part
def _take_chain(start: Remaining, board: int, place: int, links: Counts, into: Remaining) -> None:
    size = 0
    while place != END:
        into.words[board, size] = start.words[board, place]
        size += 1
        place = links[board, place]
    into.sizes[board] = size


@kernel_part
def _play(space: Workspace, guess: int, deal: Indices, remaining: Remaining) -> bool:
    """Keep the words that fit a guess, and tell whether it solved a board."""
    matrix, wide, column = space.matrix, space.wide, unsigned(guess)
    solved = False
    for board in range(len(deal)):
        size = remaining.sizes[board]
        kept = 0
        if deal[board] == guess:
            solved = size > 0
        elif size:
            shown = pattern_at(matrix, wide, unsigned(deal[board]), column)
            for i in range(size):
                word = remaining.words[board, i]
                remaining.words[board, kept] = word
                kept += pattern_at(matrix, wide, unsigned(word), column) == shown
        remaining.sizes[board] = kept
        space.meter[WORK] += WORD_WORK * size
    space.meter[WORK] += TURN_WORK
    return solved


@kernel_part
def _chance_of_missing(space: Workspace, remaining: Remaining, guess: int) -> float:
    """Twins' chances add up, since their answers differ. That is exact for equal chances."""
    miss = 1.0
    for board in range(len(remaining.sizes)):
        total = weight = 0
        for i in range(remaining.sizes[board]):
            word = remaining.words[board, i]
            total += space.weights[word]
            weight += space.weights[word] * (word == guess)
        if weight:
            miss -= weight / total
    return max(miss, 0.0)


@kernel_part
def _choose(
    space: Workspace, remaining: Remaining, spare: int, probes: Probes, choices: Indices
) -> int:
    """Return the best rated of the likelier words and, if a miss can be spared, the best probe."""
    likeliest, best_chance = _likeliest(space, remaining)
    if best_chance >= ALL_BUT_SURE:
        return likeliest
    if best_chance < LONG_SHOT:
        return most_telling(space, remaining, probes) if spare else likeliest
    count = _list_words(space, remaining, best_chance / OUTSIDER, choices)
    if spare:
        choices[count] = most_telling(space, remaining, probes)
        count += 1
    ratings = rate(space, remaining, choices[:count], spare)
    best = 0
    for j in range(count):
        if ratings[j] < ratings[best]:
            best = j
    return int64(choices[best])


@kernel_part
def _likeliest(space: Workspace, remaining: Remaining) -> tuple[int, float]:
    """Return the likeliest word on any board, and its chance."""
    likeliest, best_chance = int64(0), 0.0
    for board in range(len(remaining.sizes)):
        words = remaining.words[board, : remaining.sizes[board]]
        chance = space.weights[words[0]] / total_weight(space.weights, words) if len(words) else 0.0
        if chance > best_chance:
            likeliest, best_chance = int64(words[0]), chance
    return likeliest, best_chance


@kernel_part
def _list_words(
    space: Workspace, remaining: Remaining, least_chance: float, choices: Indices
) -> int:
    """Put each board's words that have this chance in `choices`, and return their number."""
    count = 0
    for board in range(len(remaining.sizes)):
        words = remaining.words[board, : remaining.sizes[board]]
        least_weight = least_chance * total_weight(space.weights, words)
        for i in range(min(len(words), WORDS_PER_BOARD)):
            choices[count] = words[i]
            count += space.weights[words[i]] >= least_weight
    return count
