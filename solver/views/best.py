"""The Best play card, which loads after a tap's reply."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from solver.engine.advice import BitsPick
from solver.play.forms import AdviceForm
from solver.runtime.searches import OPENING

from .query import advice_for


@require_safe
def best(request: HttpRequest) -> HttpResponse:
    query = request.GET.copy()
    polling = query.pop("poll", None)
    advice = advice_for(AdviceForm(query))
    if polling and isinstance(advice.best, BitsPick) and advice.best.instead == OPENING:
        return HttpResponse(status=204)  # htmx leaves the card as it is
    context = {"best": advice.best, "position": advice.position, "query": query.urlencode()}
    return render(request, "partials/best.html", context)
