"""The page that waits while a list is built, and carries on by itself."""

from dataclasses import replace

from django.http import HttpResponse
from django.shortcuts import render

from solver.game import stored
from solver.game.history import History
from solver.game.screen import Screen
from solver.game.state import State
from solver.players import session
from solver.runtime import lexicons
from solver.runtime.lexicons import Listing, NotReadyError

from ..support.first_game import first_list
from ..support.request import Request

LOOK_AGAIN = 2  # seconds between looks at a list that is being built


def wait_for_list(
    request: Request, screen: Screen, awaited: Listing, *, is_first: bool = False
) -> HttpResponse:
    """A player who would rather not wait gets this screen."""
    context = {
        "screen": screen,
        "awaited": awaited,
        "is_first": is_first,
        "format": stored.FORMAT,
        "state": stored.dump(replace(screen.state, awaited=None)),
    }
    response = render(request, "board/preparing.html", context)
    response["Refresh"] = LOOK_AGAIN
    return response


def wait_for_first_game(request: Request) -> HttpResponse | None:
    """Have a new visitor's list built, and return a page if that takes time. Nothing is stored."""
    has_chosen = request.method == "POST" or request.GET.get("game") or request.GET.get("list")
    listing = None if has_chosen else first_list(request)
    if not listing or not session.read(request.device).is_blank:
        return None
    try:
        lexicons.load(listing)
    except NotReadyError:
        instead = Screen.of(State(), History(), request.today)
        return wait_for_list(request, instead, listing, is_first=True)
    return None
