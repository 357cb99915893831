"""The page for pasting a game's share text."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from solver.play import presses, session
from solver.play.screen import Screen

from .play import show


@never_cache
def paste(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "paste.html")
    saved, text = session.read(request), request.POST.get("result", "")
    screen = presses.paste(Screen.of(saved.game), text)
    if screen.error:
        return render(request, "paste.html", {"error": screen.error, "text": text})
    screen = screen.noting(session.write(request, saved, screen))
    return show(request, screen) if screen.note else redirect("home")
