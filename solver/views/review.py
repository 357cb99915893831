"""The review of a finished game, or of guesses typed in one line."""

import re
from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from solver.data.shipped import NYT
from solver.days import FIRST_PUZZLE, today
from solver.engine.advice import Options, advise
from solver.engine.board import MAX_ROWS, Board, Row
from solver.engine.coach.review import Review, Turn, review
from solver.engine.colour_text import squares
from solver.engine.lexicon import Lexicon
from solver.engine.search.plans import plan_name
from solver.engine.spelling import capitals, check_letters
from solver.engine.types import InputError
from solver.play import session
from solver.play.screen import Screen
from solver.play.share import Shared, read_token
from solver.runtime import lexicons, searches
from solver.wording import percent

from .query import API_PATIENCE
from .share import absolute, shared_page


@require_safe
@never_cache
def start(request: HttpRequest) -> HttpResponse:
    """A review's list, mode and date are those of the player's own game."""
    screen = Screen.of(session.read(request).game)
    board = screen.game.board
    played = " ".join(row.guess for row in board.rows) if board.over else ""
    lost = board.over and not board.won
    line = request.GET.get("words", f"{played} " if lost else played)
    context = {"line": line, "screen": screen, "lost": lost}
    if "words" in request.GET:
        try:
            token = _typed_game(screen, line).token
        except InputError as error:
            context["error"] = str(error)
        else:
            return redirect(reverse("review", args=[token], query={"letters": 1}))
    return render(request, "review_start.html", context)


def _typed_game(screen: Screen, line: str) -> Shared:
    game, lexicon = screen.game, screen.lexicon
    words = [lexicon.spelling.clean(word) for word in re.split(r"[\s,;]+", line) if word]
    if not words:
        raise InputError("Type your guesses, with the answer last.")
    if game.board.over and not game.board.won and words == [row.guess for row in game.board.rows]:
        raise InputError("Add the answer after your six guesses.")
    guesses = words[:-1] if len(words) > MAX_ROWS else words
    board = _board(lexicon, guesses, answer=words[-1])
    day = game.day or today()
    return replace(
        game.shared(), board=board, day=day, answer=words[-1], vocabulary=game.vocabulary
    )


@require_safe
def reviewed(request: HttpRequest, token: str) -> HttpResponse:
    shared = read_token(token)
    if "letters" not in request.GET:
        return shared_page(request, shared, kind="review")
    listing = lexicons.find(shared.list)
    lexicon = lexicons.load(listing)
    board = _board(lexicon, [row.guess for row in shared.board.rows], shared.answer)
    day = None if shared.no_history else shared.day or today()
    options = Options(shared.hard, day=day, unused=shared.answer, vocabulary=shared.vocabulary)
    result = _review(lexicon, board, options)
    summary = f"{_summary(shared, result)}\n{absolute(request, 'review', token)}"
    context = {
        "review": result,
        "shared": shared,
        "listing": listing,
        "summary": summary,
        "comparison": _comparison,
    }
    return render(request, "review.html", context)


def _board(lexicon: Lexicon, guesses: list[str], answer: str) -> Board:
    """The rows, with their colours worked out."""
    if len(guesses) > MAX_ROWS:
        raise InputError("That is too many words: at most six guesses, and then the answer.")
    for word in [*guesses, answer]:
        check_letters(word, lexicon.length)
    if lexicon.index.get(answer, len(lexicon.words)) >= len(lexicon.answers):
        raise InputError(
            f"{capitals(answer)} cannot be the answer here. Choose another list in the options."
        )
    if answer in guesses[:-1]:
        raise InputError(f"The game ended at {capitals(answer)}: leave out the words after it.")
    return Board(tuple(Row.against(guess, answer) for guess in guesses))


def _review(lexicon: Lexicon, board: Board, options: Options) -> Review:
    # The opening that the page would have shown; while that is searched, the leader by bits.
    start = advise(
        lexicon, Board(), replace(options, unused="", planner=searches.planner(API_PATIENCE))
    )
    opener = start.best.word if start.best else board.rows[0].guess
    position = advise(lexicon, Board(), options).position
    name = plan_name(position, "review", opener, board, options.unused)
    return searches.cached(
        name, position, lambda: review(lexicon, board, options, opener), API_PATIENCE
    )


def _comparison(turn: Turn) -> str:
    """How the best play compares with the guess, as the end of a sentence that names it."""
    best, own = turn.best, turn.plan
    how_much = "a shade better" if turn.skill > 94 else "better"
    text = f"was {how_much}: {best.expected_guesses:.2f} guesses expected"
    text += f" against {own.expected_guesses:.2f}"
    if own.win_chance < min(best.win_chance, 0.99):
        text += (
            f", and a {percent(best.win_chance)} chance to win against {percent(own.win_chance)}"
        )
    return f"{text}."


def _summary(shared: Shared, result: Review) -> str:
    number = f" {(shared.day - FIRST_PUZZLE).days:,}" if shared.list == NYT and shared.day else ""
    star = "*" if shared.hard else ""
    lines = [f"Wordle{number} {shared.board.won_at or 'X'}/{MAX_ROWS}{star}"]
    for turn in result.turns:
        left = f" {turn.left:,} left" if turn.left else ""
        lines.append(squares(turn.row.colours) + left)
    lines.append(f"Skill {result.skill:.0f}, luck {result.luck:.0f}")
    return "\n".join(lines)
