"""The player's language, for every layer. docs/translating.md says how to write a message."""

from .catalogues import ENGLISH, TAGS, Language, activate, active, speaking
from .messages import (
    Lazy,
    Text,
    gettext,
    gettext_lazy,
    ngettext,
    npgettext,
    pgettext,
    pgettext_lazy,
)

__all__ = [
    "ENGLISH",
    "TAGS",
    "Language",
    "Lazy",
    "Text",
    "activate",
    "active",
    "gettext",
    "gettext_lazy",
    "ngettext",
    "npgettext",
    "pgettext",
    "pgettext_lazy",
    "speaking",
]
