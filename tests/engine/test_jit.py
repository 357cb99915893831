import sys
from importlib import import_module
from pathlib import Path
from textwrap import dedent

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


@pytest.mark.parametrize("name", ["compiled", "file/compiled"], ids=["new", "unwritable"])
def test_a_kernel_runs_whether_or_not_it_can_be_kept(tmp_path, monkeypatch, name):
    (tmp_path / "file").touch()
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / name))
    assert kernel(double)(2) == 4
    assert bool(list(tmp_path.rglob("*.nbc"))) == (name == "compiled")


# Each file is reached by another form of import.
PROJECT = {
    "__init__.py": "",
    "unrelated.py": "SIZE = 1",
    "numbers/__init__.py": "from .hundreds import HUNDREDS",
    "numbers/hundreds.py": "HUNDREDS = 100",
    "pairs.py": """
        from collections import namedtuple
        Pair = namedtuple("Pair", "first second")
    """,
    "parts.py": """
        import project.numbers
        from solver.engine.jit import kernel_part
        @kernel_part
        def part():
            return project.numbers.HUNDREDS + 10
    """,
    "main.py": """
        from solver.engine.jit import kernel
        from project.pairs import Pair
        from . import parts
        @kernel
        def total():
            return 1000 + parts.part() + Pair(1, 2).first
    """,
}


@pytest.fixture
def project(tmp_path, monkeypatch):
    for name, text in PROJECT.items():
        path = tmp_path / "project" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(dedent(text))
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "compiled"))
    return tmp_path / "project"


def start_afresh():
    """Return the project's total, and whether it had to be compiled."""
    try:
        total = import_module("project.main").total
        return total(), bool(total.stats.cache_misses)
    finally:
        for name in [name for name in sys.modules if name.partition(".")[0] == "project"]:
            del sys.modules[name]


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("main.py", "1000", "2000", (2111, True)),
        ("numbers/hundreds.py", "100", "200", (1211, True)),
        ("parts.py", "10", "20", (1121, True)),
        ("pairs.py", "first second", "second first", (1112, True)),
        ("unrelated.py", "1", "2", (1111, False)),
    ],
    ids=["kernel", "constant", "part", "type", "unrelated"],
)
def test_a_kernel_is_compiled_again_only_if_what_it_imports_changes(
    project, file, old, new, expected
):
    assert start_afresh() == (1111, True)
    (project / file).write_text((project / file).read_text().replace(old, new))
    assert start_afresh() == expected
