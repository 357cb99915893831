"""Load the shipped lists. A migration runs once, so an admin's later edits are never undone.

A released migration must always do the same thing, so this one imports none of the app's code.
"""

import hashlib
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Any

from django.db import migrations

DATA = Path(__file__).parent.parent / "data"
SNAPSHOT = date(2025, 9, 29)


def read(name: str) -> list[str]:
    return (DATA / f"{name}.txt").read_text(encoding="utf-8").splitlines()


def lines(items: Iterable[str]) -> str:
    return "".join(f"{item}\n" for item in items)


def word_columns(answers: list[str], guesses: list[str]) -> dict[str, Any]:
    extra = sorted(set(guesses) - set(answers))
    words = answers + extra
    matrix_name = f"1 {len(answers)} {' '.join(words)}"
    listed = set(words)
    return {
        "length": 5,
        "answer_count": len(answers),
        "guess_count": len(extra),
        "matrix": hashlib.sha256(matrix_name.encode()).hexdigest()[:24],
        "answers": lines(answers),
        "guesses": lines(extra),
        "counts": lines(
            f"{word} {count}" for word, count in map(str.split, read("counts")) if word in listed
        ),
    }


def load_lists(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    word_lists = apps.get_model("solver", "WordList").objects.using(database)
    past_answer = apps.get_model("solver", "PastAnswer")
    nyt = word_lists.create(
        slug="nyt",
        name="New York Times",
        is_default=True,
        weighing="nyt",
        **word_columns(read("accepted"), []),
    )
    past_answer.objects.using(database).bulk_create(
        past_answer(word_list=nyt, word=word, day=SNAPSHOT, dated=False)
        for word in read("past-answers")
    )
    word_lists.create(
        slug="original",
        name="Original Wordle",
        **word_columns(read("original-answers"), read("original-guesses")),
    )
    word_lists.create(slug="dictionary", name="Dictionary", **word_columns(read("dictionary"), []))


class Migration(migrations.Migration):
    dependencies = [("solver", "0001_initial")]
    operations = [migrations.RunPython(load_lists, migrations.RunPython.noop)]
