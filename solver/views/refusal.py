"""Saying no to a request."""

from typing import cast

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from .request import Request

HEADINGS = {404: "Nothing here", 429: "Please wait"}


def refusal(request: HttpRequest, status: int, message: str, retry_after: int = 0) -> HttpResponse:
    """An error, in the form that the caller can use. It needs no database."""
    if request.path.startswith("/api/"):
        response: HttpResponse = JsonResponse({"error": message}, status=status)
    else:
        template = "play/refusal.html" if cast(Request, request).htmx else "error.html"
        heading = HEADINGS.get(status, "Sorry, that did not work")
        response = render(
            request, template, {"heading": heading, "message": message}, status=status
        )
    if retry_after:
        response["Retry-After"] = retry_after
    return response
