"""How far a ranking has got, and the files that keep each day's."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import date
from typing import Any, Self

from filelock import FileLock, Timeout

from ..lexicon import Lexicon
from ..search.opening_file import OpeningFile
from ..search.planner import Plan

# A series keeps the rankings that were worked on last. It also keeps those of its latest days, so
# that a visitor who goes through old puzzles cannot push out today's, or its stand-in.
LAST_WORKED_ON = 8
LATEST_DAYS = 2


@dataclass(frozen=True)
class Ranked:
    shortlist: tuple[str, ...] = ()  # The most promising is first.
    tried: tuple[float, ...] = ()  # These are quick figures for the start of the shortlist.
    openers: tuple[Plan, ...] = ()  # These have been searched in full. The best is first.
    to_search: int = 1  # There will be this many in the end.
    # A shortlist of sets takes many steps to draw up. Each climbs from one more word.
    seeds: tuple[str, ...] = ()  # These are still to be climbed from.
    promise: tuple[float, ...] = ()  # Each set of the shortlist has one.

    @classmethod
    def from_json(cls, openers: list[dict[str, Any]], to_search: int, **lists: list[Any]) -> Self:
        plans = tuple(Plan(**plan) for plan in openers)
        tuples = {name: tuple(values) for name, values in lists.items()}
        return cls(openers=plans, to_search=int(to_search), **tuples)

    @property
    def searched(self) -> int:
        return len(self.openers)

    @property
    def finished(self) -> bool:
        return self.searched == self.to_search


class RankingFile(OpeningFile[Ranked]):
    """The rankings of a `series` differ only in their chances, which change from day to day."""

    def __init__(self, lexicon: Lexicon, series: str, day: date | None, name: str) -> None:
        super().__init__(lexicon, f"{series}.{day or date.min}.{name}", Ranked.from_json)
        self._lexicon, self._series, self._day = lexicon, series, day
        self._pattern = f"{lexicon.file.digest}.{series}.*.json"
        self._lock_path = lexicon.file.path.with_suffix(f".{series}.lock")

    @contextmanager
    def claimed(self) -> Iterator[bool]:
        """Take the series for one step, or give False at once if another process has it."""
        with ExitStack() as held:
            is_free = True
            try:
                held.enter_context(FileLock(self._lock_path, timeout=0))
            except OSError as error:  # With no room for the lock, each process works for itself.
                is_free = not isinstance(error, Timeout)
            yield is_free

    def earlier(self) -> tuple[date, Ranked] | None:
        """Return the latest finished ranking of the series, up to this one's day."""
        for path in sorted(self.path.parent.glob(self._pattern), reverse=True):
            *_, text, name, _ = path.name.split(".")
            if self._day and (day := date.fromisoformat(text)) <= self._day:
                ranked = RankingFile(self._lexicon, self._series, day, name).stored()
                if ranked and ranked.finished:
                    return day, ranked
        return None

    def remove_oldest(self) -> None:
        with suppress(OSError):  # Another process may be doing the same.
            older = sorted(self.path.parent.glob(self._pattern))[:-LATEST_DAYS]
            for path in sorted(older, key=lambda path: path.stat().st_mtime)[:-LAST_WORKED_ON]:
                path.unlink()
