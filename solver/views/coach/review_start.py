"""The page that asks for a game to review."""

from contextlib import suppress
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect, ensure_csrf_cookie
from django.views.decorators.http import require_http_methods

from solver.engine.advice import advise
from solver.engine.analysis.review import check_fits
from solver.engine.board import Board
from solver.engine.boards import Boards
from solver.engine.types import InputError
from solver.game.rows import Source
from solver.game.screen import Screen
from solver.links.review import own_wordle, typed_link
from solver.players import keeping
from solver.screenshot import Lettered, Squares

from ..entry.screenshot import InMemory, read_upload
from ..links.spoilers import keeps_cookies, own_address
from ..support.request import Request, saved_screen
from ..support.spelled import render_words
from .review import review_page

ANSWERS_OFFERED = 6
NO_LETTERS = "That picture has only colours. A review needs one of the game itself, with its words."


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@ensure_csrf_cookie
def start(request: Request) -> HttpResponse:
    """Words that the player posts are their own game. Those in an address may be anybody's."""
    _, screen = saved_screen(request)
    context = _context(screen)
    data = request.POST if request.method == "POST" else request.GET
    if (line := data.get("words")) is not None:
        context |= {"line": line, "unanswered": data.get("unanswered", "")}
        try:
            # Six words with no seventh would pass for a win, though their picture showed none.
            if context["unanswered"] and line.lower().split() == context["unanswered"].split():
                raise InputError("Add the answer after your last guess.")
            return _reviewed(request, screen, line)
        except InputError as error:
            context["error"] = str(error)
    return _page(request, screen, context)


@csrf_exempt  # The check reads the body, so it must wait until the handlers are set.
@never_cache
def from_picture(request: Request) -> HttpResponse:
    """Review the game in a screenshot. The board on Solve stays as it is."""
    if request.method != "POST":
        return redirect("review-start")
    request.upload_handlers = [InMemory(request)]
    return csrf_protect(_pictured)(request)


def _pictured(request: Request) -> HttpResponse:
    """A clear picture of a win needs no more. Of any other, the words wait in the field."""
    _, screen = saved_screen(request)
    context = _context(screen)
    try:
        reading = read_upload(request, screen.lexicon)
        game = _game_in(reading, screen)
        [board] = game.each
        context |= _to_finish(screen, game) | {"pictured": board}
        context["unanswered"] = "" if board.won else " ".join(board.guesses)
        if board.won and isinstance(reading, Lettered) and not reading.is_unsure:
            check_fits(board, board.guesses[-1], screen.lexicon.spelling)
            return _reviewed(request, screen, context["line"])
    except InputError as error:
        context["error" if "pictured" in context else "picture_error"] = str(error)
    return _page(request, screen, context)


def _game_in(reading: Lettered | Squares, screen: Screen) -> Boards:
    if isinstance(reading, Squares):
        raise InputError(NO_LETTERS)
    if reading.boards > 1:
        raise InputError("That picture shows several boards. Add it on Solve, and review it there.")
    rules = own_wordle(screen.game).rules
    if len(reading.rows) > rules.guesses:
        raise InputError(f"That picture has {len(reading.rows)} rows. Set more guesses in Options.")
    return Boards(rules, (Board(reading.clues(0), rules.guesses),))


def _page(request: Request, screen: Screen, context: dict[str, Any]) -> HttpResponse:
    return render_words(request, "coach/review_start.html", context, screen.lexicon.spelling)


def _reviewed(request: Request, screen: Screen, line: str) -> HttpResponse:
    link = typed_link(screen, line)
    is_a_friends = link.game.id == screen.game.id and screen.game.has(Source.SHARED)
    if request.method == "POST" and not is_a_friends:
        with suppress(keeping.FullError):  # The review says so.
            keeping.keep_typed(request.player, link, request.today)
    if keeps_cookies(request):
        return redirect(own_address(request, "review", link))
    return review_page(request, link)


def _context(screen: Screen) -> dict[str, Any]:
    own = own_wordle(screen.game)
    finished = screen.game.finished_board
    mode = own if finished or not own.rows else own.restart()
    context = {"screen": screen, "mode": mode, "line": ""}
    return context | (_to_finish(screen, Boards(own.rules, (finished,))) if finished else {})


def _to_finish(screen: Screen, game: Boards) -> dict[str, Any]:
    """Put a game's words in the field and, if it was lost, offer the answers that fit it."""
    played, lost = " ".join(game.guesses), game.over and not game.won
    answers = []
    if lost and not screen.state.hiding:
        position = advise(screen.lexicon, game, screen.options).position
        answers = position.words(position.in_the_running[:ANSWERS_OFFERED])
    return {
        "lost": lost,
        "line": played if game.won else f"{played} ",
        "answers": {word.word: f"{played} {word.word}" for word in answers},
    }
