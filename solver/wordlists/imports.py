"""From files to a list's new content, and what that would change. Nothing here writes."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from solver.engine.content import ListContent, Weighing
from solver.engine.spelling import Spelling
from solver.models import Words
from solver.reading import Header, read_counts, read_words

from . import spellings
from .columns import check_limits
from .report import Input, Report


def read_content(
    base: ListContent,
    report: Report,
    answers: Input,
    guesses: Input | None = None,
    counts: Input | None = None,
    *,
    length: int | None = None,
    header: Header = Header.AUTO,
    dotless_i: bool | None = None,
) -> ListContent:
    """`base` gives the spelling and the weighing, and whatever no source replaces.

    Unless `dotless_i` settles it, answers that have that letter bring it into the spelling.
    """
    spelling = base.spelling if dotless_i is None else replace(base.spelling, dotless_i=dotless_i)
    options: dict[str, Any] = {"length": length, "spelling": spelling, "header": header}
    first = report.read(answers, read_words, detect_dotless_i=dotless_i is None, **options)
    spelling = first.spelling
    options |= {"length": first.length, "spelling": spelling}

    def respelled(word: str) -> str:
        """A word gets its accents back if they are no longer folded."""
        return spelling.clean(word if word in first.words else base.spellings.get(word, word))

    def still_fit(words: Iterable[str]) -> frozenset[str]:
        return frozenset(w for w in map(respelled, words) if len(w) == first.length)

    extra = report.read_part(guesses, read_words, **options) if guesses else None
    given = {**(extra.counts if extra else {}), **first.counts}
    counted = report.read_part(counts, read_counts, **options) if counts else None
    given = given | counted.counts if counted else _added_up(base.counts, respelled) | given
    spelt = spellings.commonest([first, *filter(None, [extra])], spelling, counted)
    earlier = spelling.by_word(map(spelling.as_spelt, base.spellings.values()))
    read = {*first.words, *(extra.words if extra else ())}
    content = replace(
        base,
        answers=frozenset(first.words),
        guesses=frozenset(extra.words) if extra else still_fit(base.guesses),
        counts=given,
        spelling=spelling,
        blocked=still_fit(base.blocked),
        spellings=spellings.replacing(earlier, spelt, read),
    )
    check_limits(content)
    return content


def _added_up(counts: Mapping[str, float], respelled: Callable[[str], str]) -> dict[str, float]:
    """Add up the counts of words that a new spelling makes one."""
    added: defaultdict[str, float] = defaultdict(float)
    for word, count in counts.items():
        added[respelled(word)] += count
    return dict(added)


def edit_content(
    base: ListContent,
    report: Report,
    answers: Input | None,
    guesses: Input | None,
    remove: Input | None,
) -> ListContent:
    """Add or remove a few words. An answer that is named as an extra guess becomes one."""
    counts, readings = dict(base.counts), []

    def words(source: Input | None) -> frozenset[str]:
        if not source:
            return frozenset()
        options = {"length": base.length, "spelling": base.spelling, "header": Header.NO}
        reading = report.read(source, read_words, **options)
        counts.update(reading.counts)
        readings.append(reading)
        return frozenset(reading.words)

    new_answers, new_guesses, removed = words(answers), words(guesses), words(remove)
    report.warn("Not on the list, so not removed", removed - base.answers - base.guesses)
    content = replace(
        base,
        answers=((base.answers - new_guesses) | new_answers) - removed,
        guesses=(base.guesses | new_guesses) - removed,
        counts=counts,
        spellings={**base.spellings, **spellings.commonest(readings, base.spelling)},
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
    kept = (before.answers | before.guesses) & (new.answers | new.guesses)
    respelt = [word for word in kept if before.spellings.get(word) != new.spellings.get(word)]
    report.change("Spellings changed", (new.spellings.get(word, word) for word in respelt))
    if new.weighing is Weighing.EQUAL and new.counts.keys() & set(recounted):
        advice = "Weigh the answers by word count to use them."
        report.warnings.append(("The counts will not change any answer's chance", advice))
    if old and old.length != new.length:
        report.changes.append(
            (f"Word length: {old.length} to {new.length}", "Games on it start again.")
        )
    if before.weighing != new.weighing:
        report.changes.append(("Answers are weighed", Words.WEIGHINGS[new.weighing]))
    report.changes.extend(_spelling_changes(before.spelling, new.spelling))
    if new.weighing.by_count:
        report.warn("Answers with no count, so least likely", new.answers - new.counts.keys())


def _spelling_changes(old: Spelling, new: Spelling) -> Iterator[tuple[str, str]]:
    if (old.fold_accents, old.keep) != (new.fold_accents, new.keep):
        yield "Accents", f"Folded, except in: {new.keep or 'none'}" if new.fold_accents else "Kept"
    if old.spell_out != new.spell_out:
        yield "Written as two letters", new.spell_out or "None"
    if old.dotless_i != new.dotless_i:
        yield "Capital I", "Is dotless ı" if new.dotless_i else "Is i"
