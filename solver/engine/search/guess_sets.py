"""Sets of guesses in the form that the search takes: a bit for each word."""

from math import ceil

import numpy as np

from ..alphabet import Alphabet
from ..types import Flags
from .state import GuessSet


def pack(flags: Flags) -> GuessSet:
    """Pack flags into bits along their last axis, 64 to a number."""
    packed = np.packbits(flags, axis=-1, bitorder="little")
    byte_count = packed.shape[-1]
    padded = np.zeros((*packed.shape[:-1], 8 * ceil(byte_count / 8)), np.uint8)
    padded[..., :byte_count] = packed
    return padded.view("<u8")


def rule_sets(alphabet: Alphabet) -> GuessSet:
    """Hard mode's rule as sets of words, which the search intersects.

    `[IN_PLACE, letter, n]` has the letter in place n; `[AT_LEAST, letter, n]` has it n + 1 times.
    """
    places = alphabet.places[:, np.newaxis]
    n = np.arange(alphabet.length, dtype=np.uint8)[:, np.newaxis]
    in_place = ((places >> n) & 1) > 0
    at_least = np.bitwise_count(places) > n
    return np.stack([pack(in_place), pack(at_least)])
