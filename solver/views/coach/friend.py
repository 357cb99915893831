"""A friend's colours beside the player's own board, with the words that they may have played."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from solver.engine.analysis.friend import suspects
from solver.engine.analysis.review import check_fits, finished_game
from solver.engine.board import Board
from solver.engine.boards import Boards
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import COLOUR_NAMES
from solver.engine.rules import MOST_GUESSES, Rules
from solver.engine.types import InputError
from solver.entry.results import read_result
from solver.game.puzzles import number_of

from ..practice.views import saved_practice
from ..support.request import Request, saved_screen
from ..support.spelled import render_words

NOT_FINISHED = "Finish your own game first: a friend's words are worked out from its answer."


@dataclass(frozen=True)
class OwnGame:
    lexicon: Lexicon
    board: Board | None  # There is none unless it is finished.
    answer: str = ""  # A game that was lost in the solver does not show it.
    number: int | None = None


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def friend(request: Request) -> HttpResponse:
    own = _in_practice(request) if "practice" in request.GET else _in_solver(request)
    text, answer = request.POST.get("result", ""), own.answer or request.POST.get("answer", "")
    context: dict[str, Any] = {"own": own, "text": text, "answer": answer[:40]}
    if not own.board:
        context["error"] = NOT_FINISHED
    elif request.method == "POST":
        try:
            context |= _compared(own, own.board, text, own.lexicon.spelling.clean(answer))
        except InputError as error:
            context["error"] = str(error)
    context |= {"colour_names": COLOUR_NAMES, "in_practice": "practice" in request.GET}
    return render_words(request, "coach/friend.html", context, own.lexicon.spelling)


def _compared(own: OwnGame, board: Board, text: str, answer: str) -> dict[str, Any]:
    lexicon, any_length = own.lexicon, Rules(1, MOST_GUESSES)
    result = read_result(text, lexicon.length, any_length)
    if result.rules.boards != any_length.boards:
        raise InputError("That result has several boards, and your game has one.")
    if not answer:
        raise InputError("Type the answer too: your game was lost, so the site does not know it.")
    finished_game(lexicon, board.guesses, [answer], any_length)  # This checks the answer.
    if not board.won:
        check_fits(Boards(any_length, (board,)), [answer], lexicon.spelling)
    rows = [colours for (colours,) in result.rows if colours]
    is_another = None not in (own.number, result.number) and own.number != result.number
    found = suspects(lexicon, rows, answer)
    return {
        "found": found,
        "other_puzzle": is_another and result.number,
        "too_few": any(0 < row.count < rows.count(row.colours) for row in found),
    }


def _in_solver(request: Request) -> OwnGame:
    _, screen = saved_screen(request)
    game = screen.game
    if not (board := game.finished and game.finished.only):
        return OwnGame(screen.lexicon, None)
    day = game.puzzle_day if game.rules.past_answers else None
    answer = board.guesses[-1] if board.won else ""
    return OwnGame(screen.lexicon, board, answer, number_of(game.word_list, day))


def _in_practice(request: Request) -> OwnGame:
    screen = saved_practice(request)
    if not screen.practice.over:
        return OwnGame(screen.lexicon, None)
    return OwnGame(screen.lexicon, screen.practice.boards.only, screen.practice.words[0])
