"""Digests of source code, for keeping apart what each version of it stores."""

import ast
import hashlib
import sys
from collections.abc import Iterable
from functools import cache
from importlib.util import resolve_name
from itertools import accumulate
from pathlib import Path


def files_behind(module: str) -> set[Path]:
    """Return a module's file, and those of its project that it imports, directly or not."""
    root = _root_of(module)
    files: set[Path] = set()
    waiting = [module]
    while waiting:
        stem = root.joinpath(*waiting.pop().split("."))
        for path in {stem.with_suffix(".py"), stem / "__init__.py"} - files:
            if path.is_file():
                files.add(path)
                package = ".".join(path.parent.relative_to(root).parts)
                imported = _imported_names(path.read_bytes(), package)
                waiting += [name for name in imported if _project(name) == _project(module)]
    return files


def digest_behind(module: str) -> str:
    """Return a digest that changes with a module, or with anything that it takes from another."""
    return _digest(files_behind(module), _root_of(module))


def _project(module: str) -> str:
    return module.partition(".")[0]


def _root_of(module: str) -> Path:
    """Return the folder from which a module's project was imported."""
    return Path(sys.modules[_project(module)].__path__[0]).parent


@cache
def _imported_names(source: bytes, package: str) -> list[str]:
    """Return the full name of all that is imported, whether or not it is a module."""
    names: list[str] = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            for alias in node.names:  # `import a.b` also brings in the names of `a`.
                names += accumulate(alias.name.split("."), "{}.{}".format)
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            names += [origin, *(f"{origin}.{alias.name}" for alias in node.names)]
    return names


def _digest(files: Iterable[Path], root: Path) -> str:
    """Return a short digest of the files' names under `root`, and of their contents."""
    digest = hashlib.sha256()
    for name in sorted(path.relative_to(root).as_posix() for path in files):
        digest.update(name.encode() + hashlib.sha256((root / name).read_bytes()).digest())
    return digest.hexdigest()[:12]


def _digest_of(folder: Path) -> str:
    return _digest(folder.rglob("*.py"), folder)


SOURCE_DIGEST = _digest_of(Path(__file__).parent)  # This one follows the whole engine.
