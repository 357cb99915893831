"""An opening takes seconds to search, so it is kept in a file beside the list's matrix."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, Generic, TypeVar

from filelock import FileLock

from ..lexicon import Lexicon

P = TypeVar("P")

_unwritten: dict[Path, bytes] = {}  # These found no room on the disk.


class OpeningFile(Generic[P]):
    """The file for one opening's plan. `kind` makes the plan's dataclass from its fields."""

    def __init__(self, lexicon: Lexicon, name: str, kind: Callable[..., P]) -> None:
        self.path: Path = lexicon.file.path.with_suffix(f".{name}.json")
        self._kind = kind

    def stored(self) -> P | None:
        """Return the plan that was kept, or None if there is none or its file is damaged."""
        with suppress(OSError, ValueError, TypeError):
            return self._kind(**json.loads(_unwritten.get(self.path) or self.path.read_bytes()))
        return None

    def fill(self, search: Callable[[], P | None]) -> None:
        """If no plan is stored, one process searches for it while the others wait."""
        with self.locked():
            if self.stored() is None and (plan := search()):
                self.store(plan)

    @contextmanager
    def locked(self) -> Iterator[None]:
        with ExitStack() as held:
            with suppress(OSError):  # With no room for the lock, each process searches for itself.
                held.enter_context(FileLock(self.path.with_suffix(".lock")))
            yield

    def store(self, plan: Any) -> None:
        """Replace the file in one step, since other processes may be reading it."""
        contents = json.dumps(asdict(plan)).encode()
        partial = self.path.with_suffix(".partial")
        try:
            partial.write_bytes(contents)
            partial.replace(self.path)
            _unwritten.pop(self.path, None)
        except OSError:
            _unwritten[self.path] = contents
