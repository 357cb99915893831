"""A word list as the engine holds it."""

import hashlib
from collections.abc import Hashable
from dataclasses import replace
from datetime import date
from operator import attrgetter
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
from cachetools import LRUCache, cached

from .chances import ChanceModel, Chances
from .content import ListContent, Pool
from .matrix import MatrixFile, Progress
from .patterns import pattern_count
from .search.guess_sets import rule_sets
from .types import Flags, Indices, PatternArray

REMEMBERED_OPENINGS = 100  # rankings, for each lexicon

# All lexicons share these, so that a worker's memory does not grow with the lists in use. Their
# bounds are in bytes. An LRUCache needs a lock, which `cached` holds only to look up and to store,
# so a slow value holds up no other.
_columns: LRUCache[Any, PatternArray] = LRUCache(6_000_000, attrgetter("nbytes"))
_chances: LRUCache[Any, Chances] = LRUCache(6_000_000, attrgetter("nbytes"))


def _cache_key(lexicon: "Lexicon", *details: Hashable) -> Hashable:
    return lexicon.key, details


class Lexicon:
    """A list's words, matrix and chances. Words are numbered, answers first. Threads share it."""

    def __init__(
        self, content: ListContent, folder: Path, progress: Progress | None = None
    ) -> None:
        self.words = content.words
        self.index = {word: number for number, word in enumerate(self.words)}
        self.answers = np.arange(len(content.answers), dtype=np.int32)
        self.guesses = np.arange(len(self.words), dtype=np.int32)
        self.suggestible: Flags = np.array([word not in content.blocked for word in self.words])
        accented = "\n".join(sorted(content.spellings.values()))
        self.spelling = replace(content.spelling, accented=accented)

        self.file = MatrixFile(folder, self.words, len(self.answers))
        self.matrix = self.file.open_or_build(progress)
        self.alphabet = self.file.alphabet
        self.length = self.alphabet.length
        self.pattern_count = pattern_count(self.length)
        self.rule_sets = rule_sets(self.alphabet)

        counts = np.array([content.counts.get(word, 0) for word in self.words], float)
        # The commonest word has rank 0, and ties are alphabetical.
        self.rank_by_count = np.lexsort((np.array(self.words), -counts)).argsort().astype(np.int32)
        self.model = ChanceModel(content)
        answers = self.words[: len(self.answers)]
        self.seldom: Flags = np.array([word in content.usage.seldom for word in answers])
        refused = np.array([word in content.usage.often_refused for word in answers])
        self.last_resorts: Indices = self.answers[refused & self.model.rare]
        is_unfamiliar = self.model.rare | self.seldom
        self.has_unfamiliar_words = len(self.words) > len(answers) or bool(is_unfamiliar.any())
        # The digest names everything that advice depends on, but for the chances.
        arrays = self.rank_by_count, self.suggestible, self.seldom, self.last_resorts
        contents = b"".join(array.data for array in arrays)
        self.digest = hashlib.sha256(self.file.digest.encode() + contents).hexdigest()[:24]

        # This stands for the lexicon in a shared cache. No cache refers to the lexicon itself, so
        # that a replaced one lets go of its matrix at once.
        self.key = object()
        self.opening_rankings: LRUCache[Any, Any] = LRUCache(REMEMBERED_OPENINGS)

    def chances(
        self, day: date | None, known_through: date | None = None, pool: Pool = Pool.LIST
    ) -> Chances:
        """Return the answers' chances on a day, or else those in another game's pool."""
        if pool is not Pool.LIST:
            return self._chances_from(pool)
        if not self.model.history.answers:  # Then every day is alike.
            day = known_through = None
        return self._chances_on(day, known_through)

    def familiar(self, prior: Chances) -> Flags:
        """Return a flag for each answer: whether it is likely, and in everyday use."""
        return ~(prior.rare | self.seldom)

    def patterns(self, guess: str, answers: Indices) -> PatternArray:
        """Return the pattern that a guess gets from each of these answers."""
        if guess not in self.index:
            return self.alphabet.patterns(guess, answers)
        if len(answers) != len(self.answers):
            return self.matrix[:, self.index[guess]][answers]
        # A first row needs a whole column, which is slow to read, being spread over the file.
        column = self._whole_column(self.index[guess])
        return column if answers is self.answers else column.take(answers)

    @cached(_chances, key=_cache_key, lock=Lock())
    def _chances_on(self, day: date | None, known_through: date | None) -> Chances:
        return self.model.on(day, known_through)

    @cached(_chances, key=_cache_key, lock=Lock())
    def _chances_from(self, pool: Pool) -> Chances:
        return self.model.from_pool(pool)

    @cached(_columns, key=_cache_key, lock=Lock())
    def _whole_column(self, guess: int) -> PatternArray:
        return self.matrix[:, guess].copy()
