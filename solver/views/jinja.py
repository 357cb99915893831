"""What the players' templates can call. The admin keeps Django's own template language."""

from collections.abc import MutableMapping
from functools import cache
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.template.defaultfilters import date
from django.templatetags.static import static
from django.urls import reverse
from django.utils.text import get_text_list
from django_htmx.jinja import htmx_script
from jinja2 import Environment

from solver import wording
from solver.engine.board import Row
from solver.engine.coach.hints import LAST_STEP, find_hints
from solver.engine.patterns import COLOUR_NAMES
from solver.engine.position import Position
from solver.engine.spelling import capitals
from solver.play import session


class Tile(NamedTuple):
    letter: str
    colour: str


def tiles(row: Row) -> list[Tile]:
    pairs = zip(capitals(row.guess), row.colours, strict=True)
    return [Tile(letter, COLOUR_NAMES[colour]) for letter, colour in pairs]


def likeliest(position: Position, count: int) -> str:
    return get_text_list([capitals(word.word) for word in position.words(slice(count))], "or")


def wants_contrast(request: HttpRequest) -> bool:
    return hasattr(request, "session") and session.read(request).game.contrast


def url(name: str, *args: str) -> str:
    return reverse(name, args=args) if args else _fixed_url(name)


_fixed_url = cache(reverse)


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Jinja's own ChainMap is walked at every include and import, which is slow."""
        return {**self.globals, **(d or {})}

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Jinja would take a fault inside a property for a missing attribute, and show nothing."""
        try:
            return getattr(obj, attribute)
        except AttributeError as error:
            if error.obj is not obj or error.name != attribute:
                raise
            return self.undefined(obj=obj, name=attribute)


def environment(**options: Any) -> Environment:
    """Django's `options` turn escaping on."""
    env = _Environment(**options)
    env.globals.update(
        find_hints=find_hints,
        htmx_script=htmx_script,
        last_hint=LAST_STEP,
        static=static,
        url=url,
        wants_contrast=wants_contrast,
    )
    env.filters.update(
        caps=capitals,
        counted=wording.counted,
        date=date,
        figure=wording.figure,
        likeliest=likeliest,
        percent=wording.percent,
        tiles=tiles,
        whole_percent=wording.whole_percent,
    )
    return env
