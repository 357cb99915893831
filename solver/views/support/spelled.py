"""Rendering a page in its word list's spelling: aviao is AVIÃO, and in Turkish i is İ.

Macros do not see a page's context, so the spelling is active for the rendering, as Django's own
language and time zone are.
"""

from contextvars import ContextVar
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from solver.engine.spelling import AS_WRITTEN, Spelling

_active = ContextVar("spelling", default=AS_WRITTEN)


def capitals(word: str) -> str:
    return _active.get().capitals(word)


def capital_letters(letters: str) -> str:
    return _active.get().capital_letters(letters)


def render_words(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    spelling: Spelling,
    status: int = 200,
) -> HttpResponse:
    token = _active.set(spelling)
    try:
        return render(request, template, context, status=status)
    finally:
        _active.reset(token)
