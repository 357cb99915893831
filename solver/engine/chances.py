"""How likely each answer is before any guess."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .content import Tiers, Weighing
from .types import Flags, Floats

ORIGINAL, LIKELY, REST = range(3)
TIER_SHARES = (0.87, 0.12, 0.01)
RARE_SHARE = 0.01  # by word count, the words that hold the last of the chance are rare

PLURAL = re.compile(r".*[^siu]s")
PAST_TENSE = re.compile(r".*[aeiouy].*(?<!e)ed|.*ied")


@dataclass(frozen=True, eq=False)
class Chances:
    weights: Floats  # one for each answer, all above zero
    rare: Flags


def weigh(answers: Sequence[str], counts: Floats, weighing: Weighing, tiers: Tiers) -> Chances:
    if weighing is Weighing.NYT:
        return _by_tier(answers, counts, tiers)
    if weighing is Weighing.COUNTS and counts.any():
        return _by_count(counts)
    return Chances(np.ones(len(answers)), np.zeros(len(answers), bool))


def _by_count(counts: Floats) -> Chances:
    weights = np.maximum(counts, counts[counts > 0].min() / 2)
    rising = np.sort(weights)
    commonest_rare = np.searchsorted(rising.cumsum(), RARE_SHARE * rising.sum())
    return Chances(weights, weights < rising[commonest_rare])


def _by_tier(answers: Sequence[str], counts: Floats, tiers: Tiers) -> Chances:
    tier = np.array(
        [
            ORIGINAL if w in tiers.original else LIKELY if w in tiers.likely else REST
            for w in answers
        ]
    )
    inflected = np.array([bool(PLURAL.fullmatch(w) or PAST_TENSE.fullmatch(w)) for w in answers])
    weights = np.where(tier == REST, (counts + 1) ** 0.4 * np.where(inflected, 0.002, 1), 1)
    weights *= np.take(TIER_SHARES, tier) / np.bincount(tier, weights)[tier]
    return Chances(weights, tier == REST)
