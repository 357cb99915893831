"""A word list as the engine holds it."""

from pathlib import Path
from typing import Any

import numpy as np

from .chances import weigh
from .content import ListContent
from .matrix import MatrixFile, Progress
from .patterns import pattern_count
from .recent import Recent
from .types import Indices, Patterns

REMEMBERED_BOARDS = 2000


class Lexicon:
    def __init__(
        self, content: ListContent, folder: Path, progress: Progress | None = None
    ) -> None:
        self.words = content.words
        self.index = {word: number for number, word in enumerate(self.words)}
        self.answers = np.arange(len(content.answers), dtype=np.int32)
        self.guesses = np.arange(len(self.words), dtype=np.int32)
        self.spelling = content.spelling
        self.file = MatrixFile(folder, self.words, len(self.answers))
        self.matrix = self.file.open_or_build(progress)
        self.alphabet = self.file.alphabet
        self.length = self.alphabet.length
        self.pattern_count = pattern_count(self.length)
        self.counts = np.array([content.counts.get(word, 0) for word in self.words], float)
        # 0 for the commonest word; ties are alphabetical.
        self.rank_by_count = np.lexsort((np.array(self.words), -self.counts)).argsort()
        answers = self.words[: len(self.answers)]
        self.chances = weigh(answers, self.counts[self.answers], content.weighing, content.tiers)
        self.recent: Recent[Any] = Recent(REMEMBERED_BOARDS)

    def patterns(self, guess: str, answers: Indices) -> Patterns:
        """The pattern that a guess gets from each of these answers."""
        if guess in self.index:
            return self.matrix[:, self.index[guess]][answers]
        return self.alphabet.patterns(guess, answers)
