"""The words that fit, a page at a time."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import render
from django.views.decorators.http import require_safe

from ..engine.position import Position, Word
from ..engine.types import InputError
from ..forms import AdviceForm
from .query import advice_for

PAGE_SIZE = 24


@dataclass(frozen=True)
class Shelf:
    """One page of the likely words, or of the rare ones."""

    name: str
    page: Page[Any]
    words: list[Word]


def shelf(position: Position, name: str, asked: Mapping[str, Any]) -> Shelf:
    """Rare words wait behind a link, unless they are few or there are no others."""
    places = position.places(rare=name == "rare")
    page = Paginator(range(len(places)), PAGE_SIZE).get_page(asked.get(name))
    few = len(position.remaining) <= PAGE_SIZE or len(places) == len(position.remaining)
    shown = name != "rare" or name in asked or few
    on_page = places[page.start_index() - 1 : page.end_index()]
    return Shelf(name, page, position.words(on_page) if shown else [])


@require_safe
def words(request: HttpRequest) -> HttpResponse:
    try:
        position = advice_for(AdviceForm(request.GET)).position
    except InputError as error:
        return HttpResponseBadRequest(str(error), content_type="text/plain; charset=utf-8")
    query = request.GET.copy()
    name = "rare" if query.pop("rare", None) else "likely"
    query.pop("likely", None)
    context = {
        "shelf": shelf(position, name, request.GET),
        "position": position,
        "words_url": f"{request.path}?{query.urlencode()}",
    }
    return render(request, "partials/shelf.html", context)
