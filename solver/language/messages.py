"""gettext's functions, which here also fill in a message's named values.

A message is always a format, so a per cent sign in one is doubled. A whole number is written as
the language writes it; to keep its bare digits, pass it as a string.
"""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from .catalogues import active
from .formats import figure

T = TypeVar("T")
Values = dict[str, object]


class Messages(Generic[T]):
    """Plain text and HTML differ only in how the values go into a translation."""

    def __init__(self, fill: Callable[[str, Values], T]) -> None:
        self._fill = fill

    def gettext(self, message: str, /, **values: object) -> T:
        return self._fill(active().translations.gettext(message), values)

    def pgettext(self, context: str, message: str, /, **values: object) -> T:
        return self._fill(active().translations.pgettext(context, message), values)

    def ngettext(self, one: str, several: str, number: int, /, **values: object) -> T:
        """Choose the form by a number, which is also the value named `count`."""
        form = active().translations.ngettext(one, several, int(number))
        return self._fill(form, {"count": number, **values})

    def npgettext(
        self, context: str, one: str, several: str, number: int, /, **values: object
    ) -> T:
        form = active().translations.npgettext(context, one, several, int(number))
        return self._fill(form, {"count": number, **values})


def shown(value: object) -> object:
    """Whole numbers, numpy's among them, are what can be an index."""
    return figure(value.__index__()) if hasattr(value, "__index__") else value


def _as_text(message: str, values: Values) -> str:
    return message % {name: shown(value) for name, value in values.items()}


_text = Messages(_as_text)
gettext, pgettext = _text.gettext, _text.pgettext
ngettext, npgettext = _text.ngettext, _text.npgettext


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
