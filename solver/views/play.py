"""The game page. Every press posts the whole game, so a repeated request does no harm."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from solver.engine.advice import advise
from solver.engine.types import InputError
from solver.play import session
from solver.play.forms import GameForm, PressForm, advice_query, game_options
from solver.play.game import Game
from solver.play.screen import Press, Screen
from solver.runtime import searches
from solver.runtime.turns import turns

from .query import PAGE_PATIENCE
from .repair import Repairs
from .request import Request
from .rows import shown_rows
from .words import SHELVES, shelf


@require_safe
@never_cache  # or Back would show an old board
def home(request: HttpRequest) -> HttpResponse:
    saved = session.read(request)
    screen = replace(Screen.of(saved.game), typed=request.GET.get("guess", "")[:20])
    if saved.damaged:
        screen = replace(screen, note="Your saved game could not be read, so this is a new one.")
    return show(request, screen, earlier_day=saved.from_earlier_day)


@turns.tap()
def play(request: Request) -> HttpResponse:
    if request.method != "POST":  # as when the address is opened again
        return redirect("home")
    saved = session.read(request)
    try:
        posted, values = GameForm(request.POST).game(), PressForm(request.POST).values()
        press = Press(values["press"], values["guess"] or "", values["editing"], values["key"])
        screen = Screen.of(posted, saved.list).press(press)
    except InputError:
        screen = replace(
            Screen.of(saved.game), error="That request was damaged, so nothing changed."
        )
        if request.htmx:
            return render(request, "partials/refused.html", {"screen": screen}, status=400)
        return show(request, screen, status=400)
    screen = screen.noting(
        session.write(request, saved, screen.game, values["sent"], values["zone"])
    )
    if request.htmx:
        return _reply(request, screen, posted, press)
    if screen.error or screen.note or screen.typed:
        return show(request, screen)
    return redirect("home")


def show(request: HttpRequest, screen: Screen, status: int = 200, **more: Any) -> HttpResponse:
    context = _context(request, screen, screen.game) | more
    return render(request, "play.html", context, status=status)


def _reply(request: HttpRequest, screen: Screen, posted: Game, press: Press) -> HttpResponse:
    """Only what differs from the posted game is replaced, so nothing changes under a finger."""
    game, context = screen.game, _context(request, screen, posted)
    context |= {
        "gone": [key for key in posted.rows if key not in game.rows],
        "pressed": press.value != "sync",
        "options_changed": (game.list, game.day, game.hard)
        != (posted.list, posted.day, posted.hard),
    }
    return render(request, "partials/reply.html", context)


def _context(request: HttpRequest, screen: Screen, posted: Game) -> dict[str, Any]:
    game = screen.game
    # No tap waits for a search. Without JavaScript, a link asks for it.
    planner = searches.planner(PAGE_PATIENCE) if "best" in request.GET else searches.known_plan
    advice = advise(screen.lexicon, game.board, replace(game_options(game), planner=planner))
    rows, query = shown_rows(game, advice.position, posted), urlencode(advice_query(game))
    best = None if game.hiding else advice.best
    return {
        "screen": screen,
        "game": game,
        "advice": advice,
        "best": best,
        "position": advice.position,
        "remaining": len(advice.position.remaining),
        "rows": rows,
        "dead": next((shown for shown in rows if shown.dead), None),
        "query": query,
        "shelves": (shelf(advice.position, name, request.GET) for name in SHELVES),
        "repairs": Repairs(screen, advice),
    }
