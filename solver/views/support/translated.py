"""gettext's functions for templates. A message may hold tags, and its values are escaped.

Jinja's own wrappers do the same through three more calls, and know nothing of numbers.
"""

from jinja2.ext import Extension
from markupsafe import Markup, escape

from solver.language.messages import Messages, Values, shown


def _as_html(message: str, values: Values) -> Markup:
    return Markup(message % {name: escape(shown(value)) for name, value in values.items()})


_html = Messages(_as_html)
gettext, pgettext = _html.gettext, _html.pgettext
ngettext, npgettext = _html.ngettext, _html.npgettext
FUNCTIONS = {"_": gettext} | {
    each.__name__: each for each in (gettext, pgettext, ngettext, npgettext)
}


class SpaceAfterMessages(Extension):
    """Keep the line break after a `trans` block, or its sentence would run into the next."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return source.replace("{% endtrans %}", "{% endtrans +%}")
