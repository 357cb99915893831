"""The page for pasting a game's share text."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from solver.engine.types import InputError
from solver.play import presses, session
from solver.play.results import read_result
from solver.play.screen import Screen

from .friend import friend
from .play import show


@never_cache
def paste(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "paste.html")
    saved, text = session.read(request), request.POST.get("result", "")
    before = Screen.of(saved.game)
    if "own" in request.POST:  # The player says that it is a new game of theirs.
        before = replace(before, game=before.game.restart())
    screen = presses.paste(before, text)
    if not saved.from_earlier_day and _is_a_friends(before, screen, text):
        return friend(request)
    if screen.error:
        return render(request, "paste.html", {"error": screen.error, "text": text})
    screen = screen.noting(session.write(request, saved, screen))
    return show(request, screen) if screen.note else redirect("home")


def _is_a_friends(before: Screen, after: Screen, text: str) -> bool:
    """Tell whether the player's game is over, and a result of one board is not that game's."""
    own, game = before.game.boards, after.game
    if not before.game.finished_board:
        return False
    try:
        is_one_board = not read_result(text, before.lexicon.length, own.rules).rules.several
    except InputError:
        return False
    is_its_own = not after.error and not game.awaited and game.boards.won_at == own.won_at
    return is_one_board and not is_its_own
