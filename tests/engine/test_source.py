import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from solver.engine import source

ENGINE = Path(source.__file__).parent

PROBE = """
from .jit import kernel
from .patterns import GREEN


@kernel
def green():
    return GREEN
"""


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(
        ENGINE, tmp_path / "engine", ignore=shutil.ignore_patterns("__pycache__")
    )


def test_the_digest_follows_every_file_but_not_the_folder(copy):
    digests = [source._digest_of(copy)]
    assert digests == [source.SOURCE_DIGEST]
    for path in copy.rglob("*.py"):
        path.write_bytes(path.read_bytes() + b"\n")
        digests.append(source._digest_of(copy))
    assert len(set(digests)) == len(digests) > 30


@pytest.mark.parametrize("cache", ["compiled", ""], ids=["cache folder", "no cache folder"])
def test_a_kernel_follows_a_constant_from_a_file_without_kernels(copy, cache):
    def green():
        command = [sys.executable, "-B", "-c", "from engine.probe import green; print(green())"]
        environment = os.environ | {"NUMBA_CACHE_DIR": cache}
        return int(subprocess.check_output(command, cwd=copy.parent, env=environment))

    (copy / "probe.py").write_text(PROBE)
    assert green() == 2
    assert list(copy.parent.rglob("probe.green-*.nbi"))
    with (copy / "patterns.py").open("a") as patterns:
        patterns.write("GREEN = 7\n")
    assert green() == 7
