import os
import shutil
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from types import SimpleNamespace

import numpy as np
import pytest

from solver.data import shipped
from solver.engine.matrix import MatrixFile

WORDS = shipped.read("original-answers")


def build(folder):
    """The matrix's sum, and whether this process was the one to build it."""
    steps = []
    matrix = MatrixFile(folder, WORDS, len(WORDS)).open_or_build(lambda *step: steps.append(step))
    return int(matrix.sum()), bool(steps)


def test_a_built_matrix_is_mapped_and_not_built_again(tmp_path):
    total, built = build(tmp_path)
    assert built
    assert build(tmp_path) == (total, False)
    assert isinstance(MatrixFile(tmp_path, WORDS, len(WORDS)).open().base, np.memmap)


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.unlink(),
        lambda path: os.truncate(path, 1000),
        lambda path: os.truncate(path, 0),
        lambda path: path.write_bytes(path.read_bytes()[::-1]),
    ],
    ids=["missing", "cut short", "empty", "of other words"],
)
def test_a_damaged_file_is_noticed_and_rebuilt(tmp_path, damage):
    file = MatrixFile(tmp_path, WORDS, len(WORDS))
    total = int(file.open_or_build().sum())
    os.utime(file.path, ns=(0, 0))
    file.open()
    assert file.intact
    damage(file.path)
    assert not file.intact
    assert build(tmp_path) == (total, True)


def test_other_words_get_another_file(tmp_path):
    lists = [(WORDS, 10), (WORDS, 11), (WORDS[1:], 10)]
    assert len({MatrixFile(tmp_path, *words).path for words in lists}) == 3


def test_of_workers_starting_at_once_only_one_builds(tmp_path):
    with ProcessPoolExecutor(4, mp_context=get_context("spawn")) as pool:
        totals, built = zip(*pool.map(build, [tmp_path] * 4), strict=True)
    assert len(set(totals)) == 1
    assert sum(built) == 1
    assert not list(tmp_path.glob("*.partial"))


def test_a_matrix_with_no_room_is_not_even_begun(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=3))
    with pytest.raises(OSError, match="No space left"):
        MatrixFile(tmp_path, ["drill", "frill"], 2).open_or_build()
    assert [path.suffix for path in tmp_path.iterdir()] in ([], [".lock"])
