"""How far a proof has got, in a file, so that one that was stopped can carry on."""

import gzip
import json
import os
import zlib
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from ..search.planner import Plan


@dataclass(frozen=True)
class Opener:
    cost: int  # This is the search's own whole number, in which openers tie exactly.
    plan: Plan


@dataclass
class Checkpoint:
    leaders: list[Opener]  # The best is first. Every other word that is not waiting is worse.
    waiting: dict[int, None]  # These are the words still to be tried, in order, as a set.
    ceiling: int  # No word of this cost or more can join the leaders.


def load(path: Path) -> Checkpoint | None:
    """Return None if there is no file, or it is damaged. gzip's checksum tells of any change."""
    with suppress(OSError, EOFError, zlib.error, ValueError):
        leaders, waiting, ceiling = json.loads(gzip.decompress(path.read_bytes()))
        openers = [Opener(each["cost"], Plan(**each["plan"])) for each in leaders]
        return Checkpoint(openers, dict.fromkeys(waiting), ceiling)
    return None


def save(checkpoint: Checkpoint, path: Path) -> None:
    """Replace the file in one step. On a full disk, the proof goes on without it."""
    leaders = [asdict(each) for each in checkpoint.leaders]
    contents = json.dumps([leaders, [*checkpoint.waiting], checkpoint.ceiling])
    partial = path.with_suffix(f".{os.getpid()}.partial")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(gzip.compress(contents.encode(), compresslevel=1))
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
