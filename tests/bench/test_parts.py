"""The benchmarks are too slow to run with the tests, but a rename must not break them unseen."""

import importlib
import pkgutil

import pytest

from .. import bench
from .__main__ import PARTS

MODULES = [each.name for each in pkgutil.iter_modules(bench.__path__)]


@pytest.mark.parametrize("name", MODULES)
def test_every_module_imports(name):
    module = importlib.import_module(f"tests.bench.{name}")
    assert name not in PARTS or callable(module.run)
