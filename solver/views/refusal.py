"""Saying no to a request."""

from typing import cast

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from .request import Request


def refusal(request: HttpRequest, status: int, message: str, retry_after: int = 0) -> HttpResponse:
    """An error, in the form that the caller can use. It needs no database."""
    if request.path.startswith("/api/"):
        response: HttpResponse = JsonResponse({"error": message}, status=status)
    else:
        template = "partials/failure.html" if cast(Request, request).htmx else "error.html"
        response = render(request, template, {"message": message, "status": status}, status=status)
    if retry_after:
        response["Retry-After"] = retry_after
    return response
