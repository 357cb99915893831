"""Bring the Spanish, French, German and Portuguese lists to their second files.

A row with no words needs only its size and the name of its matrix. An edited one gains what is new
wherever the admin had left it as released. As in 0002, none of the app's code is imported.
"""

import hashlib
import unicodedata
import uuid
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.db import migrations

LANGUAGES = Path(__file__).parents[1] / "data" / "languages"
RULES = ("length", "fold_accents", "keep_letters", "spell_out", "dotless_i")
RELEASED_RULES = {
    "es": (5, True, "ñ", "", False),
    "fr": (5, True, "", "œæ", False),
    "de": (5, True, "", "äöüß", False),
    "pt": (5, True, "", "", False),
}
WORD_COLUMNS = [*RULES, "answer_count", "guess_count", "matrix", "weighing"]
WORD_COLUMNS += ["blocked", "answers", "guesses", "counts", "spellings"]
# With less than this share of the released words, or of their counts, those are the admin's own.
STILL_OURS = 0.9
BY = "The upgrade: more words, and new counts."

Counts = dict[str, str]  # A word with no count has "".


def rows(apps: Any, schema_editor: Any, model: str) -> Any:
    return apps.get_model("solver", model).objects.using(schema_editor.connection.alias)


def parsed(text: str) -> Counts:
    entries = (line.partition(" ") for line in text.splitlines())
    return {word: count for word, _, count in entries}


def read(name: str) -> Counts:
    return parsed((LANGUAGES / f"{name}.txt").read_text(encoding="utf-8"))


def lines(words: Iterable[str]) -> str:
    return "".join(f"{word}\n" for word in sorted(words))


def size_and_matrix(answers: Iterable[str], guesses: Iterable[str] = ()) -> dict[str, Any]:
    first = sorted(answers)
    text = f"1 {len(first)} {' '.join(first + sorted(guesses))}"
    return {"answer_count": len(first), "matrix": hashlib.sha256(text.encode()).hexdigest()[:24]}


def has_released_rules(words: Any, slug: str) -> bool:
    return tuple(getattr(words, rule) for rule in RULES) == RELEASED_RULES[slug]


def merged(row: Any, old: Counts, new: Counts) -> dict[str, Any]:
    """Return the columns of an edited list, with what is new, unless it is now another list."""
    answers, guesses, counts = set(row.answers.split()), row.guesses.split(), parsed(row.counts)
    if len(answers & old.keys()) < STILL_OURS * len(old):
        return {}
    # A word that only an earlier version has was added by the admin, and removed again.
    # But one who has gone back to the released words has taken back all of their choices.
    is_as_released = answers == old.keys() and not guesses
    versions = [] if is_as_released else row.versions.values_list("answers", "guesses")
    decided = {word for texts in (*versions, [row.guesses]) for word in " ".join(texts).split()}
    answers |= new.keys() - old.keys() - decided
    untouched = {word for word in new if counts.get(word, "") == old.get(word, "")}
    counted = {word for word, count in old.items() if count}
    if len(counted & untouched) >= STILL_OURS * len(counted):
        counts |= {word: new[word] for word in untouched & {*answers, *guesses, *counts}}
    return size_and_matrix(answers, guesses) | {
        "answers": lines(answers),
        "counts": lines(f"{word} {count}" for word, count in counts.items() if count),
    }


def revise(apps: Any, schema_editor: Any) -> None:
    for slug in RELEASED_RULES:
        old, new = read(slug), read(f"{slug}-2")
        for row in rows(apps, schema_editor, "WordList").filter(shipped_as=slug):
            changes = {} if row.answers else size_and_matrix(new)
            if row.answers and has_released_rules(row, slug) and (changes := merged(row, old, new)):
                before = {column: getattr(row, column) for column in WORD_COLUMNS}
                row.versions.create(replaced_by=BY, **before)
                changes["revision"] = row.revision + 1
            update(row, changes)


def update(row: Any, changes: dict[str, Any]) -> None:
    for column, value in (changes | {"stamp": uuid.uuid4().hex}).items():
        setattr(row, column, value)
    row.save()


def unrevise(apps: Any, schema_editor: Any) -> None:
    """An earlier release reads the first files."""
    for slug in RELEASED_RULES:
        for row in rows(apps, schema_editor, "WordList").filter(shipped_as=slug, answers=""):
            update(row, size_and_matrix(read(slug)))


def add_spellings(apps: Any, schema_editor: Any) -> None:
    """An edited Portuguese list gets its accents, and so does each version that can be restored."""
    spellings = {
        unicodedata.normalize("NFD", spelt).encode("ascii", "ignore").decode(): spelt
        for spelt in read("pt-spellings")
    }
    for row in rows(apps, schema_editor, "WordList").filter(shipped_as="pt"):
        for words in (row, *row.versions.all()):
            if words.answers and has_released_rules(words, "pt"):
                held = {*words.answers.split(), *words.guesses.split(), *parsed(words.counts)}
                words.spellings = lines(spellings[word] for word in held & spellings.keys())
                words.save()


class Migration(migrations.Migration):
    dependencies = [("solver", "0014_spellings")]
    operations = [
        migrations.RunPython(revise, unrevise),
        migrations.RunPython(add_spellings, migrations.RunPython.noop),
    ]
