"""The pattern matrix on disk: `matrix[answer, guess]`, memory-mapped by every process."""

import hashlib
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np
from filelock import FileLock, Timeout

from .alphabet import Alphabet
from .patterns import letter_shares, pattern_dtype
from .types import Patterns

FORMAT = 1  # part of the file's name: raise it when the layout or the rule changes
CHUNK = 256  # answers built and written at a time
SPOT_CHECKS = 8  # rows compared with the rule when a file is opened

Progress = Callable[[int, int], None]  # done, total


class MatrixFile:
    """The file for one list of words, of which the first `answer_count` are the answers."""

    def __init__(self, folder: Path, words: Sequence[str], answer_count: int) -> None:
        self.alphabet = Alphabet(words)
        self.shape = (answer_count, len(words))
        self.dtype = pattern_dtype(self.alphabet.length)
        self.size = matrix_bytes(answer_count, len(words), self.alphabet.length)
        self.digest = matrix_digest(words, answer_count)
        self.path = folder / f"{self.digest}.matrix"
        self._opened_as: tuple[int, ...] | None = None

    @property
    def intact(self) -> bool:
        """Whether the file is as it was when opened."""
        return self._identity() == self._opened_as

    @property
    def readable(self) -> bool:
        """A map outlives its file's removal, but reading one cut short kills the process."""
        now = self._identity()
        return now is None or now == self._opened_as or now[1] != (self._opened_as or now)[1]

    def _identity(self) -> tuple[int, ...] | None:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return None
        return status.st_size, status.st_ino, status.st_mtime_ns

    def open(self) -> Patterns | None:
        """The matrix, or None if its file is missing, cut short or made from other words."""
        self._opened_as = self._identity()
        if self._opened_as is None or self._opened_as[0] != self.size:
            return None
        matrix = np.asarray(np.memmap(self.path, self.dtype, "r", shape=self.shape))
        sample = np.linspace(0, self.shape[0] - 1, SPOT_CHECKS).astype(int).tolist()
        return matrix if np.array_equal(matrix[sample], self._builder()(sample)) else None

    def open_or_build(self, progress: Progress | None = None) -> Patterns:
        """Of several processes that find no file, one builds it while the others wait."""
        if (matrix := self.open()) is not None:
            return matrix
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_suffix(".lock")):
            if (matrix := self.open()) is None:
                self._write(progress)
                matrix = self.open()
        assert matrix is not None
        return matrix

    def _write(self, progress: Progress | None) -> None:
        partial = self.path.with_suffix(".partial")
        try:
            with partial.open("wb") as file:
                for chunk in self._chunks(progress):
                    file.write(chunk.data)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(self.path)
        finally:
            partial.unlink(missing_ok=True)

    def _chunks(self, progress: Progress | None) -> Iterator[Patterns]:
        rows, total = self._builder(), self.shape[0]
        for start in range(0, total, CHUNK):
            stop = min(start + CHUNK, total)
            yield rows(range(start, stop))
            if progress:
                progress(stop, total)

    def _builder(self) -> Callable[[Sequence[int]], Patterns]:
        """A row is a sum of a few vectors, one for each letter, which many answers share."""
        places, spelled = self.alphabet.places, self.alphabet.spelled

        @lru_cache(maxsize=1024)
        def share(letter: int, in_answer: int) -> Patterns:
            return np.asarray(letter_shares(self.alphabet.length)[in_answer].take(places[letter]))

        def rows(answers: Sequence[int]) -> Patterns:
            result = np.zeros((len(answers), self.shape[1]), self.dtype)
            for row, answer in zip(result, answers, strict=True):
                for letter in set(spelled[answer].tolist()):
                    row += share(letter, int(places[letter, answer]))
            return result

        return rows


def matrix_digest(words: Sequence[str], answer_count: int) -> str:
    text = f"{FORMAT} {answer_count} {' '.join(words)}"
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def matrix_bytes(answer_count: int, word_count: int, length: int) -> int:
    return answer_count * word_count * pattern_dtype(length).itemsize


def remove_unused(folder: Path, in_use: Callable[[], set[str]]) -> None:
    """Remove the files of every matrix whose digest is not in use, unless it is being built."""
    files = list(folder.glob("*"))  # before asking, so that a list saved meanwhile keeps its files
    wanted = in_use()
    for digest in {path.name.split(".")[0] for path in files} - wanted:
        # Windows will not remove a file that is mapped; a later call does.
        with suppress(Timeout, OSError), FileLock(folder / f"{digest}.lock", timeout=0):
            for path in sorted(folder.glob(f"{digest}.*"), key=lambda p: p.suffix == ".lock"):
                path.unlink()
