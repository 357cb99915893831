"""Bring each language's file up to date with the messages in the source: `make translations`.

Name a locale, such as `it` or `es_AR`, to start its file.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po
from django.conf.locale import LANG_INFO
from django.utils.translation import to_locale

from solver.language import catalogues
from solver.language.checking import is_translated

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ["templates/**/*.html", "solver/**/*.py", "wordlesite/**/*.py"]
# These say which of a function's arguments are its context and its message's forms.
KEYWORDS: dict[str, Any] = {
    "_": (1,),
    "gettext": (1,),
    "gettext_lazy": (1,),
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "pgettext_lazy": ((1, "c"), 2),
    "npgettext": ((1, "c"), 2, 3),
}
NOTE = "Translators:"
JINJA_OPTIONS = {"newstyle_gettext": "true", "trimmed": "true", "silent": "false"}


def calls_in_python(file: Any, keywords: Any, tags: Any, options: Any) -> Iterator[Any]:
    """Babel's own reader mistakes a message that has another among its values."""
    source = file.read().decode()
    lines = source.splitlines()
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in keywords:
            texts = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
            _, is_noted, note = lines[call.lineno - 2].partition(f"# {NOTE}")
            yield call.lineno, call.func.id, tuple(texts), [note.strip()] if is_noted else []


def in_the_source() -> Catalog:
    """Messages name their files but not their lines, which any edit would change."""
    found = Catalog(project="wordlesite", fuzzy=False)
    for path in (path for pattern in SOURCES for path in sorted(ROOT.glob(pattern))):
        method: Any = calls_in_python if path.suffix == ".py" else "jinja2.ext:babel_extract"
        place = [(path.relative_to(ROOT).as_posix(), 0)]
        with path.open("rb") as file:
            for _, message, notes, context in extract(
                method, file, KEYWORDS, [NOTE], JINJA_OPTIONS, strip_comment_tags=True
            ):
                found.add(message, None, place, auto_comments=notes, context=context)
    return found


def update(file: Path, source: Catalog) -> None:
    """A message that has changed keeps its old translation, marked as fuzzy."""
    catalogue = catalogues.read(file) if file.exists() else Catalog(file.stem, fuzzy=False)
    catalogue.update(source, update_creation_date=False)
    with file.open("wb") as lines:
        write_po(lines, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    left = sum(not is_translated(message) for message in catalogue if message.id)
    print(f"{file.name}: {left} of {len(catalogue)} messages are left to translate")


if __name__ == "__main__":
    if unknown := [
        each for each in sys.argv[1:] if each.lower().replace("_", "-") not in LANG_INFO
    ]:
        sys.exit(f"Django has no language {unknown[0]}. It has: {', '.join(LANG_INFO)}.")
    source = in_the_source()
    started = {
        catalogues.FOLDER / f"{to_locale(each.replace('_', '-'))}.po" for each in sys.argv[1:]
    }
    for file in sorted(started | set(catalogues.FOLDER.glob("*.po"))):
        update(file, source)
