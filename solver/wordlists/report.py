"""A file or a box of words, and the report on what reading it found and would change."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from solver.engine.types import InputError
from solver.reading import EmptyFileError, Header, Reading

SHOWN = 100  # words named in each part of a report


class Input(NamedTuple):
    name: str  # a file's, or a field's
    data: bytes | str
    stored: bool = False  # our own text, which has no header


@dataclass
class Report:
    """What the reader made of each source, and what would change, for a preview."""

    readings: list[tuple[str, Reading]] = field(default_factory=list)
    changes: list[tuple[str, str]] = field(default_factory=list)  # a heading, and examples
    warnings: list[tuple[str, str]] = field(default_factory=list)

    def read(self, source: Input, reader: Callable[..., Reading], **options: Any) -> Reading:
        if source.stored:
            options["header"] = Header.NO
        try:
            reading = reader(source.data, **options)
        except InputError as error:
            raise type(error)(f"{source.name}: {error}") from error
        self.readings.append((source.name, reading))
        return reading

    def read_part(self, source: Input, reader: Callable[..., Reading], **options: Any) -> Reading:
        """Read a part that a list may lack, so that an empty file means none."""
        try:
            return self.read(source, reader, **options)
        except EmptyFileError:
            reading = Reading(options["length"], {}, {}, {}, (), 0, ("It is empty.",))
            self.readings.append((source.name, reading))
            return reading

    def change(self, heading: str, items: Iterable[str]) -> None:
        self.changes.extend(_section(heading, items))

    def new_list(self, name: str, published: bool) -> None:
        state = "Players will see it at once." if published else "It will be hidden."
        self.changes.insert(0, (f"New list: {name}", state))

    def summary(self) -> str:
        return ". ".join(heading for heading, _ in self.changes) + "."

    def warn(self, heading: str, items: Iterable[str]) -> None:
        self.warnings.extend(_section(heading, items))

    def notes(self) -> Iterator[str]:
        for name, reading in self.readings:
            yield from (f"{name}: {note}" for note in reading.notes)
            if reading.skipped_total:
                yield f"{name}: skipped {reading.skipped_total:,}"
                yield from (f"  line {s.line}: {s.text} ({s.reason})" for s in reading.skipped[:20])
        yield from (f"{heading}\n  {examples}" for heading, examples in self.warnings)

    def lines(self) -> list[str]:
        changes = [f"{heading}\n  {examples}" for heading, examples in self.changes]
        return [*self.notes(), *(changes or ["No change."])]


def _section(heading: str, items: Iterable[str]) -> Iterator[tuple[str, str]]:
    """A heading with a count, and the first items as examples. No items make no section."""
    if ordered := sorted(items):
        more = f" and {len(ordered) - SHOWN:,} more" if len(ordered) > SHOWN else ""
        yield f"{heading}: {len(ordered):,}", ", ".join(ordered[:SHOWN]) + more
