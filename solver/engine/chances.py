"""How likely each answer is before any guess. docs/solver.md explains the model and its figures."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Self

import numpy as np

from .content import ListContent, Pool, Tiers, Weighing
from .history import PastAnswers
from .lazy import lazy
from .types import Flags, Floats, Indices

ORIGINAL, LIKELY, REST = range(3)
TIER_SHARES = (0.87, 0.12, 0.01)  # The tiers divide the chance so, with no history.
# Other games draw evenly from the originals, and now and then from beyond. For Quordle and Octordle
# that was 3 of 2,782 logged answers, and Dordle has 263 such words. The rest is a judgement.
POOL_SHARES = {
    Pool.ORIGINAL: (0.9989, 0.0008, 0.0003),
    Pool.WIDER: (0.9, 0.08, 0.02),
    Pool.RARER: (0.7, 0.24, 0.06),
}

# A word's weight within its tier. The figures for originals and likely words are rounded from a
# maximum-likelihood fit of which word was chosen on each real day to 2026-08-22. Those for the rest
# are a judgement, since only two answers have come from that tier.
COUNT_OFFSET = 100  # An original weighs its word count, plus this, to one of these powers.
COUNT_POWER = 0.06  # This one applies with no history.
UNUSED_COUNT_POWER = 0.17  # The count matters more for which comes next than for which ever does.
UNLIKELY_ORIGINAL_WEIGHT = 0.2  # A past tense has it, or a word that the NYT has dropped.
LIKELY_PAST_TENSE_WEIGHT = 0.1
REST_COUNT_POWER = 0.4
REST_INFLECTED_WEIGHT = 0.002  # A regular plural or past tense has it.

RARE_SHARE = 0.01  # On a list weighed by count, the words that hold this last share are rare.
# A game's editor picks words that people know, and hardly prefers the very commonest of those.
SOFTENING_POWER = 0.35
UNCOUNTED_SHARE = 0.05  # With softened counts, the words that have none hold at most this share.

# These shares are what is believed of the NYT's editor before any dated answer is seen.
NEW_WORD_SHARES = (0.875, 0.118, 0.007)  # Each tier has one.
REPEATS_BEGAN = date(2026, 2, 2)
REPEAT_SHARE = 0.11
REPEAT_SHARE_BEFORE = 0.003
FIRST_YEAR_ENDED = date(2022, 6, 18)
FIRST_YEAR_ANSWERS = 365
FIRST_YEAR_SHARE = 0.8  # This share of the repeats is from the first year.
OTHER_LISTS_REPEAT_SHARE = 0.05

BELIEF_DAYS = 100  # Each belief counts for as much as this many days' answers.
HALF_LIFE = 180  # A dated answer counts for half as much after this many days.
REPEAT_CAP = 0.5  # A used word is at most this likely, beside what it would be unused.

PLURAL = re.compile(r".*[^siu]s")
PAST_TENSE = re.compile(r".*[aeiouy].*(?<!e)ed|.*ied")


@dataclass(frozen=True, eq=False)
class Chances:
    """How likely each answer is on one day. The weights need not sum to one."""

    weights: Floats  # Each answer has one, and all are above zero.
    rare: Flags
    used: Flags
    through: date | None = None  # The history behind them ends on this day.

    @property
    def nbytes(self) -> int:
        return sum(a.nbytes for a in (self.weights, self.rare, self.used, self.likeliest_first))

    @lazy
    def likeliest_first(self) -> Indices:
        """The answers in order of chance; those of equal weight are in alphabetical order."""
        return np.argsort(-self.weights, kind="stable").astype(np.int32)

    @lazy
    def has_rare(self) -> bool:
        return bool(self.rare.any())

    @lazy
    def digest(self) -> str:
        return hashlib.sha256(self.weights.tobytes()).hexdigest()[:16]


@dataclass(frozen=True, eq=False)
class _PastAnswers:
    """A history as arrays, with an item for each use of a word, oldest first."""

    numbers: Indices  # These are the words' numbers.
    days: Indices  # Each day is an ordinal.
    dated: Flags
    repeated: Flags  # The word had been used before.
    evidence: Floats  # A use counts 1 on the last day, less with age, and 0 if undated.

    @classmethod
    def of(cls, history: PastAnswers, index: Mapping[str, int]) -> Self:
        numbers = np.array([index[answer.word] for answer in history.answers])
        days = np.array([answer.day.toordinal() for answer in history.answers])
        dated = np.array([answer.dated for answer in history.answers])
        _, first_uses = np.unique(numbers, return_index=True)
        repeated = np.ones(len(numbers), bool)
        repeated[first_uses] = False
        evidence = np.where(dated, 0.5 ** ((days[-1] - days) / HALF_LIFE), 0)
        return cls(numbers, days, dated, repeated, evidence)


class ChanceModel:
    """The chances of a list's answers, on any day.

    Answers fall into tiers. Each tier has a share of the chance, which its words divide in
    proportion to their base weights. Only a list that is weighed as the NYT's has several tiers.
    """

    def __init__(self, content: ListContent) -> None:
        answers = sorted(content.answers)
        counts = np.array([content.counts.get(word, 0) for word in answers], float)
        self.index = {word: number for number, word in enumerate(answers)}
        self.history = PastAnswers.of(past for past in content.history if past.word in self.index)
        self.nyt = content.weighing is Weighing.NYT
        self.tier = np.zeros(len(answers), np.int32)
        self.base_weights = np.ones(len(answers))
        self.rare = np.zeros(len(answers), bool)
        if self.nyt:
            self.tier = _nyt_tiers(answers, content.tiers)
            self.base_weights = _nyt_weights(answers, counts, self.tier, content.tiers)
            self.rare = self.tier == REST
        elif content.weighing is Weighing.COUNTS and counts.any():
            self.base_weights = _weights_by_count(counts)
            self.rare = _rare_by_weight(self.base_weights)
        elif content.weighing is Weighing.SOFTENED and counts.any():
            self.base_weights = _softened_weights(counts)
            self.rare = (counts == 0) | _rare_by_weight(self.base_weights)
        is_original = self.nyt & (self.tier == ORIGINAL)
        self._count_of_originals = np.where(is_original, counts + COUNT_OFFSET, 1)

    def on(self, day: date | None, known_through: date | None = None) -> Chances:
        """Return the chances for a day's puzzle or, for None, with no regard to past answers.

        Past answers after `known_through` do not count.
        """
        history = self.history.before(day, known_through) if day else PastAnswers()
        used = np.zeros(len(self.tier), bool)
        if not day or not history.answers:
            return Chances(self._divide_shares(TIER_SHARES, ~used, COUNT_POWER), self.rare, used)
        past = _PastAnswers.of(history, self.index)
        used[past.numbers] = True

        repeat_share = self._repeat_share(day, past)
        among_new = self._divide_shares(self._new_word_shares(past), ~used, UNUSED_COUNT_POWER)
        as_new = (1 - repeat_share) * among_new
        as_repeat = used * (_weights_by_age(len(used), past) if self.nyt else self.base_weights)
        as_repeat *= repeat_share / as_repeat.sum()
        weights = np.where(used, np.minimum(as_repeat, REPEAT_CAP * as_new), as_new)
        # A word that the NYT has used is not rare, whatever its tier.
        rare = self.rare & ~used if self.nyt else self.rare
        return Chances(weights, rare, used, history.through)

    def from_pool(self, pool: Pool) -> Chances:
        """Return the chances in a game that is not the NYT's. Every word keeps some chance."""
        if not self.nyt:
            return self.on(None)
        weights = np.where(self.tier == ORIGINAL, 1, self.base_weights)
        shares = np.take(POOL_SHARES[pool], self.tier)
        weights *= shares / np.bincount(self.tier, weights)[self.tier]
        return Chances(weights, self.rare | (shares < RARE_SHARE), np.zeros(len(weights), bool))

    def _divide_shares(self, shares: Sequence[float], among: Flags, count_power: float) -> Floats:
        """Return each word's weight, when the words `among` divide their tier's share."""
        weights = self.base_weights * self._count_of_originals**count_power
        totals = np.bincount(self.tier, weights * among, len(shares))
        # A tier with no word among them still needs a total to divide by.
        totals = np.where(totals > 0, totals, np.bincount(self.tier, weights, len(shares)))
        return np.asarray(weights * np.take(shares, self.tier) / totals[self.tier])

    def _new_word_shares(self, past: _PastAnswers) -> list[float]:
        """Return each tier's share of the answers that are not repeats."""
        evidence = past.evidence * ~past.repeated
        return [
            _updated_share(belief, self.tier[past.numbers] == tier, evidence)
            for tier, belief in enumerate(NEW_WORD_SHARES)
        ]

    def _repeat_share(self, day: date, past: _PastAnswers) -> float:
        """Return the chance that this day's answer is a word that was used before."""
        if not self.nyt:
            return _updated_share(OTHER_LISTS_REPEAT_SHARE, past.repeated, past.evidence)
        if day < REPEATS_BEGAN:
            return _updated_share(REPEAT_SHARE_BEFORE, past.repeated, past.evidence)
        since_repeats_began = past.days >= REPEATS_BEGAN.toordinal()
        return _updated_share(REPEAT_SHARE, past.repeated, past.evidence * since_repeats_began)


def count_holding(chances: Floats, share: float) -> int:
    """Return how many of these chances, from the first, it takes to make up a share."""
    return int(np.searchsorted(chances.cumsum(), share)) + 1


def _updated_share(
    belief: float, happened: Flags, evidence: Floats, belief_days: float = BELIEF_DAYS
) -> float:
    """Return a share: the mean of a belief and of what happened, each by how much it counts."""
    seen = evidence[happened].sum()
    return float((belief * belief_days + seen) / (belief_days + evidence.sum()))


def _weights_by_age(answer_count: int, past: _PastAnswers) -> Floats:
    """Weigh words as repeats: high if last used in the first year, low if later, else middling."""
    in_first_year = past.days <= FIRST_YEAR_ENDED.toordinal()
    used_early = np.zeros(answer_count, bool)
    used_early[past.numbers[past.dated & in_first_year]] = True
    used_later = past.numbers[past.dated & ~in_first_year]

    # A repeat is evidence about age only if all the uses of its word are dated.
    age_known = ~np.isin(past.numbers, past.numbers[~past.dated])
    evidence = past.evidence * past.repeated * age_known
    early_share = _updated_share(
        FIRST_YEAR_SHARE, used_early[past.numbers], evidence, BELIEF_DAYS * REPEAT_SHARE
    )

    used_count = max(len(set(past.numbers.tolist())), 2 * FIRST_YEAR_ANSWERS)
    weights = np.where(used_early, early_share / FIRST_YEAR_ANSWERS, 1 / used_count)
    weights[used_later] = (1 - early_share) / (used_count - FIRST_YEAR_ANSWERS)
    return weights


def _weights_by_count(counts: Floats) -> Floats:
    """Weigh words by their counts. A word with no count gets half of the smallest one."""
    weights = np.maximum(counts, counts[counts > 0].min() / 2)
    return np.asarray(np.maximum(weights / weights.max(), 1e-15))


def _softened_weights(counts: Floats) -> Floats:
    """Softening lifts the words with no count, which may be most, so their share has a limit."""
    weights, uncounted = _weights_by_count(counts) ** SOFTENING_POWER, counts == 0
    allowed = weights[~uncounted].sum() * UNCOUNTED_SHARE / (1 - UNCOUNTED_SHARE)
    weights[uncounted] *= allowed / max(weights[uncounted].sum(), allowed)
    return weights


def _rare_by_weight(weights: Floats) -> Flags:
    """Flag the lightest words, which together hold less than RARE_SHARE of the chance."""
    rising = np.sort(weights)
    lightest_not_rare = rising[np.searchsorted(rising.cumsum(), RARE_SHARE * rising.sum())]
    return np.asarray(weights < lightest_not_rare)


def _nyt_tiers(answers: Sequence[str], tiers: Tiers) -> Indices:
    original = np.array([word in tiers.original for word in answers])
    likely = np.array([word in tiers.likely for word in answers])
    return np.select([original, likely], [ORIGINAL, LIKELY], REST).astype(np.int32)


def _nyt_weights(answers: Sequence[str], counts: Floats, tier: Indices, tiers: Tiers) -> Floats:
    """Weigh each word within its tier. `_divide_shares` brings in the originals' counts."""
    past_tense = np.array([bool(PAST_TENSE.fullmatch(word)) for word in answers])
    plural = np.array([bool(PLURAL.fullmatch(word)) for word in answers])
    # An original that is not among the likely answers is one that the NYT has dropped.
    dropped = np.array([word not in tiers.likely for word in answers])
    as_original = np.where(past_tense | dropped, UNLIKELY_ORIGINAL_WEIGHT, 1)
    as_likely = np.where(past_tense, LIKELY_PAST_TENSE_WEIGHT, 1)
    inflection = np.where(past_tense | plural, REST_INFLECTED_WEIGHT, 1)
    as_rest = (counts + 1) ** REST_COUNT_POWER * inflection
    return np.select([tier == ORIGINAL, tier == LIKELY], [as_original, as_likely], as_rest)
