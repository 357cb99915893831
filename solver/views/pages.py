"""The pages that are only text."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from solver.engine.board import Row


@require_safe
def how_it_works(request: HttpRequest) -> HttpResponse:
    examples = {
        "geese": Row.against("geese", "those"),
        "llama": Row.against("llama", "hello"),
        "splitter": Row.against("fudge", "frill"),
    }
    return render(request, "how_it_works.html", examples)
