"""Bits: the entropy of the groups into which a guess splits the remaining words."""

import math

import numpy as np

from ..alphabet import Alphabet
from ..jit import kernel, kernel_part, unsigned
from ..types import Floats, Indices, PatternArray

WORK_LIMIT = 50_000_000  # look-ups in the matrix, past which the guesses are shortlisted

STRIP = 256  # guesses copied out of the matrix together, so that it is read in long runs
BLOCK = 16  # guesses counted together: their tallies stay in the fastest cache
MANTISSA_BITS = 52
SQRT_HALF_BITS = 0x3FE6A09E667F3BCD


def guess_bits(
    matrix: PatternArray, patterns: int, remaining: Indices, chances: Floats, guesses: Indices
) -> Floats:
    """Return the bits of each of `guesses`, given in rising order. `chances` sum to one."""
    bits = np.zeros(math.ceil(len(guesses) / BLOCK) * BLOCK)
    _fill_bits(matrix, patterns, remaining, chances, guesses, bits)
    return np.maximum(bits[: len(guesses)], 0)


def shortlist(alphabet: Alphabet, remaining: Indices, guesses: Indices, size: int) -> Indices:
    """Return the guesses whose distinct letters are commonest among the remaining words."""
    coverage = alphabet.letter_counts(remaining) @ (alphabet.places[:, guesses] > 0)
    return np.sort(guesses[np.argsort(-coverage, kind="stable")[:size]])


@kernel
def _fill_bits(
    matrix: PatternArray,
    patterns: int,
    remaining: Indices,
    chances: Floats,
    guesses: Indices,
    bits: Floats,
) -> None:
    """Fill `bits`, taking the guesses a strip at a time, and each strip a block at a time."""
    count = len(remaining)
    strip = np.zeros((STRIP // BLOCK, count, BLOCK), matrix.dtype)
    tallies = np.zeros(patterns * BLOCK)
    # With fewer words than patterns, most tallies stay empty: visit only the words' own.
    sparse = 2 * count < patterns
    groups = np.zeros(count * BLOCK) if sparse else tallies
    terms = np.empty(len(groups))
    for start in range(0, len(guesses), STRIP):
        some = guesses[start : start + STRIP]
        _copy_strip(matrix, remaining, some, strip)
        for block in range((len(some) + BLOCK - 1) // BLOCK):
            _tally(strip[block], chances, tallies)
            if sparse:
                _collect(strip[block], tallies, groups)
            _entropy_terms(groups, terms)
            _sum_columns(terms, bits[start + block * BLOCK :])


@kernel_part
def _copy_strip(
    matrix: PatternArray, remaining: Indices, guesses: Indices, strip: PatternArray
) -> None:
    """Copy these guesses' patterns for the remaining words to `strip[block, word, column]`."""
    first = unsigned(guesses[0])
    in_one_run = guesses[-1] - guesses[0] == STRIP - 1 and len(guesses) == STRIP
    for i in range(len(remaining)):
        row = matrix[remaining[i]]
        if in_one_run:
            for block in range(STRIP // BLOCK):
                for column in range(BLOCK):
                    strip[block, i, column] = row[first + unsigned(block * BLOCK + column)]
        else:
            for j in range(len(guesses)):
                strip[j // BLOCK, i, j % BLOCK] = row[guesses[j]]


@kernel_part
def _tally(block: PatternArray, chances: Floats, tallies: Floats) -> None:
    """Add each word's chance to the tally of its pattern, for each guess of a block."""
    for i in range(len(chances)):
        chance = chances[i]
        for column in range(BLOCK):
            tallies[unsigned(block[i, column] * BLOCK + column)] += chance


@kernel_part
def _collect(block: PatternArray, tallies: Floats, groups: Floats) -> None:
    """Move each tally to the first word of its group; the group's other words find it empty."""
    for i in range(len(block)):
        for column in range(BLOCK):
            tally = unsigned(block[i, column] * BLOCK + column)
            groups[i * BLOCK + column] = tallies[tally]
            tallies[tally] = 0


@kernel_part
def _entropy_terms(groups: Floats, terms: Floats) -> None:
    """Set each term to -p·log2(p), to within 1e-12, and empty the groups.

    The library's log2 takes one number at a time and would be most of the work. This series
    for log((1 + s) / (1 - s)), on the number's mantissa, is vectorised.
    """
    for i in range(len(groups)):
        chance = groups[i]
        raw = np.float64(chance).view(np.int64)
        exponent = (raw - SQRT_HALF_BITS) >> MANTISSA_BITS
        mantissa = np.int64(raw - (exponent << MANTISSA_BITS)).view(np.float64)
        s = (mantissa - 1) / (mantissa + 1)
        t = s * s
        tail = 1 / 7 + t * (1 / 9 + t * (1 / 11 + t * (1 / 13)))
        series = s * (1 + t * (1 / 3 + t * (1 / 5 + t * tail)))
        terms[i] = -chance * (np.int32(exponent) + series * (2 / math.log(2)))
        groups[i] = 0


@kernel_part
def _sum_columns(terms: Floats, bits: Floats) -> None:
    """Fold the terms in half until one is left for each column: no sum waits on the one before."""
    rows = len(terms) // BLOCK
    while rows > 1:
        kept = (rows + 1) // 2
        upper = terms[kept * BLOCK : rows * BLOCK]
        for i in range(len(upper)):
            terms[i] += upper[i]
        rows = kept
    for column in range(BLOCK):
        bits[column] = terms[column]
