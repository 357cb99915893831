"""What a word list's language is called."""

from django.conf.locale import LANG_INFO
from django.utils.text import capfirst


def own_name(tag: str) -> str:
    """A language's name in that language, such as Español; or its tag, if Django lacks that."""
    return str(capfirst(LANG_INFO[tag].get("name_local", tag))) if tag in LANG_INFO else tag
