"""What can be told from the source alone, even of a branch that no test takes."""

import ast
from collections import defaultdict
from functools import cache

from django.template import engines

from scripts.update_translations import KEYWORDS

from ..servers import ROOT
from . import unmarked

TEMPLATES = sorted(ROOT.glob("templates/**/*.html"))
MODULES = sorted([*ROOT.glob("solver/**/*.py"), *ROOT.glob("wordlesite/**/*.py")])


@cache
def parsed(path):
    return engines["jinja2"].env.parse(path.read_text(encoding="utf-8"))


def calls():
    """Yield each message's function, its texts and the names of its values, if they are spelt."""
    for path in MODULES:
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in KEYWORDS:
                texts = [getattr(argument, "value", None) for argument in call.args]
                yield path, call.func.id, texts, {keyword.arg for keyword in call.keywords}
    for path in TEMPLATES:
        for call in unmarked.messages_in(parsed(path)):
            texts = [getattr(argument, "value", None) for argument in call.args]
            names = {keyword.key for keyword in call.kwargs}
            yield path, call.node.name, texts, names | ({None} if call.dyn_kwargs else set())


def test_every_message_is_written_out_and_given_its_values():
    faults = []
    for path, function, texts, names in calls():
        is_plural = function.startswith("n")
        forms = texts[-3:-1] if is_plural else texts[-1:]
        if not all(isinstance(form, str) for form in forms):
            faults.append(f"{path.name}: {function} needs a literal")
            continue
        wanted = defaultdict(str)
        for form in forms:
            form % wanted  # This raises if a per cent sign is not doubled.
        if None not in names and set(wanted) - names - ({"count"} if is_plural else set()):
            faults.append(f"{path.name}: {forms[0]}")
    assert faults == []


def test_no_template_has_words_of_its_own():
    words = {text for path in TEMPLATES for text in unmarked.words_in(parsed(path))}
    a_class = "/ words"  # A macro writes this into an attribute, which is not seen from within.
    assert words - {a_class} == {"Wordlesite", "· Wordlesite", "Wordle"}
