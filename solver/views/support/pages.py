"""The pages that are only text."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from solver.engine.board import Clue


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    examples = {
        "geese": Clue.against("geese", "those"),
        "llama": Clue.against("llama", "hello"),
        "splitter": Clue.against("fudge", "frill"),
    }
    return render(request, "support/about.html", examples)
