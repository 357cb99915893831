"""Games played to the end by the quick rating, on given deals."""

import numpy as np

from ..jit import int64, kernel, kernel_part
from ..search.crowding import pattern_at
from ..types import Indices
from .rating import rate, total_weight
from .state import WORK, Game, Remaining

ALL_BUT_SURE = 0.9  # A word with this chance is played without rating any other.
OUTSIDER = 3  # A word is not rated if another is this many times as likely.
WORDS_PER_BOARD = 12  # No more of a board's words are rated than this.
WORTH_A_PROBE = 0.3  # Probes are rated if no word has this chance, or one guess is spare.
TURN_WORK = 100


@kernel
def play_out(
    game: Game, start: Remaining, spare: int, first: int, probes: Indices, deals: Indices
) -> tuple[float, float]:
    """Play each deal from a first guess. Return the misses and the games lost, summed.

    Each turn counts its chance of missing, not whether it did miss. The mean is the same, and far
    fewer deals are needed to find it.
    """
    remaining = Remaining(
        np.empty(start.words.shape, np.int32), np.empty(len(start.sizes), np.int64)
    )
    choices = np.empty(len(start.sizes) * WORDS_PER_BOARD + len(probes), np.int32)
    first_miss = _chance_of_missing(game, start, first)
    misses = lost = 0.0
    for deal in range(len(deals)):
        before, guess, miss, still_spare = start, first, first_miss, spare
        while True:
            misses += miss
            lost += 0 if still_spare else miss
            solved, unsolved = _play(game, before, guess, deals[deal], remaining)
            still_spare -= not solved
            if still_spare < 0 or not unsolved:
                break
            before = remaining
            guess = _choose(game, remaining, still_spare, probes, choices)
            miss = _chance_of_missing(game, remaining, guess)
    return misses, lost


@kernel_part
def _play(
    game: Game, before: Remaining, guess: int, deal: Indices, after: Remaining
) -> tuple[bool, int]:
    """Keep the words that fit a guess. Tell whether it solved a board, and how many are left."""
    matrix, wide, column = game.matrix, game.wide, np.uintp(guess)
    solved = False
    unsolved = 0
    for board in range(len(deal)):
        size = before.sizes[board]
        kept = 0
        if deal[board] == guess:
            solved |= size > 0
        elif size:
            shown = pattern_at(matrix, wide, np.uintp(deal[board]), column)
            for i in range(size):
                word = before.words[board, i]
                after.words[board, kept] = word
                kept += pattern_at(matrix, wide, np.uintp(word), column) == shown
            unsolved += 1
        after.sizes[board] = kept
        game.meter[WORK] += size
    game.meter[WORK] += TURN_WORK
    return solved, unsolved


@kernel_part
def _chance_of_missing(game: Game, remaining: Remaining, guess: int) -> float:
    """Twins' chances add up, since their answers differ. That is exact for equal chances."""
    miss = 1.0
    for board in range(len(remaining.sizes)):
        total = weight = 0
        for i in range(remaining.sizes[board]):
            word = remaining.words[board, i]
            total += game.weights[word]
            weight += game.weights[word] * (word == guess)
        if weight:
            miss -= weight / total
    return max(miss, 0.0)


@kernel_part
def _choose(game: Game, remaining: Remaining, spare: int, probes: Indices, choices: Indices) -> int:
    """Return the best rated of the likelier words and, if none is likely enough, the probes."""
    likeliest, best_chance = _likeliest(game, remaining)
    if best_chance >= ALL_BUT_SURE:
        return likeliest
    count = _list_words(game, remaining, best_chance / OUTSIDER, choices)
    if spare == 1 or (spare and best_chance < WORTH_A_PROBE):
        for i in range(len(probes)):
            choices[count + i] = probes[i]
        count += len(probes)
    ratings = rate(game, remaining, choices[:count], spare)
    best = 0
    for j in range(count):
        if ratings[j] < ratings[best]:
            best = j
    return int64(choices[best])


@kernel_part
def _likeliest(game: Game, remaining: Remaining) -> tuple[int, float]:
    """Return the likeliest word on any board, and its chance."""
    likeliest, best_chance = int64(0), 0.0
    for board in range(len(remaining.sizes)):
        words = remaining.words[board, : remaining.sizes[board]]
        chance = game.weights[words[0]] / total_weight(game, words) if len(words) else 0.0
        if chance > best_chance:
            likeliest, best_chance = int64(words[0]), chance
    return likeliest, best_chance


@kernel_part
def _list_words(game: Game, remaining: Remaining, least_chance: float, choices: Indices) -> int:
    """Put each board's words that have this chance in `choices`, and return their number."""
    count = 0
    for board in range(len(remaining.sizes)):
        words = remaining.words[board, : remaining.sizes[board]]
        least_weight = least_chance * total_weight(game, words)
        for i in range(min(len(words), WORDS_PER_BOARD)):
            choices[count] = words[i]
            count += game.weights[words[i]] >= least_weight
    return count
