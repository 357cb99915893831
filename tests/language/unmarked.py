"""Finding English in a template that gettext will never see, on whatever branch it stands."""

import re

from bs4 import BeautifulSoup
from jinja2 import nodes

from scripts.update_translations import KEYWORDS

SPOKEN = ["aria-label", "aria-description", "alt", "title", "placeholder", "label"]
PROSE = re.compile(r"\b[A-Za-z’\']+,? [a-z]{2,}|^[A-Z][a-z]{2,}\b")


def messages_in(tree):
    return [
        call for call in tree.find_all(nodes.Call) if getattr(call.node, "name", "") in KEYWORDS
    ]


def words_in(tree):
    """Return the words between its tags, in what is read aloud, and in its expressions."""
    parts = tree.find_all((nodes.TemplateData, nodes.Call))
    html = "".join(part.data if isinstance(part, nodes.TemplateData) else " " for part in parts)
    page = BeautifulSoup(html, "html.parser")
    texts = [*page.strings, *(tag.get(name, "") for tag in page.find_all() for name in SPOKEN)]
    words = [" ".join(text.split()) for text in texts if re.search("[A-Za-z]{2}", text)]
    marked = {id(argument) for call in messages_in(tree) for argument in call.args}
    constants = [each.value for each in tree.find_all(nodes.Const) if id(each) not in marked]
    return words + [text for text in constants if isinstance(text, str) and PROSE.search(text)]
