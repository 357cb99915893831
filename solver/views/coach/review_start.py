"""The page that asks for a game to review."""

from contextlib import suppress
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect, ensure_csrf_cookie

from solver.engine.advice import advise
from solver.engine.analysis.answers import answers_shown, check_fits
from solver.engine.boards import Boards
from solver.engine.games import named
from solver.engine.rules import WORDLE
from solver.engine.types import InputError
from solver.entry.picture import with_picture
from solver.game.game import Game
from solver.game.rows import Source
from solver.game.screen import Screen
from solver.language import gettext, gettext_lazy
from solver.links.review import typed_link, words_in
from solver.players import keeping, room
from solver.screenshot import Lettered, Squares

from ..entry.screenshot import read_upload
from ..links.spoilers import keeps_cookies, own_address
from ..support.request import Request, page_or_form, playing, saved_screen
from ..support.spelled import render_words
from ..support.uploads import InMemory
from .review import review_page

ANSWERS_OFFERED = 6
NO_LETTERS = gettext_lazy(
    "That picture has only colours. A review needs one of the game itself, with its words."
)


@page_or_form
@never_cache
@ensure_csrf_cookie
def start(request: Request) -> HttpResponse:
    """Words that the player posts are their own game. Those in an address may be anybody's."""
    _, screen = saved_screen(request)
    data = request.POST if request.method == "POST" else request.GET
    if name := data.get("game"):
        screen = playing(screen, named(name))
    elif data.keys() & {"words", "answer", "answers"} == {"words"}:
        screen = _for_words_alone(screen, data.get("words", ""))
    context = _context(screen)
    if (line := data.get("words")) is not None:
        answers = data.getlist("answer") or list(words_in(data.get("answers", ""), screen.lexicon))
        context |= {"line": line, "unanswered": data.get("unanswered", "")}
        context["known"] = answers or context["known"]
        try:
            # Six words with no seventh would pass for a win, though their picture showed none.
            if context["unanswered"] and line.lower().split() == context["unanswered"].split():
                raise InputError(gettext("Add the answer after your last guess."))
            return _reviewed(request, screen, line, " ".join(answers))
        except InputError as error:
            context["error"] = str(error)
    return _page(request, screen, context)


def _for_words_alone(screen: Screen, line: str) -> Screen:
    """Words with no game and no answers are one board's, unless they are the player's own game."""
    game = screen.game
    is_own = game.finished and game.finished.guesses == list(words_in(line, screen.lexicon))
    if is_own or game.boards.only:
        return screen
    return screen.having(game=game.resized(WORDLE.boards, WORDLE.guesses))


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
        game = _game_in(read_upload(request, screen.lexicon, screen.game.rules.boards), screen)
        if (game.named, game.rules.boards) != (screen.game.named, screen.game.rules.boards):
            screen = screen.having(game=game.restart())  # The picture is of another game.
        boards = game.boards
        context = _context(screen) | _to_finish(screen, boards) | {"pictured": boards}
        context["unanswered"] = " ".join(boards.guesses) if boards.only and not boards.won else ""
        if boards.won and not any(row.unsure for row in game.rows):
            check_fits(boards, context["known"], screen.lexicon.spelling)
            return _reviewed(request, screen, context["line"], " ".join(context["known"]))
    except InputError as error:
        context["error" if "pictured" in context else "picture_error"] = str(error)
    return _page(request, screen, context)


def _game_in(reading: Lettered | Squares, screen: Screen) -> Game:
    if isinstance(reading, Squares):
        raise InputError(str(NO_LETTERS))
    return with_picture(screen.having(game=screen.game.restart()), reading).game


def _page(request: Request, screen: Screen, context: dict[str, Any]) -> HttpResponse:
    return render_words(request, "coach/review_start.html", context, screen.lexicon.spelling)


def _reviewed(request: Request, screen: Screen, line: str, answers: str) -> HttpResponse:
    link = typed_link(screen, line, answers)
    is_a_friends = link.game.id == screen.game.id and screen.game.has(Source.SHARED)
    if request.method == "POST" and not is_a_friends:
        with suppress(room.FullError):  # The review says so.
            keeping.keep_typed(request.player, link, request.today)
    if keeps_cookies(request):
        return redirect(own_address(request, "review", link))
    return review_page(request, link)


def _context(screen: Screen) -> dict[str, Any]:
    game = screen.game
    mode = game if game.finished or not game.rows else game.restart()
    context = {"screen": screen, "mode": mode, "line": "", "known": ()}
    return context | (_to_finish(screen, game.finished) if game.finished else {})


def _to_finish(screen: Screen, game: Boards) -> dict[str, Any]:
    """Put a game's words in the fields and, if one board was lost, offer the answers that fit."""
    played, lost = " ".join(game.guesses), game.over and not game.won
    advice = advise(screen.lexicon, game, screen.options)
    answers = []
    if lost and game.only and not screen.state.hiding:
        position = advice.position
        answers = position.words(position.in_the_running[:ANSWERS_OFFERED])
    return {
        "lost": lost,
        "known": answers_shown(advice),
        "line": played if game.won else f"{played} ",
        "answers": {word.word: f"{played} {word.word}" for word in answers},
    }
