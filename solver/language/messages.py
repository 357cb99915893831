"""gettext's functions, which here also fill in a message's named values.

A message is always a format, so a per cent sign in one is doubled. A whole number is written as
the language writes it; to keep its bare digits, pass it as a string.
"""

from collections.abc import Callable
from functools import partial
from numbers import Integral

from .catalogues import active
from .formats import figure


def gettext(message: str, /, **values: object) -> str:
    return _filled(active().translations.gettext(message), values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    return _filled(active().translations.pgettext(context, message), values)


def ngettext(one: str, several: str, number: int, /, **values: object) -> str:
    """Choose the form by a number, which is also the value named `count`."""
    form = active().translations.ngettext(one, several, int(number))
    return _filled(form, {"count": number, **values})


def npgettext(context: str, one: str, several: str, number: int, /, **values: object) -> str:
    form = active().translations.npgettext(context, one, several, int(number))
    return _filled(form, {"count": number, **values})


def _filled(message: str, values: dict[str, object]) -> str:
    return message % {name: shown(value) for name, value in values.items()}


def shown(value: object) -> object:
    return figure(int(value)) if isinstance(value, Integral) else value


class Lazy:
    """A message in a constant. It is translated each time that it is turned into a string."""

    def __init__(self, translate: Callable[[], str]) -> None:
        self._translate = translate

    def __str__(self) -> str:
        return self._translate()


Text = str | Lazy


def gettext_lazy(message: str, /, **values: object) -> Lazy:
    return Lazy(partial(gettext, message, **values))


def pgettext_lazy(context: str, message: str, /, **values: object) -> Lazy:
    return Lazy(partial(pgettext, context, message, **values))
