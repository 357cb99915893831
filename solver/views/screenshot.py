"""Filling the board from a screenshot, which is only ever held in memory."""

from dataclasses import replace
from typing import Any

from django.core.files.uploadhandler import MemoryFileUploadHandler
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from solver.engine.types import InputError
from solver.play import session
from solver.play.game import Game
from solver.play.results import one_board
from solver.play.screen import Screen
from solver.runtime import screenshots
from solver.screenshot import Squares

from .play import show


class _InMemory(MemoryFileUploadHandler):
    def handle_raw_input(self, *arguments: Any, **more: Any) -> None:
        """Django would put a large upload in a temporary file. Its size has been checked."""
        self.activated = True


@csrf_exempt  # The check reads the body, so it must wait until the handlers are set.
@never_cache
def screenshot(request: HttpRequest, from_share_sheet: bool = False) -> HttpResponse:
    if request.method != "POST":
        return redirect("home")
    request.upload_handlers = [_InMemory(request)]
    if from_share_sheet and not _sent_by_a_page(request):  # The phone has no token to send.
        return _read(request)
    return csrf_protect(_read)(request)


def _sent_by_a_page(request: HttpRequest) -> bool:
    return "Origin" in request.headers and request.headers.get("Sec-Fetch-Site") != "none"


def _read(request: HttpRequest) -> HttpResponse:
    upload = request.FILES.get("picture")
    saved = session.read(request)
    screen = Screen.of(saved.game)
    try:
        if not upload:
            raise InputError("Choose a picture first.")
        with upload:  # Closing it frees one copy of the picture.
            data = upload.read()
        screen = replace(screen, game=_with_picture(screen, data))
    except InputError as error:
        return show(request, replace(screen, error=str(error)))
    screen = screen.noting(session.write(request, saved, screen))
    return show(request, screen) if screen.note else redirect("home")


def _with_picture(screen: Screen, data: bytes) -> Game:
    reading = screenshots.read(data, screen.lexicon)
    if (rules := screen.game.rules).several:  # It may be any one of this game's boards.
        raise InputError(
            f"That picture shows one board, and your game has {rules.boards}. "
            "Screenshots are read only for Wordle: choose it in Options."
        )
    if isinstance(reading, Squares):
        return screen.game.paste(one_board(reading.rows, rules))
    return screen.game.scan(reading.rows, reading.unsure)
