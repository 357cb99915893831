import subprocess
import sys

from ..servers import ROOT

IMPORT_ALL = """
import importlib, pkgutil, sys, solver.engine
for module in pkgutil.walk_packages(solver.engine.__path__, "solver.engine."):
    importlib.import_module(module.name)
print("solver.engine.advice" in sys.modules, "django" in sys.modules)
"""


def test_the_engine_never_imports_django():
    output = subprocess.check_output([sys.executable, "-c", IMPORT_ALL], cwd=ROOT, text=True)
    assert output.split() == ["True", "False"]
