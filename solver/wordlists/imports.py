"""From files to a list's new content, and what that would change. Nothing here writes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from solver.engine.content import ListContent, Weighing
from solver.engine.types import InputError
from solver.models import Words
from solver.reading import Header, Reading, read_counts, read_words

from .columns import check_limits

SHOWN = 100  # words named in each part of a report


class Source(NamedTuple):
    name: str  # a file's, or a field's
    data: bytes | str
    stored: bool = False  # our own text, which has no header


@dataclass
class Report:
    """What the reader made of each source, and what would change, for a preview."""

    readings: list[tuple[str, Reading]] = field(default_factory=list)
    changes: list[tuple[str, str]] = field(default_factory=list)  # a heading, and examples
    warnings: list[tuple[str, str]] = field(default_factory=list)

    def read(self, source: Source, reader: Callable[..., Reading], **options: Any) -> Reading:
        if source.stored:
            options["header"] = Header.NO
        try:
            reading = reader(source.data, **options)
        except InputError as error:
            raise InputError(f"{source.name}: {error}") from error
        self.readings.append((source.name, reading))
        return reading

    def change(self, heading: str, items: Iterable[str]) -> None:
        self.changes.extend(_part(heading, items))

    def warn(self, heading: str, items: Iterable[str]) -> None:
        self.warnings.extend(_part(heading, items))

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


def _part(heading: str, items: Iterable[str]) -> Iterator[tuple[str, str]]:
    if ordered := sorted(items):
        more = f" and {len(ordered) - SHOWN:,} more" if len(ordered) > SHOWN else ""
        yield f"{heading}: {len(ordered):,}", ", ".join(ordered[:SHOWN]) + more


def read_content(
    base: ListContent,
    report: Report,
    answers: Source,
    guesses: Source | None = None,
    counts: Source | None = None,
    *,
    length: int | None = None,
    header: Header = Header.AUTO,
) -> ListContent:
    """`base` gives the spelling and the weighing, and whatever no source replaces."""
    options: dict[str, Any] = {"spelling": base.spelling, "header": header}
    first = report.read(answers, read_words, length=length, **options)
    options["length"] = first.length

    def still_fit(words: Iterable[str]) -> frozenset[str]:
        return frozenset(w for w in map(base.spelling.clean, words) if len(w) == first.length)

    extra = report.read(guesses, read_words, **options) if guesses else None
    given = {**(extra.counts if extra else {}), **first.counts}
    if counts:
        given = {**given, **report.read(counts, read_counts, **options).counts}
    else:
        given = {base.spelling.clean(word): count for word, count in base.counts.items()} | given
    content = replace(
        base,
        answers=frozenset(first.words),
        guesses=frozenset(extra.words) if extra else still_fit(base.guesses),
        counts=given,
        blocked=still_fit(base.blocked),
    )
    check_limits(content)
    return content


def edit_content(
    base: ListContent,
    report: Report,
    answers: Source | None,
    guesses: Source | None,
    remove: Source | None,
) -> ListContent:
    """Add or remove a few words. An answer that is named as an extra guess becomes one."""
    counts = dict(base.counts)

    def words(source: Source | None) -> frozenset[str]:
        if not source:
            return frozenset()
        options = {"length": base.length, "spelling": base.spelling, "header": Header.NO}
        reading = report.read(source, read_words, **options)
        counts.update(reading.counts)
        return frozenset(reading.words)

    new_answers, new_guesses, removed = words(answers), words(guesses), words(remove)
    report.warn("Not on the list, so not removed", removed - base.answers - base.guesses)
    content = replace(
        base,
        answers=((base.answers - new_guesses) | new_answers) - removed,
        guesses=(base.guesses | new_guesses) - removed,
        counts=counts,
    )
    check_limits(content)
    return content


def compare(old: ListContent | None, new: ListContent, report: Report) -> None:
    before = old or ListContent(frozenset(), weighing=new.weighing, spelling=new.spelling)
    for name, was, now in [
        ("Answers", before.answers, new.answers),
        ("Extra guesses", before.guesses - before.answers, new.guesses - new.answers),
        ("Words never to suggest", before.blocked, new.blocked),
    ]:
        report.change(f"{name} added", now - was)
        report.change(f"{name} removed", was - now)
    report.change(
        "Word counts changed", (w for w in new.words if before.counts.get(w) != new.counts.get(w))
    )
    if old and old.length != new.length:
        report.changes.append(
            (f"Word length: {old.length} to {new.length}", "Games on it start again.")
        )
    if before.weighing != new.weighing:
        report.changes.append(("Answers are weighed", Words.WEIGHINGS[new.weighing]))
    if before.spelling != new.spelling:
        folded = f"Folded, except in: {new.spelling.keep or 'none'}"
        report.changes.append(("Accents", folded if new.spelling.fold_accents else "Kept"))
    if new.weighing is Weighing.COUNTS:
        report.warn("Answers with no count, so least likely", new.answers - new.counts.keys())
