"""From files to a list's new content, and what that would change. Nothing here writes."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from solver.engine.content import ListContent, Weighing
from solver.models import Words
from solver.reading import Header, read_counts, read_words

from .columns import check_limits
from .report import Report, Source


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

    extra = report.read_part(guesses, read_words, **options) if guesses else None
    given = {**(extra.counts if extra else {}), **first.counts}
    if counts:
        given = {**given, **report.read_part(counts, read_counts, **options).counts}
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
    recounted = [word for word in new.words if before.counts.get(word) != new.counts.get(word)]
    report.change("Word counts changed", recounted)
    if new.weighing is Weighing.EQUAL and new.counts.keys() & set(recounted):
        advice = "Weigh the answers by word count to use them."
        report.warnings.append(("The counts will not change any answer's chance", advice))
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
