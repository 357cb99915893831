"""gettext's functions for templates. A message may hold tags, and its values are escaped.

Jinja's own wrappers do the same through three more calls, and know nothing of numbers.
"""

from jinja2.ext import Extension
from markupsafe import Markup, escape

from solver.language import active
from solver.language.messages import shown


def gettext(message: str, /, **values: object) -> Markup:
    return _filled(active().translations.gettext(message), values)


def pgettext(context: str, message: str, /, **values: object) -> Markup:
    return _filled(active().translations.pgettext(context, message), values)


def ngettext(one: str, several: str, number: int, /, **values: object) -> Markup:
    form = active().translations.ngettext(one, several, int(number))
    return _filled(form, {"count": number, **values})


def npgettext(context: str, one: str, several: str, number: int, /, **values: object) -> Markup:
    form = active().translations.npgettext(context, one, several, int(number))
    return _filled(form, {"count": number, **values})


def _filled(message: str, values: dict[str, object]) -> Markup:
    return Markup(message % {name: escape(shown(value)) for name, value in values.items()})


class SpaceAfterMessages(Extension):
    """Keep the line break after a `trans` block, or its sentence would run into the next."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return source.replace("{% endtrans %}", "{% endtrans +%}")


FUNCTIONS = {
    "_": gettext,
    "gettext": gettext,
    "pgettext": pgettext,
    "ngettext": ngettext,
    "npgettext": npgettext,
}
