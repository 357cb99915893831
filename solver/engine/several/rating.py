"""A quick rating of guesses, which looks one turn ahead. Lower is better.

On one board, the chance of naming the answer next turn is the sum of each group's likeliest word.
A rating adds up three things: the chance that the guess misses; the chance that the next would
miss on every board; and the doubt that is left, as minus the log of the chance of naming them all.
"""

import math

import numpy as np

from ..jit import int64, kernel, kernel_part
from ..search.crowding import pattern_at
from ..types import Floats, Indices
from .state import STAMP, WORK, Game, Remaining

RATED_CHANCE = 0.98  # Only a board's likeliest words, which hold this much, are looked at.
GUESS_WORK = 10  # The meter is charged this for each guess on each board, besides its look-ups.


@kernel
def rate(game: Game, remaining: Remaining, guesses: Indices, spare: int) -> Floats:
    """Return the rating of each guess."""
    count = len(guesses)
    hit, stuck, all_named = np.empty(count), np.empty(count), np.empty(count)
    solved, named = np.empty(count), np.empty(count)
    for j in range(count):
        hit[j], stuck[j], all_named[j] = 0, 1, 1
    boards = 0
    last_rated = -1
    for board in range(len(remaining.sizes)):
        words = remaining.words[board, : remaining.sizes[board]]
        if not len(words):
            continue
        boards += 1
        if words[0] != last_rated:  # Otherwise it is the twin of the last, and has its figures.
            _rate_on_board(game, words, guesses, solved, named)
            last_rated = words[0]
        for j in range(count):
            hit[j] += solved[j]
            stuck[j] *= 1 - named[j] + solved[j]
            all_named[j] *= named[j]
    miss_weight = 1.0 if spare else 10.0
    doubt_weight = game.tune[1] + game.tune[2] / boards
    ratings = np.empty(count)
    for j in range(count):
        miss = max(1 - hit[j], 0.0)
        ratings[j] = (
            miss_weight * miss + game.tune[0] * stuck[j] - doubt_weight * math.log(all_named[j])
        )
    return ratings


@kernel_part
def _rate_on_board(
    game: Game, words: Indices, guesses: Indices, solved: Floats, named: Floats
) -> None:
    """Fill in each guess's chance of solving a board, and that of solving it by the next turn."""
    matrix, wide, weights, seen = game.matrix, game.wide, game.weights, game.seen
    enough = RATED_CHANCE * total_weight(game, words)
    count = total = 0
    while total < enough:
        total += weights[words[count]]
        count += 1
    stamp = game.meter[STAMP]
    for j in range(len(guesses)):
        guess = np.uintp(guesses[j])
        stamp += 1
        leaders = 0
        for i in range(count):
            word = np.uintp(words[i])
            pattern = np.uintp(pattern_at(matrix, wide, word, guess))
            leaders += weights[word] * (seen[pattern] != stamp)
            seen[pattern] = stamp
        named[j] = leaders / total
        solved[j] = weights[guess] / total if seen[len(seen) - 1] == stamp else 0  # All green.
    game.meter[STAMP] = stamp
    game.meter[WORK] += len(guesses) * (count + GUESS_WORK)


@kernel_part
def total_weight(game: Game, words: Indices) -> int:
    total = 0
    for i in range(len(words)):
        total += game.weights[words[i]]
    return int64(total)
