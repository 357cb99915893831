"""The names of groups and of people, which are only ever text."""

import re
import unicodedata

from solver.engine.types import InputError
from solver.language import gettext

from .limits import LONGEST_GROUP_NAME, LONGEST_NAME

LONGEST_TYPED = 1000  # Cleaning a longer run of accents could take seconds.
UNPRINTED = ("Cc", "Cf", "Cs")  # These are controls, direction marks and halves of characters.
# Some scripts, joined emoji and flags are spelt with these, though they have no shape.
JOINER = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
BLANK = re.compile("[\\s\u034f\u115f\u1160\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Cyrillic and Greek letters that pass for Latin ones, and then I, which passes for l.
LOOK_ALIKES = str.maketrans(
    "авекмнорстухіјѕαβεζηικμνορτυχi",
    "abekmhopctyxljsabezhlkmnoptyxl",
)


def cleaned(text: str) -> str:
    """Return it on one line, with nothing that could turn the text around it."""
    kept = (
        char
        for char in text
        if char.isspace() or JOINER.match(char) or unicodedata.category(char) not in UNPRINTED
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def likeness(name: str) -> str:
    """Names that a reader could not tell apart have the same likeness."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return BLANK.sub("", JOINER.sub("", plain)).translate(LOOK_ALIKES)


def group_name(typed: str) -> str:
    return _checked(typed, LONGEST_GROUP_NAME, gettext("Give the group a name."))


def own_name(typed: str) -> str:
    return _checked(typed, LONGEST_NAME, gettext("Give the name that the group will know you by."))


def _checked(typed: str, longest: int, if_blank: str) -> str:
    if len(typed) > LONGEST_TYPED or len(name := cleaned(typed)) > longest:
        raise InputError(
            gettext("That name is too long: the limit is %(limit)s characters.", limit=longest)
        )
    if not likeness(name):
        raise InputError(if_blank)
    return name
