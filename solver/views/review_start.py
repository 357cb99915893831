"""From a finished game, or guesses typed in one line, to its review's link."""

import re
from dataclasses import replace
from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from solver.days import day_at
from solver.engine.advice import advise
from solver.engine.board import MAX_ROWS, Board
from solver.engine.coach.review import check_fits, finished_board
from solver.engine.types import InputError
from solver.play import session
from solver.play.forms import ZoneForm
from solver.play.screen import Screen
from solver.play.share import Shared

from .review import pinned
from .spoilers import to_letters

ANSWERS_OFFERED = 6


@require_safe
@never_cache
@ensure_csrf_cookie
def start(request: HttpRequest) -> HttpResponse:
    """A review's list, mode and date are those of the player's own game."""
    saved = session.read(request)
    screen = Screen.of(saved.game)
    board = screen.game.board
    played = " ".join(row.guess for row in board.rows) if board.over else ""
    lost = board.over and not board.won
    line = request.GET.get("words", f"{played} " if lost else played)
    context = {"line": line, "screen": screen, "lost": lost, "played": played}
    if "words" in request.GET:
        try:
            zone = ZoneForm(request.GET).values()["zone"]
            shared = _link(screen, line, saved if zone is None else replace(saved, zone=zone))
        except InputError as error:
            context["error"] = str(error)
        else:
            return to_letters(request, "review", shared)
    if lost and not screen.game.hiding:
        context["answers"] = _likeliest_answers(screen)
    return render(request, "review_start.html", context)


def _link(screen: Screen, line: str, saved: session.Saved) -> Shared:
    game = screen.game
    board, answer = _typed_game(screen, line)
    on_the_page = bool(game.rows) and _guesses(board)[: len(game.rows)] == _guesses(game.board)
    start = saved.start_of(screen) if on_the_page else session.Start.now(screen)
    shared = replace(
        game.shared(),
        board=board,
        day=game.day or day_at(start.at, saved.zone),
        answer=answer,
        vocabulary=game.vocabulary,
        strategy=game.strategy,
        day_assumed=not game.day,
    )
    # The page goes by the day in UTC, which can be in another quarter, with another opening.
    pages_day = game.day or day_at(start.at)
    return pinned(shared, screen.lexicon, pages_day, date.fromordinal(start.known_through))


def _typed_game(screen: Screen, line: str) -> tuple[Board, str]:
    own, lexicon = screen.game.board, screen.lexicon
    words = [lexicon.spelling.clean(word) for word in re.split(r"[\s,;]+", line) if word]
    if not words:
        raise InputError("Type your guesses, with the answer last.")
    if own.over and not own.won and words == _guesses(own):
        raise InputError("Add the answer after your six guesses.")
    answer = words[-1]
    board = finished_board(lexicon, words[:-1] if len(words) > MAX_ROWS else words, answer)
    if words[:-1] == _guesses(own):
        check_fits(own, answer)
    return board, answer


def _guesses(board: Board) -> list[str]:
    return [row.guess for row in board.rows]


def _likeliest_answers(screen: Screen) -> list[str]:
    position = advise(screen.lexicon, screen.game.board, screen.game.options).position
    return [word.word for word in position.words(position.in_the_running[:ANSWERS_OFFERED])]
