"""Pages for when something goes wrong."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from ..engine.types import InputError
from ..forms import GameForm
from ..middleware import refusal
from ..screen import Screen
from .play import show


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Hand out a fresh token, with the board as it was posted. Nothing is stored."""
    if request.path != reverse("play"):
        return refusal(request, 403, "This page had expired. Go back, reload it and try again.")
    if request.headers.get("HX-Request"):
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
