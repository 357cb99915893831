from pathlib import Path

import numba
import pytest

from solver.engine.jit import kernel


def double(number):
    return 2 * number


def flip_the_middle(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 255]) + data[middle + 1 :]


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:50], flip_the_middle])
@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
def test_damaged_compiled_code_is_compiled_again_and_kept(tmp_path, monkeypatch, files, damage):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    kernel(double)(1)
    [path] = Path(tmp_path).rglob(files)
    path.write_bytes(damage(path.read_bytes()))
    mended, later = kernel(double), kernel(double)
    assert (mended(2), later(3)) == (4, 6)
    assert (len(mended.stats.cache_misses), len(later.stats.cache_hits)) == (1, 1)
