"""An opening takes seconds to search, so it is kept in a file beside the list's matrix."""

import json
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Generic, TypeVar

from filelock import FileLock

from ..lexicon import Lexicon

P = TypeVar("P")

_unwritten: dict[Path, bytes] = {}  # These found no room on the disk.


class OpeningFile(Generic[P]):
    """The file for one opening's plan. `kind` is the plan's dataclass."""

    def __init__(self, lexicon: Lexicon, name: str, kind: type[P]) -> None:
        self.path: Path = lexicon.file.path.with_suffix(f".{name}.json")
        self._kind = kind

    def stored(self) -> P | None:
        """Return the plan that was kept, or None if there is none or its file is damaged."""
        with suppress(OSError, ValueError, TypeError):
            return self._kind(**json.loads(_unwritten.get(self.path) or self.path.read_bytes()))
        return None

    def fill(self, search: Callable[[], P | None]) -> None:
        """If no plan is stored, one process searches for it while the others wait."""
        with ExitStack() as held:
            with suppress(OSError):  # With no room for the lock, each process searches for itself.
                held.enter_context(FileLock(self.path.with_suffix(".lock")))
            if self.stored() is None and (plan := search()):
                self._store(json.dumps(vars(plan)).encode())

    def _store(self, contents: bytes) -> None:
        try:
            self.path.write_bytes(contents)
        except OSError:
            _unwritten[self.path] = contents
