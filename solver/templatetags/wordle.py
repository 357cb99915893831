"""Filters for words and figures. The settings make them built in."""

from typing import NamedTuple

from django import template
from django.http import HttpRequest

from .. import session
from ..engine.board import Row
from ..engine.patterns import COLOUR_NAMES
from ..engine.spelling import capitals

register = template.Library()
register.filter("caps", capitals)


class Tile(NamedTuple):
    letter: str
    colour: str


@register.filter
def tiles(row: Row) -> list[Tile]:
    pairs = zip(capitals(row.guess), row.colours, strict=True)
    return [Tile(letter, COLOUR_NAMES[colour]) for letter, colour in pairs]


@register.filter
def percent(chance: float) -> str:
    """Never rounded to a 0% or a 100% that is not true."""
    if 0 < chance < 0.0001:
        return "<0.01%"
    if 0.999 < chance < 1 - 1e-12:
        return ">99.9%"
    decimals = 2 if 0 < chance < 0.001 else 1 if 0 < chance < 0.1 or 0.99 < chance <= 0.999 else 0
    return f"{chance:.{decimals}%}"


@register.filter
def figure(number: float, decimals: int = 0) -> str:
    """Like floatformat and intcomma, at a tenth of their cost on the tap's path."""
    return f"{number:,.{decimals}f}"


@register.filter
def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 'es' if noun.endswith('s') else 's'}"


@register.filter
def wants_contrast(request: HttpRequest) -> bool:
    return hasattr(request, "session") and session.read(request).game.contrast
