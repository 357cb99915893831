"""Filling the board from a screenshot, which is only ever held in memory."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from solver.engine.lexicon import Lexicon
from solver.engine.types import InputError
from solver.entry.picture import with_picture
from solver.language import gettext
from solver.runtime import screenshots
from solver.screenshot import Lettered, Squares

from ..board.play import save_and_show, show
from ..support.request import Request, saved_screen
from ..support.uploads import InMemory, uploaded


@csrf_exempt  # The check reads the body, so it must wait until the handlers are set.
@never_cache
def screenshot(request: Request, from_share_sheet: bool = False) -> HttpResponse:
    if request.method != "POST":
        return redirect("home")
    request.upload_handlers = [InMemory(request)]
    if from_share_sheet and not _sent_by_a_page(request):  # The phone has no token to send.
        return _read(request)
    return csrf_protect(_read)(request)


def _sent_by_a_page(request: HttpRequest) -> bool:
    return "Origin" in request.headers and request.headers.get("Sec-Fetch-Site") != "none"


def read_upload(request: HttpRequest, lexicon: Lexicon, boards: int = 1) -> Lettered | Squares:
    if (data := uploaded(request, "picture")) is None:
        raise InputError(gettext("Choose a picture first."))
    return screenshots.read(data, lexicon, boards)


def _read(request: Request) -> HttpResponse:
    saved, screen = saved_screen(request)
    try:
        reading = read_upload(request, screen.lexicon, screen.game.rules.boards)
        saved, screen = saved_screen(request)  # The player may have played on meanwhile.
        return save_and_show(request, saved, with_picture(screen, reading))
    except InputError as error:
        return show(request, replace(screen, error=str(error)))
