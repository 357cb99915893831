"""Pages for when something goes wrong."""

from dataclasses import replace

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRefresh

from solver.engine.types import InputError
from solver.language import gettext, gettext_lazy
from solver.links.link import read_link
from solver.players import session
from solver.runtime.lexicons import NotReadyError

from ..board import presses
from ..board.play import show
from ..board.posted import Posted, Press
from ..links.share import letters_page
from ..practice import views as practice
from .refusal import refusal
from .request import Request, saved_screen

EXPIRED = gettext_lazy("This page had expired. Nothing is lost: please press that again.")


def csrf_failure(request: Request, reason: str = "") -> HttpResponse:
    if reason.startswith("Origin checking failed"):  # No fresh token would mend this.
        return refusal(request, 403, _wrong_origin())
    try:
        response = _with_a_fresh_token(request)
    except (InputError, NotReadyError) as error:
        return refusal(request, 403, str(error))
    response.status_code = 403
    return response


def _wrong_origin() -> str:
    if settings.PUBLIC_URL:
        return gettext(
            "That works only at the site's own address, %(address)s.", address=settings.PUBLIC_URL
        )
    return gettext(
        "That came from another address than the site's. Its owner can set WORDLESITE_URL."
    )


def _with_a_fresh_token(request: Request) -> HttpResponse:
    """Give back the page as it was posted. Nothing is stored."""
    route, posted = request.resolver_match, request.POST
    assert route  # The token is checked only once the view is found.
    match route.view_name:
        case "play" if request.htmx:
            return render(request, "board/refusal.html")
        case "play" if "state" in posted:
            unpressed = replace(Posted.read(posted, by_script=False), press=Press())
            screen = presses.apply(unpressed, session.read(request.device), request.today)
            return show(request, replace(screen, note=str(EXPIRED), typed=posted.get("guess", "")))
        case "play" | "screenshot" | "openers":
            _, screen = saved_screen(request)
            return show(request, replace(screen, note=str(EXPIRED)))
        case "paste":
            context = {"error": EXPIRED, "text": posted.get("result", "")}
            return render(request, "entry/paste.html", context)
        case "practice" if request.htmx:
            return HttpResponseClientRefresh()
        case "practice":
            return practice.show(
                request, replace(practice.saved_practice(request), note=str(EXPIRED))
            )
        case "shared":
            return letters_page(request, read_link(route.kwargs["token"]), error=str(EXPIRED))
    raise InputError(gettext("This page had expired. Go back, reload it and try again."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, 404, gettext("There is no page at this address."))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return refusal(
            request,
            400,
            gettext("The site is not set up for this address. Its owner can set WORDLESITE_URL."),
        )
    return refusal(request, 400, gettext("That request was damaged, or too large."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, 403, gettext("You do not have permission to do that."))


def server_error(request: HttpRequest) -> HttpResponse:
    return refusal(request, 500, gettext("Something went wrong on our side. Please try again."))
