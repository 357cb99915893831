"""Finding English in the source that gettext will never see, even on a branch that no page took."""

import ast
import re

from bs4 import BeautifulSoup
from django.template import engines
from jinja2 import nodes

from scripts.update_translations import KEYWORDS

SPOKEN = ["aria-label", "aria-description", "alt", "title", "placeholder", "label"]
PROSE = re.compile(r"\b[A-Za-z’']+,? [a-z]{2,}|^[A-Z][a-z]{2,}\b|^ [a-z]{2,}|\b[a-z]{2,}[.:]? $")
# What these are given is for a log or a programmer.
FOR_NO_PLAYER = re.compile(r"logger\.|re\.|.*(Field|Key|Constraint|Index|execute|_error)$")


def in_template(path):
    """Return the words between its tags, in what is read aloud, and in its expressions."""
    tree = engines["jinja2"].env.parse(path.read_text(encoding="utf-8"))
    parts = tree.find_all((nodes.TemplateData, nodes.Call))
    html = "".join(part.data if isinstance(part, nodes.TemplateData) else " " for part in parts)
    page = BeautifulSoup(html, "html.parser")
    texts = [*page.strings, *(tag.get(name, "") for tag in page.find_all() for name in SPOKEN)]
    words = [" ".join(text.split()) for text in texts if re.search("[A-Za-z]{2}", text)]
    calls = [c for c in tree.find_all(nodes.Call) if getattr(c.node, "name", "") in KEYWORDS]
    marked = {id(argument) for call in calls for argument in call.args}
    constants = [each.value for each in tree.find_all(nodes.Const) if id(each) not in marked]
    return words + [text for text in constants if isinstance(text, str) and PROSE.search(text)]


def in_python(path):
    return list(_prose(ast.parse(path.read_text(encoding="utf-8"))))


def _prose(node):
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assert():
            return
        case ast.Constant(value=str(text)) if PROSE.search(text):
            yield text
        case ast.Call() if FOR_NO_PLAYER.match(ast.unparse(node.func)):
            return
        case ast.Call(func=ast.Name(id=name)) if name in KEYWORDS:
            children = node.keywords
        case _:
            children = ast.iter_child_nodes(node)
    if not isinstance(node, ast.Constant):
        for child in children:
            yield from _prose(child)
