"""What a word list, and its language, are called."""

from django.conf.locale import LANG_INFO
from django.utils.text import capfirst

from solver.data import shipped
from solver.language import gettext_lazy, pgettext_lazy

# These go by a shipped list's slug. The others are named in their own languages.
_TITLES = {
    "original": pgettext_lazy("a word list", "Original Wordle"),
    "dictionary": pgettext_lazy("a word list", "Dictionary"),
    **{
        slug: gettext_lazy("English, %(length)s letters", length=each.length)
        for slug, each in shipped.ON_DEMAND.items()
        if each.language == "en"
    },
}


def list_title(slug: str, name: str) -> str:
    """A name that an admin typed is shown as it is."""
    return str(_TITLES.get(slug, name)) if name == shipped.NAMES.get(slug) else name


def own_name(tag: str) -> str:
    """A language's name in that language, such as Español; or its tag, if Django lacks that."""
    return str(capfirst(LANG_INFO[tag].get("name_local", tag))) if tag in LANG_INFO else tag
