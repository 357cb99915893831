"""The pattern matrix on disk: `matrix[answer, guess]`, memory-mapped by every process."""

import errno
import hashlib
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from filelock import FileLock, Timeout

from .alphabet import Alphabet
from .patterns import letter_shares, pattern_dtype
from .types import PatternArray

FORMAT = 1  # part of the file's name: raise it when the layout or the rule changes
CHUNK = 256  # answers built and written at a time
SPOT_CHECKS = 8  # rows compared with the rule when a file is opened

Progress = Callable[[int, int], None]  # done, total


class _FileState(NamedTuple):
    size: int
    inode: int
    modified: int


class MatrixFile:
    """The file for one list of words, of which the first `answer_count` are the answers."""

    def __init__(self, folder: Path, words: Sequence[str], answer_count: int) -> None:
        self.alphabet = Alphabet(words)
        self.shape = (answer_count, len(words))
        self.dtype = pattern_dtype(self.alphabet.length)
        self.size = matrix_bytes(answer_count, len(words), self.alphabet.length)
        self.digest = matrix_digest(words, answer_count)
        self.path = folder / f"{self.digest}.matrix"
        self._opened_as: _FileState | None = None

    @property
    def intact(self) -> bool:
        """Whether the file is as it was when opened."""
        return self._state() == self._opened_as

    @property
    def readable(self) -> bool:
        """Whether the matrix that was opened is still safe to read.

        A memory map outlives its file's removal or replacement. But if the mapped file itself is
        changed, it may have been cut short, and reading past its end kills the process.
        """
        now = self._state()
        if now is None or now == self._opened_as:
            return True
        if self._opened_as is None:
            return False
        return now.inode != self._opened_as.inode

    def _state(self) -> _FileState | None:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return None
        return _FileState(status.st_size, status.st_ino, status.st_mtime_ns)

    def open(self) -> PatternArray | None:
        """Map the matrix, or return None if its file is missing, cut short or of other words."""
        self._opened_as = self._state()
        if self._opened_as is None or self._opened_as.size != self.size:
            return None
        matrix = np.asarray(np.memmap(self.path, self.dtype, "r", shape=self.shape))
        sample = np.linspace(0, self.shape[0] - 1, SPOT_CHECKS).astype(int).tolist()
        return matrix if np.array_equal(matrix[sample], self._row_builder()(sample)) else None

    def open_or_build(self, progress: Progress | None = None) -> PatternArray:
        """Map the matrix. Of processes that find no file, one builds it while the others wait."""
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
        # Trying anyway would fill the disk for a while, and games could not be saved.
        left_over = partial.stat().st_size if partial.exists() else 0
        if shutil.disk_usage(self.path.parent).free + left_over < self.size:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        try:
            with partial.open("wb") as file:
                for chunk in self._chunks(progress):
                    file.write(chunk.data)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(self.path)
        finally:
            partial.unlink(missing_ok=True)

    def _chunks(self, progress: Progress | None) -> Iterator[PatternArray]:
        rows = self._row_builder()
        total = self.shape[0]
        for start in range(0, total, CHUNK):
            stop = min(start + CHUNK, total)
            yield rows(range(start, stop))
            if progress:
                progress(stop, total)

    def _row_builder(self) -> Callable[[Sequence[int]], PatternArray]:
        """Return a function that works out the matrix's rows for some answers.

        A row is a sum of a few vectors, one for each letter, which many answers share.
        """
        places = self.alphabet.places
        spelled = self.alphabet.spelled

        @lru_cache(maxsize=1024)
        def share(letter: int, in_answer: int) -> PatternArray:
            return np.asarray(letter_shares(self.alphabet.length)[in_answer].take(places[letter]))

        def rows(answers: Sequence[int]) -> PatternArray:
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
    # The files are listed before asking, so that a list that is saved meanwhile keeps its own.
    files = list(folder.glob("*"))
    wanted = in_use()
    for digest in {path.name.split(".")[0] for path in files} - wanted:
        # Windows will not remove a file that is mapped; a later call does.
        with suppress(Timeout, OSError), FileLock(folder / f"{digest}.lock", timeout=0):
            for path in sorted(folder.glob(f"{digest}.*"), key=lambda p: p.suffix == ".lock"):
                path.unlink()
