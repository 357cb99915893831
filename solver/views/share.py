"""Making a share link, and opening one: colours, then letters, then the game itself."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_safe

from solver.engine.colour_text import squares
from solver.engine.spelling import AS_WRITTEN
from solver.engine.types import InputError
from solver.play import session
from solver.play.progress import keeping
from solver.play.screen import Screen, name_of
from solver.play.share import Shared, read_token
from solver.runtime import lexicons

from .play import show
from .spelled import render_words
from .spoilers import asks_for_letters, may_see_letters, to_letters


def absolute(request: HttpRequest, name: str, token: str) -> str:
    path = reverse(name, args=[token])
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)


@require_safe
def share(request: HttpRequest, token: str) -> HttpResponse:
    context = {"shared": read_token(token), "link": absolute(request, "shared", token)}
    return render(request, "share.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@ensure_csrf_cookie
def shared_board(request: HttpRequest, token: str) -> HttpResponse:
    shared = read_token(token)
    if request.method == "POST":
        return _continue(request, shared)
    if may_see_letters(request, shared):
        return letters_page(request, shared)
    if asks_for_letters(request):
        return to_letters(request, "shared", shared)
    return shared_page(request, shared, kind="board")


def _continue(request: HttpRequest, shared: Shared) -> HttpResponse:
    saved = session.read(request)
    screen = Screen.of(saved.game.taken_over(shared))
    if not screen.game.rows:
        raise InputError("That board's words do not fit this site's lists. Your game is as it was.")
    if screen.game.shared() == saved.game.shared():  # The button was pressed twice.
        return redirect("home")
    keeping.disown(request.session, screen.game)
    screen = screen.noting(session.write(request, saved, screen))
    return show(request, screen) if screen.note else redirect("home")


def letters_page(request: HttpRequest, shared: Shared, error: str = "") -> HttpResponse:
    own = session.read(request).game
    onward = Screen.of(own.taken_over(shared))
    replaces = bool(own.rows or own.pasted)
    return shared_page(request, shared, kind="board", onward=onward, replaces=replaces, error=error)


def shared_page(request: HttpRequest, shared: Shared, **more: Any) -> HttpResponse:
    context = {
        "shared": shared,
        "outcome": f", solved in {shared.boards.won_at}" if shared.boards.won else "",
        "squares": [squares(row.colours) for row in shared.boards.each[0].clues],
        "listing": lexicons.published().get(shared.list),
        "list_name": name_of(shared.list) or "Another word list",
    }
    spelling = more["onward"].lexicon.spelling if "onward" in more else AS_WRITTEN
    return render_words(request, "shared.html", context | more, spelling)
