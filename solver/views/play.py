"""The game page. Every press posts the whole game, so a repeated request does no harm."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

from .. import session
from ..engine.advice import advise
from ..engine.types import InputError
from ..forms import GameForm, PressForm, advice_query, write_undo
from ..game import Game
from ..table import Table
from . import HtmxRequest
from .rows import shown_rows
from .words import shelf


@require_safe
@never_cache  # or Back would show an old board
def home(request: HttpRequest) -> HttpResponse:
    saved = session.read(request)
    table = Table.lay(saved.game)
    if saved.damaged:
        table = replace(table, note="Your saved game could not be read, so this is a new one.")
    context = _context(request, table, table.game) | {"earlier_day": saved.from_earlier_day}
    return render(request, "play.html", context)


@require_POST
@never_cache
def play(request: HtmxRequest) -> HttpResponse:
    try:
        posted, press = GameForm(request.POST).game(), PressForm(request.POST).checked()
        table = Table.lay(posted).press(press["press"], press["guess"] or "", press["editing"])
    except InputError:
        error = "That request was damaged. Here is your game as it was last saved."
        return show(request, replace(Table.lay(session.read(request).game), error=error), 400)
    session.write(request, table.game, press["sent"], press["zone"])
    if request.htmx:
        return _reply(request, table, posted, press)
    if table.error or table.note or table.typed:
        return show(request, table)
    return redirect("home")


def show(request: HttpRequest, table: Table, status: int = 200) -> HttpResponse:
    return render(request, "play.html", _context(request, table, table.game), status=status)


def _reply(request: HttpRequest, table: Table, posted: Game, press: dict[str, Any]) -> HttpResponse:
    """Only what differs from the posted game is replaced, so nothing changes under a finger."""
    context = _context(request, table, posted) | {
        "gone": [key for key in posted.rows if key not in table.game.rows],
        "pressed": press["press"] != "sync",
        "entry_changed": table.editing != press["editing"],
        "options_changed": table.game.list != posted.list,
    }
    return trigger_client_event(render(request, "partials/reply.html", context), "answered")


def _context(request: HttpRequest, table: Table, posted: Game) -> dict[str, Any]:
    game = table.game
    advice = advise(table.lexicon, game.board)
    return {
        "table": table,
        "game": game,
        "advice": advice,
        "position": advice.position,
        "remaining": len(advice.position.remaining),
        "rows": shown_rows(game, advice.position, posted),
        "shelves": [shelf(advice.position, name, request.GET) for name in ("likely", "rare")],
        "words_url": reverse("words", query=advice_query(game)),
        "undo": write_undo(game.undo),
    }
