"""The page that asks for a game to review."""

from contextlib import suppress
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods

from solver.engine.advice import advise
from solver.engine.types import InputError
from solver.game.rows import Source
from solver.game.screen import Screen
from solver.links.review import own_wordle, typed_link
from solver.players import keeping

from ..links.spoilers import keeps_cookies, own_address
from ..support.request import Request, saved_screen
from ..support.spelled import render_words
from .review import review_page

ANSWERS_OFFERED = 6


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@ensure_csrf_cookie
def start(request: Request) -> HttpResponse:
    """Words that the player posts are their own game. Those in an address may be anybody's."""
    _, screen = saved_screen(request)
    context = _context(screen)
    data = request.POST if request.method == "POST" else request.GET
    if (line := data.get("words")) is not None:
        context["line"] = line
        try:
            return _reviewed(request, screen, line)
        except InputError as error:
            context["error"] = str(error)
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
    game = screen.game
    finished = game.finished_board
    played = " ".join(finished.guesses) if finished else ""
    lost = finished and not finished.won
    own = own_wordle(game)
    context: dict[str, Any] = {
        "screen": screen,
        "lost": lost,
        "line": f"{played} " if lost else played,
        "mode": own if finished or not own.rows else own.restart(),
    }
    if lost and not screen.state.hiding:
        position = advise(screen.lexicon, game.boards, screen.options).position
        likeliest = position.words(position.in_the_running[:ANSWERS_OFFERED])
        context["answers"] = {word.word: f"{played} {word.word}" for word in likeliest}
    return context
