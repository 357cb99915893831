"""The words that fit, a page at a time."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from solver.engine.position import Position, Word
from solver.play.forms import AdviceForm

from .query import advice_for

PAGE_SIZE = 24
SHELVES = ("likely", "rare")


@dataclass(frozen=True)
class Shelf:
    """One page of the likely words, or of the rare ones."""

    name: str
    page: Page[Any]
    words: list[Word]


def shelf(position: Position, name: str, asked: Mapping[str, Any]) -> Shelf:
    """Rare words wait behind a link, unless they are few or there are no others."""
    ranks = position.ranks(rare=name == "rare")
    page = Paginator(range(len(ranks)), PAGE_SIZE).get_page(asked.get(name))
    few = len(position.remaining) <= PAGE_SIZE or len(ranks) == len(position.remaining)
    shown = name != "rare" or name in asked or few
    on_page = ranks[page.start_index() - 1 : page.end_index()]
    return Shelf(name, page, position.words(on_page) if shown else [])


@require_safe
def words(request: HttpRequest) -> HttpResponse:
    position = advice_for(AdviceForm(request.GET)).position
    query = request.GET.copy()
    name = "rare" if query.pop("rare", None) else "likely"
    query.pop("likely", None)
    context = {
        "shelf": shelf(position, name, request.GET),
        "position": position,
        "query": query.urlencode(),
    }
    return render(request, "partials/shelf.html", context)
