"""The page for pasting a game's share text."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from solver.engine.types import InputError
from solver.entry.paste import is_result_of, paste
from solver.entry.results import read_result
from solver.game.history import Move
from solver.game.screen import Screen

from ..board.play import is_from_earlier_day, save_and_show
from ..coach.friend import friend
from ..support.request import Request, saved_screen


@never_cache
def paste_result(request: Request) -> HttpResponse:
    if request.method != "POST":
        return render(request, "entry/paste.html")
    (saved, before), text = saved_screen(request), request.POST.get("result", "")
    if "own" in request.POST:  # The player says that it is a new game of theirs.
        before = before.after(Move.NEW, before.game.restart())
    if not is_from_earlier_day(request, saved) and _is_a_friends(before, text):
        return friend(request)
    screen = paste(before, text)
    if screen.error:
        return render(request, "entry/paste.html", {"error": screen.error, "text": text})
    return save_and_show(request, saved, screen)


def _is_a_friends(screen: Screen, text: str) -> bool:
    """Tell whether the player's game is won, and a result of the same kind is not that game's.

    A lost game has no answer to work out a friend's words from, so a result then starts the next.
    """
    game = screen.game
    if not (game.over and game.boards.only and game.boards.won):
        return False
    try:
        result = read_result(text, screen.lexicon.length, game.rules)
    except InputError:
        return False
    return result.rules.boards == game.rules.boards and not is_result_of(screen, result)
