"""The unsolved boards of a game, taken together."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ..content import Pool
from ..kernel_parts import NO_GUESS
from ..position import Position
from ..strategies.bits import shortlist
from ..types import Flags, Floats, Indices
from ..unseen import seen_and_unseen
from .playouts import FirstGuess
from .state import BATCH, METER_SIZE, WORK, Counts, Remaining, Workspace
from .to_come import NONE_TO_COME, ToCome

TOTAL_WEIGHT = 1 << 40  # A board's chances are rounded to whole shares of this.
# In a game's pool, a board's rare words are set aside if they hold less than this.
LONG_TAIL = 0.02


class JointPosition:
    """The boards' positions, with the arrays that the compiled functions take.

    `positions` are the boards that can be seen, and `dealt` adds those to come. Both have only the
    words that are planned for, and `planned_chance` is the chance that those hold every answer.
    """

    def __init__(self, positions: Sequence[Position]) -> None:
        seen, unseen = seen_and_unseen(positions)
        self.lexicon = seen[0].lexicon
        self.allowed = allowed_on_any(seen)
        planned, self.planned_chance = _without_long_tails(seen)
        self.positions = _in_order(planned)
        self.played = unseen[0].played if unseen else []
        self.unseen = _to_deal(unseen, len(self.positions))
        self.dealt = self.positions + self.unseen
        self.to_come = grouped(self.unseen[0], self.played) if self.unseen else NONE_TO_COME
        self.words = remaining_on_any(planned)
        self.equal_chances = all(position.equal_chances for position in planned)
        spare = seen[0].board.guesses_left - len(self.dealt)
        self.can_win = spare >= 0
        # A game that is lost already is played so as to miss as little as it can.
        self.spare = spare if self.can_win else len(self.words)
        self.remaining = self._remaining()
        self.space = Workspace(
            matrix=self.lexicon.matrix.view(np.uint8),
            wide=self.lexicon.matrix.itemsize > 1,
            weights=self._whole_weights(),
            seen=np.zeros((self.lexicon.pattern_count, BATCH), np.int32),
            meter=np.zeros(METER_SIZE, np.int64),
        )

    @property
    def work(self) -> int:
        """All that the compiled functions have done for this position so far."""
        return int(self.space.meter[WORK])

    def first_guess(self, word: str) -> FirstGuess:
        lexicon = self.lexicon
        number = lexicon.index.get(word, NO_GUESS)
        patterns = np.zeros(len(lexicon.answers), np.int64)
        patterns[self.words] = lexicon.patterns(word, self.words)
        # A play-out splits a group by its own guesses. It cannot for a word that is not on the
        # list, and would be slow to if the group were the whole list.
        if self.unseen and (number == NO_GUESS or not self.played):
            return FirstGuess(number, patterns, grouped(self.unseen[0], [*self.played, word]))
        return FirstGuess(number, patterns, self.to_come)

    def _remaining(self) -> Remaining:
        sizes = np.array([len(position.remaining) for position in self.positions], np.int64)
        words = np.zeros((len(sizes), sizes.max()), np.int32)
        for row, position in zip(words, self.positions, strict=True):
            row[: len(position.remaining)] = position.remaining
        return Remaining(words, sizes)

    def _whole_weights(self) -> Counts:
        weights = np.zeros(len(self.lexicon.answers), np.int64)
        if self.unseen:  # These share words with the others, so all go by the one prior.
            prior = self.positions[0].prior.weights
            return np.asarray(np.ceil(prior / prior.sum() * TOTAL_WEIGHT), np.int64)
        for position in self.positions:
            weights[position.remaining] = np.ceil(position.chances * TOTAL_WEIGHT)
        return weights


def grouped(position: Position, guesses: list[str]) -> ToCome:
    lexicon, words = position.lexicon, position.remaining
    labels = np.zeros(len(words), np.int64)
    for guess in guesses:
        keys = labels * lexicon.pattern_count + lexicon.patterns(guess, words)
        labels = np.unique(keys, return_inverse=True)[1]
    groups = np.zeros(len(lexicon.answers), np.int64)
    groups[words] = labels
    starts = np.concatenate([[0], np.bincount(labels).cumsum()])
    return ToCome(words[np.argsort(labels, kind="stable")], starts, groups)


def remaining_on_any(positions: Sequence[Position]) -> Indices:
    return np.unique(np.concatenate([position.remaining for position in positions]))


def without_twins(positions: Sequence[Position]) -> list[Position]:
    """Return one board of each set of twins, which are known by sharing their first word."""
    return list({position.remaining[0]: position for position in positions}.values())


def affordable_guesses(
    positions: Sequence[Position], allowed: Indices, most: int, likeliest: int
) -> Indices:
    """Return every allowed guess or, past `most`, a shortlist and each board's likeliest words."""
    if len(allowed) <= most:
        return allowed
    common = shortlist(positions[0].lexicon.alphabet, remaining_on_any(positions), allowed, most)
    return np.unique(np.concatenate([common, *(p.winners[:likeliest] for p in positions)]))


def allowed_on_any(positions: Sequence[Position]) -> Flags:
    """Return a flag for each word of the list: whether some board lets it be suggested."""
    return np.asarray(np.any([position.allowed for position in positions], axis=0))


def chances_of_solving(positions: Sequence[Position]) -> Floats:
    """Return each word's chance of solving some board. Twins' add up, as their answers differ."""
    chances = np.zeros(len(positions[0].lexicon.words))
    for position in positions:
        chances[position.remaining] += position.chances
    return np.minimum(chances, 1)


def _without_long_tails(positions: Sequence[Position]) -> tuple[list[Position], float]:
    """Return the boards without the words that all but never come up, and the chance that is kept.

    Those would hide a board's last word, and make a small ending too large to search. They are
    planned for again as soon as the colours make them likelier.
    """
    twins = Counter(position.remaining[0] for position in positions)
    planned, kept = [], 1.0
    for position in positions:
        chance = float(position.chances[position.in_the_running].sum())
        has_tail = position.pool is not Pool.LIST and position.has_both_kinds
        if has_tail and chance > 1 - LONG_TAIL and position.likely >= twins[position.remaining[0]]:
            planned.append(position.without_rare_words())
            kept *= chance
        else:
            planned.append(position)
    return planned, kept


def _to_deal(unseen: Sequence[Position], seen: int) -> list[Position]:
    """Return the boards to come, but no more than a short list has different answers for."""
    if not unseen:
        return []
    position = unseen[0]
    if position.likely >= seen + len(unseen):
        position = position.without_rare_words()
    return [position] * min(len(unseen), len(position.remaining) - seen)


def _in_order(positions: Sequence[Position]) -> list[Position]:
    """Put twins side by side, and keep no more of them than they have words.

    Any more must repeat an answer, and so are solved by another board's guess.
    """
    kept = []
    twins: Counter[int] = Counter()
    for position in sorted(positions, key=lambda position: position.remaining[0]):
        twins[position.remaining[0]] += 1
        if twins[position.remaining[0]] <= len(position.remaining):
            kept.append(position)
    return kept
