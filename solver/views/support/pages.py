"""The pages that are only text."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from solver.engine.board import Clue
from solver.language import pgettext


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    return render(request, "support/about.html", examples())


def examples() -> dict[str, Clue]:
    """Each language has its own words, which the text beside them must name."""
    pairs = {
        # Translators: a guess, then the answer. It has a letter three times, and one is green.
        "one_green": pgettext("an example in About", "geese those"),
        # Translators: a guess, then the answer. It has a letter twice, and both are yellow.
        "two_yellow": pgettext("an example in About", "llama hello"),
        # Translators: a guess that tests three of five words that differ in one place, then one.
        "splitter": pgettext("an example in About", "fudge frill"),
    }
    return {name: Clue.against(*pair.split()) for name, pair in pairs.items()}
