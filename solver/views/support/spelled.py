"""Rendering a page in its word list's capitals: in Turkish, that of i is İ.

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


def render_words(
    request: HttpRequest, template: str, context: dict[str, Any], spelling: Spelling
) -> HttpResponse:
    token = _active.set(spelling)
    try:
        return render(request, template, context)
    finally:
        _active.reset(token)
