"""Saying no to a request."""

from typing import cast

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from solver.language import Text, gettext, gettext_lazy

from .request import Request

HEADINGS = {404: gettext_lazy("Nothing here"), 429: gettext_lazy("Please wait")}
OTHERWISE = gettext_lazy("Sorry, that did not work")
SHORT_WAIT = 5  # seconds


def is_for_admin(request: HttpRequest) -> bool:
    return request.path.startswith("/admin/")


def refusal(request: HttpRequest, status: int, message: Text, retry_after: int = 0) -> HttpResponse:
    """An error, in the form that the caller can use. It needs no database."""
    if request.path.startswith("/api/"):
        response: HttpResponse = JsonResponse({"error": str(message)}, status=status)
    else:
        template = "board/refusal.html" if cast(Request, request).htmx else "support/error.html"
        # A page that only has to wait a little loads itself again.
        waits = status == 503 and 0 < retry_after <= SHORT_WAIT and request.method == "GET"
        heading = gettext("One moment") if waits else HEADINGS.get(status, OTHERWISE)
        context = {"heading": heading, "message": message, "waits": waits}
        context["in_admin"] = is_for_admin(request)
        response = render(request, template, context, status=status)
        if waits:
            response["Refresh"] = retry_after
    if retry_after:
        response["Retry-After"] = retry_after
    return response
