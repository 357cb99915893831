"""Add the lists in other lengths and languages. This runs once, so a deleted one stays deleted.

Their rows hold no words: those stay in solver/data/languages/ until an admin edits them. As in
0002, none of the app's code is imported.
"""

from itertools import chain, count
from typing import Any

from django.db import migrations

# Each has its slug, name, language, word length, number of words, and the name of its matrix.
LISTS = [
    ("en4", "English, 4 letters", "en", 4, 3188, "a4d510bda8bb72dc092f7c97"),
    ("en6", "English, 6 letters", "en", 6, 10858, "0168c60e2ffe33f8f9bdd7df"),
    ("en7", "English, 7 letters", "en", 7, 15552, "3bb97b3236d8c47ec6561f1d"),
    ("en8", "English, 8 letters", "en", 8, 17645, "62d70b2d52cd5033ac9f0630"),
    ("es", "Español", "es", 5, 10836, "abceaa5f45d6663e3bdec20c"),
    ("fr", "Français", "fr", 5, 5891, "9269b71428e8383ef8549252"),
    ("de", "Deutsch", "de", 5, 3913, "e2a73a68a5d375e64e2487d9"),
    ("pt", "Português", "pt", 5, 18214, "1710dee663a9a3a3db778dbc"),
]
SPELLINGS = {
    "es": {"fold_accents": True, "keep_letters": "ñ"},
    "fr": {"fold_accents": True, "keep_letters": "", "spell_out": "œæ"},
    "de": {"fold_accents": True, "keep_letters": "", "spell_out": "äöüß"},
    "pt": {"fold_accents": True, "keep_letters": ""},
}
ENGLISH = {"nyt": "New York Times", "original": "Original Wordle", "dictionary": "Dictionary"}
DOTLESS_SHARE = 0.1


def rows(apps: Any, schema_editor: Any, model: str) -> Any:
    return apps.get_model("solver", model).objects.using(schema_editor.connection.alias)


def first_free(wanted: str, numbered: str, taken: Any) -> str:
    used = {text.lower() for text in taken}
    choices = chain([wanted], (numbered.format(wanted, number) for number in count(2)))
    return next(choice for choice in choices if choice.lower() not in used)


def add_lists(apps: Any, schema_editor: Any) -> None:
    word_lists = rows(apps, schema_editor, "WordList")
    for slug, name in ENGLISH.items():  # One that has been renamed may hold anything.
        word_lists.filter(slug=slug, name=name).update(language="en")
    for slug, name, language, length, answer_count, matrix in LISTS:
        word_lists.create(
            slug=first_free(slug, "{}-{}", word_lists.values_list("slug", flat=True)),
            name=first_free(name, "{} ({})", word_lists.values_list("name", flat=True)),
            shipped_as=slug,
            language=language,
            length=length,
            answer_count=answer_count,
            guess_count=0,
            matrix=matrix,
            weighing="softened",
            **SPELLINGS.get(slug, {}),
        )


def remove_lists(apps: Any, schema_editor: Any) -> None:
    """An earlier release could not read a list whose words are still in its file."""
    rows(apps, schema_editor, "WordList").filter(answers="").exclude(shipped_as="").delete()


def mark_dotless_i(apps: Any, schema_editor: Any) -> None:
    """Let players type capitals on the lists that already have dotless ı. No word changes."""
    for model in ("WordList", "Version"):
        stored = rows(apps, schema_editor, model)
        for key, words in stored.filter(answers__contains="ı").values_list("id", "answers"):
            if words.count("ı") > DOTLESS_SHARE * (words.count("ı") + words.count("i")):
                stored.filter(id=key).update(dotless_i=True)


class Migration(migrations.Migration):
    dependencies = [("solver", "0003_languages_and_spelling")]
    operations = [
        migrations.RunPython(add_lists, remove_lists),
        migrations.RunPython(mark_dotless_i, migrations.RunPython.noop),
    ]
