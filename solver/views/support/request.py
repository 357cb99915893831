"""A request as the views get it, and the solver's game that goes with it."""

from dataclasses import replace
from datetime import date

from django.http import HttpRequest
from django.views.decorators.http import require_http_methods
from django_htmx.middleware import HtmxDetails

from solver.engine.games import NamedGame
from solver.game.game import Game
from solver.game.screen import Screen
from solver.game.state import State
from solver.models import Player
from solver.players import session
from solver.players.cookie import Device
from solver.players.session import Saved
from solver.runtime import lexicons

from .first_game import first_list

page_or_form = require_http_methods(["GET", "HEAD", "POST"])


class Request(HttpRequest):
    htmx: HtmxDetails
    device: Device
    player: Player
    today: date  # This is the day where the player is.


def is_for_programs(request: HttpRequest) -> bool:
    """These read no cookie, set none, and answer in English."""
    return request.path.startswith(("/api/", "/healthz"))


def saved_or_first(request: Request) -> Saved:
    """Return what is stored or else the visitor's first game, once that game's list is built.

    Only the pages that wait for the list build it, so a link to another game is never held up.
    """
    saved = session.read(request.device)
    if saved.is_blank and (listing := first_list(request)) and listing.built:
        return replace(saved, state=State(Game(listing.slug)))
    return saved


def saved_screen(request: Request) -> tuple[Saved, Screen]:
    saved = saved_or_first(request)
    return saved, Screen.of(saved.state, saved.history, request.today)


def playing(screen: Screen, game: NamedGame) -> Screen:
    """Turn to a named game on a page other than Solve. The request waits for its list."""
    lexicons.load(lexicons.find(game.word_list, screen.listings))
    return screen.playing(game)
