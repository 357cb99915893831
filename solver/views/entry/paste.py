"""The page for pasting a game's share text."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from solver.entry.paste import paste
from solver.game.history import Move

from ..board.play import save_and_show
from ..support.request import Request, saved_screen


@never_cache
def paste_result(request: Request) -> HttpResponse:
    if request.method != "POST":
        return render(request, "entry/paste.html")
    (saved, before), text = saved_screen(request), request.POST.get("result", "")
    if "anew" in request.POST:
        before = before.after(Move.NEW, before.game.restart())
    screen = paste(before, text)
    if screen.error:
        return render(
            request,
            "entry/paste.html",
            {"error": screen.error, "text": text, "in_play": bool(before.game.rows)},
        )
    return save_and_show(request, saved, screen)
