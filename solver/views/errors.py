"""Pages for when something goes wrong."""

from dataclasses import replace

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from ..engine.types import InputError
from ..forms import GameForm
from ..screen import Screen
from . import from_htmx
from .play import show
from .refusal import refusal


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Hand out a fresh token, with the board as it was posted. Nothing is stored."""
    if request.path != reverse("play"):
        return refusal(request, 403, "This page had expired. Go back, reload it and try again.")
    if from_htmx(request):
        return render(request, "partials/fresh_token.html", status=403)
    try:
        screen = Screen.of(GameForm(request.POST).game())
    except InputError as error:
        return refusal(request, 403, str(error))
    note = "This page had expired. Your board is kept: please press that again."
    return show(
        request, replace(screen, note=note, typed=request.POST.get("guess", "")), status=403
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, 404, "There is no page at this address.")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return refusal(
            request,
            400,
            "The site is not set up for this address. Its owner can set WORDLESITE_URL.",
        )
    return refusal(request, 400, "That request was damaged, or too large.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, 403, "You do not have permission to do that.")


def server_error(request: HttpRequest) -> HttpResponse:
    return refusal(request, 500, "Something went wrong on our side. Please try again.")
