"""Guesses ranked by their bits."""

from collections.abc import Hashable
from dataclasses import dataclass
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached

from ..chances import count_holding
from ..position import Position
from ..types import Floats, Indices
from .bits import WORK_LIMIT, guess_bits, shortlist

SUGGESTIONS = 10
LIKELY_CHANCE = 0.99  # A first pass uses only the words that hold this much of the chance.
FEW_WORDS = 16  # That pass pays only if it leaves out this many more words than it keeps.
STEPS_IN_A_BIT = 10**9  # Bits that agree this closely are equal: sums differ by rounding.
REMEMBERED_RANKINGS = 4000  # for all lists together; each takes about 2 KB


@dataclass(frozen=True, slots=True)
class Suggestion:
    word: str
    bits: float
    possible: bool
    chance: float  # This is its chance of being the answer.
    familiar: bool


@dataclass(frozen=True)
class Ranking:
    suggestions: tuple[Suggestion, ...] = ()
    shortlist: int | None = None  # This many guesses were scored, if not all of them were.


_rankings: LRUCache[Hashable, Ranking] = LRUCache(REMEMBERED_RANKINGS)
_lock = Lock()


def rank_by_bits(position: Position) -> Ranking:
    """Return the guesses with the most bits. Recent rankings are remembered.

    An opening's is too slow for a tap, so it stays with its lexicon, where no play pushes it out.
    """
    remembered = position.lexicon.opening_rankings if position.is_shared_start else _rankings
    return cached(remembered, key=_ranking_key, lock=_lock)(_rank)(position)


def _ranking_key(position: Position) -> Hashable:
    # Hard mode rules nothing out on an empty board, so both modes share the slow opening ranking.
    restricted = position.hard and bool(position.board.clues)
    words = position.lexicon.key, position.vocabulary, position.refused
    return words, position.board, restricted, position.prior.digest


def position_bits(position: Position, guesses: Indices) -> Floats:
    lexicon = position.lexicon
    return guess_bits(
        lexicon.matrix, lexicon.pattern_count, position.remaining, position.chances, guesses
    )


def _rank(position: Position) -> Ranking:
    scored = _worth_scoring(position)
    if not len(scored):
        return Ranking()
    suggestions = _leaders(position, _contenders(position, scored))
    return Ranking(suggestions, len(scored) if len(scored) < len(position.guesses) else None)


def _leaders(position: Position, guesses: Indices) -> tuple[Suggestion, ...]:
    """Return the best of these guesses in order, but none that can neither tell nor win."""
    words = position.lexicon.words
    steps = np.rint(position_bits(position, guesses) * STEPS_IN_A_BIT).astype(np.int64)
    preference = _preference(position)[guesses]
    possible = preference >= len(words)
    # A preference is less than twice the number of words, so it only ever breaks a tie.
    merit = steps * 2 * len(words) + preference
    leaders = np.argpartition(-merit, min(SUGGESTIONS, len(merit)) - 1)[:SUGGESTIONS]
    return tuple(
        _suggestion(position, words[guesses[i]], bits=int(steps[i]) / STEPS_IN_A_BIT)
        for i in leaders[np.argsort(-merit[leaders])]
        if steps[i] or possible[i]
    )


def _suggestion(position: Position, word: str, bits: float) -> Suggestion:
    chance = position.chance_of(word)
    return Suggestion(word, bits, chance > 0, chance, position.is_familiar(word))


def _worth_scoring(position: Position) -> Indices:
    """Return every allowed guess, or a shortlist if scoring them all would take too long."""
    affordable = WORK_LIMIT // len(position.remaining)
    if position.is_shared_start or len(position.guesses) <= affordable:
        return position.guesses
    return shortlist(position.lexicon.alphabet, position.remaining, position.guesses, affordable)


def _contenders(position: Position, guesses: Indices) -> Indices:
    """Drop guesses that cannot lead, by scoring them all on the likely words alone.

    Most words of a weighted list hold next to none of the chance. Mixing a share `rest` of them
    back in lowers no guess's bits by more than that share, and raises none by more than `gain`.
    """
    lexicon = position.lexicon
    chances = position.chances
    likely = count_holding(chances, LIKELY_CHANCE)
    if len(chances) < 2 * likely + FEW_WORDS or len(guesses) <= SUGGESTIONS:
        return guesses
    rest = chances[likely:].sum()
    gain = rest * np.log2(lexicon.pattern_count / rest) - (1 - rest) * np.log2(1 - rest)
    words = position.remaining[:likely]
    shares = chances[:likely] / (1 - rest)
    least = (1 - rest) * guess_bits(lexicon.matrix, lexicon.pattern_count, words, shares, guesses)
    to_beat = np.partition(least, -SUGGESTIONS)[-SUGGESTIONS] - 2 / STEPS_IN_A_BIT
    return guesses[np.flatnonzero(least + gain >= to_beat)]


def _preference(position: Position) -> Indices:
    """Return a number for each word, of which the higher leads among guesses with equal bits.

    Words that could win come first, the likeliest leading; then the rest, the commonest leading.
    """
    size = len(position.lexicon.words)
    preference = size - 1 - position.lexicon.rank_by_count
    preference[position.remaining] = 2 * size - 1 - np.arange(len(position.remaining))
    return preference
