"""Find: the words that fit some letters, as they are typed."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import replace_url

from solver.api.finding import read_query
from solver.engine.find.matches import find
from solver.engine.types import InputError
from solver.runtime.turns import turns

from ..support.request import Request
from .fields import Fields
from .frame import Scope, with_picker

AT_A_TIME = 48


@require_safe
@never_cache
@with_picker
@turns.tap()
def find_words(request: Request) -> HttpResponse:
    scope = Scope.of(request)
    fields = Fields.of(request.GET, scope.screen.lexicon)
    address, is_from_form = request.path + scope.query(**fields.given), "tile" in request.GET
    if is_from_form and not request.htmx:
        return redirect(address)
    context = {"fields": fields, **_results(scope, fields, request.GET.get("page", ""))}
    if not request.htmx:
        return scope.render(request, "words/find.html", context)
    if not is_from_form:
        return scope.render(request, "words/more.html", context)
    return replace_url(scope.render(request, "words/find_reply.html", context), address)


def _results(scope: Scope, fields: Fields, page_number: str) -> dict[str, Any]:
    """The answers come first, and then the extra guesses, in one run of pages."""
    try:
        query = read_query(fields.given | {"pattern": fields.places}, fields.lexicon)
        found = find(scope.start(), query)
    except InputError as error:
        return {"found": None, "error": str(error), "shown": None}
    page = Paginator(range(found.count + len(found.extra)), AT_A_TIME).get_page(page_number)
    stop = page.number * AT_A_TIME
    start = stop - AT_A_TIME
    shown = {
        "answers": found.answers(slice(start, stop)),
        "extra": found.extra_words(slice(max(start - found.count, 0), max(stop - found.count, 0))),
        "starts_extra": start <= found.count,
        "more": page.has_next() and scope.query(**fields.given, page=page.number + 1),
    }
    return {"found": found, "error": "", "shown": shown}
