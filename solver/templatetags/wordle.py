"""Filters for words and figures. The settings make them built in."""

from typing import NamedTuple

from django import template
from django.http import HttpRequest
from django.utils.text import get_text_list

from .. import session, wording
from ..engine.board import Row
from ..engine.patterns import COLOUR_NAMES
from ..engine.position import Position
from ..engine.spelling import capitals

register = template.Library()
register.filter("caps", capitals)
register.filter(wording.counted)
register.filter(wording.figure)
register.filter(wording.percent)
register.filter(wording.whole_percent)


class Tile(NamedTuple):
    letter: str
    colour: str


@register.filter
def tiles(row: Row) -> list[Tile]:
    pairs = zip(capitals(row.guess), row.colours, strict=True)
    return [Tile(letter, COLOUR_NAMES[colour]) for letter, colour in pairs]


@register.filter
def likeliest(position: Position, count: int) -> str:
    return get_text_list([capitals(word.word) for word in position.words(slice(count))], "or")


@register.filter
def chance_of(position: Position, word: str) -> float:
    return position.chance_of(word)


@register.filter
def wants_contrast(request: HttpRequest) -> bool:
    return hasattr(request, "session") and session.read(request).game.contrast
