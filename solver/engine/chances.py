"""How likely each answer is before any guess. docs/solver.md explains the model and its figures."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np

from .content import ListContent, Tiers, Weighing
from .history import History
from .lazy import lazy
from .types import Flags, Floats, Indices

ORIGINAL, LIKELY, REST = range(3)
TIER_SHARES = (0.87, 0.12, 0.01)  # with no history
# An original's word count matters more for which comes next than for whether it ever does.
COUNT_POWER, UNUSED_COUNT_POWER = 0.06, 0.17
RARE_SHARE = 0.01  # by word count, the words that hold the last of the chance are rare

# What is believed of the NYT's editor before the dated answers have their say.
NEW_WORD_SHARES = (0.875, 0.118, 0.007)
REPEATS_BEGAN = date(2026, 2, 2)
REPEAT_SHARE, REPEAT_SHARE_BEFORE = 0.11, 0.003
FIRST_YEAR_ENDED, FIRST_YEAR_ANSWERS = date(2022, 6, 18), 365
FIRST_YEAR_SHARE = 0.8  # of the repeats
OTHER_LISTS_REPEAT_SHARE = 0.05
HALF_LIFE = 180  # days, of a dated answer's say
BELIEF_DAYS = 100  # the beliefs above count for as much as this many days
REPEAT_CAP = 0.5  # a used word is at most this likely, beside what it would be unused

PLURAL = re.compile(r".*[^siu]s")
PAST_TENSE = re.compile(r".*[aeiouy].*(?<!e)ed|.*ied")


@dataclass(frozen=True, eq=False)
class Chances:
    weights: Floats  # one for each answer, all above zero
    rare: Flags
    used: Flags
    through: date | None = None  # the last day of the history behind them

    @lazy
    def likeliest_first(self) -> Indices:
        """The answers; those of equal weight are in alphabetical order."""
        return np.argsort(-self.weights, kind="stable").astype(np.int32)

    @lazy
    def digest(self) -> str:
        return hashlib.sha256(self.weights.tobytes()).hexdigest()[:16]


class ChanceModel:
    """Answers fall into tiers. A tier has a share of the chance, divided by its words' appeal."""

    def __init__(self, content: ListContent) -> None:
        answers = sorted(content.answers)
        counts = np.array([content.counts.get(word, 0) for word in answers], float)
        self.index = {word: number for number, word in enumerate(answers)}
        self.history = History.of(past for past in content.history if past.word in self.index)
        self.nyt = content.weighing is Weighing.NYT
        self.tier = np.zeros(len(answers), np.int32)
        self.appeal, self.rare = np.ones(len(answers)), np.zeros(len(answers), bool)
        if self.nyt:
            self.tier, self.appeal = _nyt_appeal(answers, counts, content.tiers)
            self.rare = self.tier == REST
        elif content.weighing is Weighing.COUNTS and counts.any():
            self.appeal, self.rare = _count_appeal(counts)
        self._count_of_originals = np.where(self.nyt & (self.tier == ORIGINAL), counts + 100, 1)

    def on(self, day: date | None, unused: str = "") -> Chances:
        """The chances for a day's puzzle, or, for None, with no regard to past answers."""
        past = self.history.before(day, but=unused) if day else History()
        used = np.zeros(len(self.tier), bool)
        if not day or not past.answers:
            return Chances(self._share_out(TIER_SHARES, ~used, COUNT_POWER), self.rare, used)
        numbers = np.array([self.index[answer.word] for answer in past.answers])
        used[numbers] = True
        days = np.array([answer.day.toordinal() for answer in past.answers])
        dated = np.array([answer.dated for answer in past.answers])
        say = np.where(dated, 0.5 ** ((days[-1] - days) / HALF_LIFE), 0)
        repeated = np.ones(len(numbers), bool)
        repeated[np.unique(numbers, return_index=True)[1]] = False

        tier_shares = [
            _follow(belief, self.tier[numbers] == tier, say * ~repeated)
            for tier, belief in enumerate(NEW_WORD_SHARES)
        ]
        repeat_share = self._repeat_share(day, days, repeated, say)
        as_new = (1 - repeat_share) * self._share_out(tier_shares, ~used, UNUSED_COUNT_POWER)
        as_repeat = self.appeal * used
        if self.nyt:
            as_repeat = used * _age_appeal(len(used), numbers, days, dated, say * repeated)
        as_repeat *= repeat_share / as_repeat.sum()
        weights = np.where(used, np.minimum(as_repeat, REPEAT_CAP * as_new), as_new)
        return Chances(weights, self.rare & ~(used & self.nyt), used, past.through)

    def _share_out(self, shares: Sequence[float], among: Flags, count_power: float) -> Floats:
        """Each word's weight, when the words `among` divide their tier's share between them."""
        appeal = self.appeal * self._count_of_originals**count_power
        totals = np.bincount(self.tier, appeal * among, len(shares))
        totals = np.where(totals > 0, totals, np.bincount(self.tier, appeal, len(shares)))
        return np.asarray(appeal * np.take(shares, self.tier) / totals[self.tier])

    def _repeat_share(self, day: date, days: Indices, repeated: Flags, say: Floats) -> float:
        if not self.nyt:
            return _follow(OTHER_LISTS_REPEAT_SHARE, repeated, say)
        if day < REPEATS_BEGAN:
            return _follow(REPEAT_SHARE_BEFORE, repeated, say)
        return _follow(REPEAT_SHARE, repeated, say * (days >= REPEATS_BEGAN.toordinal()))


def _follow(belief: float, happened: Flags, say: Floats, worth: float = BELIEF_DAYS) -> float:
    """A share: the belief, moved towards what recent days show."""
    return float((belief * worth + say[happened].sum()) / (worth + say.sum()))


def _age_appeal(size: int, numbers: Indices, days: Indices, dated: Flags, say: Floats) -> Floats:
    """For a repeat: high if last used in the first year, low if later, middling if not known."""
    early = np.zeros(size, bool)
    early[numbers[dated & (days <= FIRST_YEAR_ENDED.toordinal())]] = True
    known = say * ~np.isin(numbers, numbers[~dated])
    share = _follow(FIRST_YEAR_SHARE, early[numbers], known, BELIEF_DAYS * REPEAT_SHARE)
    count = max(len(set(numbers.tolist())), 2 * FIRST_YEAR_ANSWERS)
    appeal = np.where(early, share / FIRST_YEAR_ANSWERS, 1 / count)
    later = numbers[dated & (days > FIRST_YEAR_ENDED.toordinal())]
    appeal[later] = (1 - share) / (count - FIRST_YEAR_ANSWERS)
    return appeal


def _count_appeal(counts: Floats) -> tuple[Floats, Flags]:
    appeal = np.maximum(counts, counts[counts > 0].min() / 2)
    appeal = np.maximum(appeal / appeal.max(), 1e-15)
    rising = np.sort(appeal)
    return appeal, appeal < rising[np.searchsorted(rising.cumsum(), RARE_SHARE * rising.sum())]


def _nyt_appeal(answers: Sequence[str], counts: Floats, tiers: Tiers) -> tuple[Indices, Floats]:
    original = np.array([word in tiers.original for word in answers])
    likely = np.array([word in tiers.likely for word in answers])
    past_tense = np.array([bool(PAST_TENSE.fullmatch(word)) for word in answers])
    plural = np.array([bool(PLURAL.fullmatch(word)) for word in answers])
    tier = np.select([original, likely], [ORIGINAL, LIKELY], REST).astype(np.int32)
    appeal = np.select(
        [original, likely],
        [
            # An original that is not among the likely answers is one the NYT has dropped.
            np.where(past_tense | ~likely, 0.2, 1),
            np.where(past_tense, 0.1, 1),
        ],
        (counts + 1) ** 0.4 * np.where(past_tense | plural, 0.002, 1),
    )
    return tier, appeal
