"""A file comes in: the player's own spreadsheet, or a chat, in which they pick their name."""

import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from secrets import token_hex

from django.db import DatabaseError
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from solver.chats.messages import MOST_BYTES, unpacked
from solver.chats.reader import Chat, ChatReader
from solver.engine.games import GAMES
from solver.engine.types import InputError
from solver.game.puzzles import latest_day
from solver.language import Language, active, gettext, gettext_lazy, speaking
from solver.models import KeptGame
from solver.players import session
from solver.players.merging import add_games
from solver.players.results import forget_imported, keep_results, latest_id
from solver.players.spreadsheet import Spreadsheet, is_spreadsheet
from solver.runtime.turns import turns

from ..support.middleware import STORAGE_FAULT
from ..support.request import Request
from ..support.uploads import InMemory, uploaded

Steps = Iterator[dict[str, object]]  # Each is what the next part of the page shows.

PAGE = "players/import.html"
PAUSE = "<!-- The reading goes here. -->"
STEPS = 20  # of the progress bar
GONE = gettext_lazy("That chat is no longer here, as it is held for only an hour. Import it again.")


@csrf_exempt  # The check reads the body, so it must wait until the handlers are set.
@never_cache
def import_games(request: Request) -> HttpResponseBase:
    if request.method != "POST":
        chat = session.read_chat(request.device)
        return render(request, PAGE, {"chat": chat}) if chat.key else redirect("progress")
    request.upload_handlers = [InMemory(request)]
    return csrf_protect(_read)(request)


def _read(request: Request) -> HttpResponseBase:
    try:
        steps = _steps_for(
            request, uploaded(request, "file") or request.POST.get("text", "").encode()
        )
    except InputError as error:
        return render(request, PAGE, {"error": str(error)}, status=400)
    # The headers leave before the file is read, so both cookies are seen to now.
    get_token(request)
    request.device.remember()
    response = StreamingHttpResponse(_written_in(active(), _page_in_parts(request, steps)))
    response["Content-Encoding"] = "identity"  # Compressing it would hold the parts back.
    response["X-Accel-Buffering"] = "no"  # So would nginx.
    return response


def _steps_for(request: Request, data: bytes) -> Steps:
    if len(data) <= MOST_BYTES and is_spreadsheet(data):
        return _spreadsheet_steps(request, data)
    if not (chat := unpacked(data)).strip():
        raise InputError(gettext("Choose a file, or paste some results."))
    return _chat_steps(request, chat)


def _chat_steps(request: Request, data: bytes) -> Steps:
    reader = ChatReader(Chat(token_hex(8)), latest_day())
    yield from _progress(reader.read(data))
    session.write_chat(request.device, reader.chat)
    yield {"chat": reader.chat}


def _spreadsheet_steps(request: Request, data: bytes) -> Steps:
    """All its games are the player's own, so there is nothing to ask."""
    sheet = Spreadsheet()
    yield from _progress(sheet.read(data))
    kept = add_games(request.player, sheet.games)
    yield {"sheet": sheet, "kept": kept}


def _progress(shares: Iterator[float]) -> Steps:
    shown = -1
    for share in shares:
        time.sleep(0)  # A request needs the GIL before it can even say that it is a tap.
        turns.wait_for_a_gap()
        if (step := int(share * STEPS)) > shown:
            shown = step
            yield {"percent": 100 * step // STEPS}


def _page_in_parts(request: Request, steps: Steps) -> Iterator[str]:
    """The page is sent as the file is read, so it shows progress with no script and no polling."""
    part = partial(render_to_string, "players/import_part.html", request=request)
    top, _, foot = render_to_string(PAGE, {"pause": PAUSE}, request).partition(PAUSE)
    yield top
    try:
        yield from map(part, steps)
    except InputError as error:
        yield part({"error": str(error)})
    except DatabaseError:
        yield part({"error": STORAGE_FAULT})
    yield foot


def _written_in(language: Language, parts: Iterator[str]) -> Iterator[str]:
    """A server may ask for each part in another thread, which has a language of its own."""
    while True:
        with speaking(language):
            part = next(parts, None)
        if part is None:
            return
        yield part


def held_chat(request: Request) -> Chat:
    """Return the chat whose preview was posted. Another tab may have read another since."""
    chat = session.read_chat(request.device)
    if not chat.key or chat.key != request.POST.get("chat"):
        raise InputError(str(GONE))
    return chat


def keep_own(request: Request) -> HttpResponse:
    if request.method != "POST":
        return redirect("progress")
    chat = held_chat(request)
    if "not-me" in request.POST:
        return _take_back(request, chat)
    by_place = {str(place): results for place, results in enumerate(chat.senders.values())}
    if not (results := by_place.get(place := request.POST.get("sender", ""))):
        raise InputError(gettext("Choose one of the senders who have games."))
    before = latest_id(request.player)
    kept = keep_results(request.player, results, KeptGame.Source.CHAT, request.today)
    if kept.added or chat.own != int(place):  # A second press must not forget what the first added.
        added = before, latest_id(request.player)
        session.write_chat(request.device, replace(chat, own=int(place), added=added))
    context = {"chat": chat, "kept": kept, "shown": GAMES[results[0].game]}
    return render(request, PAGE, context)


def _take_back(request: Request, chat: Chat) -> HttpResponse:
    forget_imported(request.player, *chat.added)
    session.write_chat(request.device, replace(chat, own=None, added=(0, 0)))
    return redirect(reverse("import", query={"taken-out": 1}))
