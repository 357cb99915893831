"""Making a share link, and opening one: colours, then letters, then the game itself."""

from dataclasses import replace
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect, ensure_csrf_cookie
from django.views.decorators.http import require_safe

from solver.engine.colour_text import squares
from solver.engine.spelling import AS_WRITTEN
from solver.engine.types import InputError
from solver.game.history import History, Move
from solver.game.screen import Screen, name_of
from solver.game.state import State
from solver.language import gettext
from solver.links.link import Link, read_link
from solver.runtime import lexicons

from ..board.play import save_and_show
from ..support.request import Request, page_or_form, saved_screen
from ..support.spelled import render_words
from .spoilers import keeps_cookies, may_see_letters, own_address


def absolute(request: HttpRequest, name: str, token: str) -> str:
    path = reverse(name, args=[token])
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)


@require_safe
def share(request: HttpRequest, token: str) -> HttpResponse:
    context = {"game": read_link(token).game, "address": absolute(request, "shared", token)}
    return render(request, "links/share.html", context)


@csrf_exempt  # Asking for the letters changes nothing, and must work without cookies.
@page_or_form
@never_cache
@ensure_csrf_cookie
def shared_board(request: Request, token: str) -> HttpResponse:
    link = read_link(token)
    if "show" in request.POST:
        address = own_address(request, "shared", link)
        return redirect(address) if keeps_cookies(request) else letters_page(request, link)
    if request.method == "POST":
        return csrf_protect(_continue)(request, link)
    if may_see_letters(request, link):
        return letters_page(request, link)
    return colours_page(request, link)


def _onward(link: Link, own: Screen) -> Screen:
    """The link's board, on the best list that this site has for it."""
    game = replace(link.game, chosen=own.game.restart().chosen, started=None, known_through=None)
    return Screen.of(State(game), History(), own.today)


def _continue(request: Request, link: Link) -> HttpResponse:
    saved, own = saved_screen(request)
    onward = _onward(link, own)
    if not onward.game.rows:
        raise InputError(
            gettext("That board's words do not fit this site's lists. Your game is as it was.")
        )
    if Link.to_board(onward.game).token == Link.to_board(own.game).token:  # It was pressed twice.
        return redirect("home")
    screen = replace(own, lexicon=onward.lexicon).after(Move.SHARED, onward.game)
    return save_and_show(request, saved, screen.noting(onward.note))


def letters_page(request: Request, link: Link, error: str = "") -> HttpResponse:
    _, own = saved_screen(request)
    more: dict[str, Any] = {
        "onward": _onward(link, own),
        "replaces": bool(own.game.rows),
        "error": error,
    }
    return colours_page(request, link, **more)


def colours_page(
    request: HttpRequest, link: Link, is_review: bool = False, **more: Any
) -> HttpResponse:
    game = link.game
    context = {
        "game": game,
        "is_review": is_review,
        "squares": [
            "/".join(squares(colours) for colours in patterns if colours)
            for _, patterns in game.boards.rows
        ],
        "listing": lexicons.published().get(game.word_list),
        "list_name": name_of(game.word_list) or gettext("Another word list"),
    }
    spelling = more["onward"].lexicon.spelling if "onward" in more else AS_WRITTEN
    return render_words(request, "links/shared.html", context | more, spelling)
