"""What a word list, and its language, are called."""

from django.conf.locale import LANG_INFO
from django.utils.text import capfirst

from solver.language import gettext_lazy, pgettext_lazy

# These names came with the site. One that an admin typed is shown as it is.
_TITLES = {
    "Original Wordle": pgettext_lazy("a word list", "Original Wordle"),
    "Dictionary": pgettext_lazy("a word list", "Dictionary"),
    **{
        f"English, {length} letters": gettext_lazy("English, %(length)s letters", length=length)
        for length in (4, 6, 7, 8)
    },
}


def list_title(name: str) -> str:
    return str(_TITLES.get(name, name))


def own_name(tag: str) -> str:
    """A language's name in that language, such as Español; or its tag, if Django lacks that."""
    return str(capfirst(LANG_INFO[tag].get("name_local", tag))) if tag in LANG_INFO else tag
