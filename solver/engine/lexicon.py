"""A word list as the engine holds it."""

import hashlib
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np

from .chances import ChanceModel, Chances
from .content import ListContent
from .hard import rule_sets
from .matrix import MatrixFile, Progress
from .patterns import pattern_count
from .recent import Recent
from .types import Flags, Indices, Patterns

REMEMBERED_BOARDS = 2000
REMEMBERED_COLUMNS = 200
REMEMBERED_DAYS = 16


class Lexicon:
    def __init__(
        self, content: ListContent, folder: Path, progress: Progress | None = None
    ) -> None:
        self.words = content.words
        self.index = {word: number for number, word in enumerate(self.words)}
        self.answers = np.arange(len(content.answers), dtype=np.int32)
        self.guesses = np.arange(len(self.words), dtype=np.int32)
        self.suggestible: Flags = np.array([word not in content.blocked for word in self.words])
        self.spelling = content.spelling

        self.file = MatrixFile(folder, self.words, len(self.answers))
        self.matrix = self.file.open_or_build(progress)
        self.alphabet = self.file.alphabet
        self.length = self.alphabet.length
        self.pattern_count = pattern_count(self.length)
        self.rule_sets = rule_sets(self.alphabet)

        counts = np.array([content.counts.get(word, 0) for word in self.words], float)
        # 0 for the commonest word; ties are alphabetical.
        self.rank_by_count = np.lexsort((np.array(self.words), -counts)).argsort().astype(np.int32)
        self.model = ChanceModel(content)
        # Names everything that advice depends on, but for the chances.
        parts = self.file.digest.encode(), self.rank_by_count.data, self.suggestible.data
        self.digest = hashlib.sha256(b"".join(parts)).hexdigest()[:24]

        self.recent: Recent[Any] = Recent(REMEMBERED_BOARDS)
        self._columns: Recent[Patterns] = Recent(REMEMBERED_COLUMNS)
        self._days: Recent[Chances] = Recent(REMEMBERED_DAYS)

    def chances(self, day: date | None, unused: str = "") -> Chances:
        return self._days.get((day, unused), lambda: self.model.on(day, unused))

    def patterns(self, guess: str, answers: Indices) -> Patterns:
        """The pattern that a guess gets from each of these answers."""
        if guess not in self.index:
            return self.alphabet.patterns(guess, answers)
        column = self.matrix[:, self.index[guess]]
        if len(answers) == len(column):  # as for a first row: a byte from every page of the matrix
            column = self._columns.get(guess, column.copy)
            return column if answers is self.answers else column.take(answers)
        return column[answers]
