"""The best starting words for the player's list, mode and day, and any other beside them."""

from dataclasses import replace
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from solver.engine.advice import NotNowError, Options, Vocabulary, advise
from solver.engine.lexicon import Lexicon
from solver.engine.openers.ranking import Ranked
from solver.engine.position import Position
from solver.engine.rules import WORDLE
from solver.engine.spelling import check_letters
from solver.engine.types import InputError
from solver.entry.typed import enter
from solver.game.game import Game
from solver.game.history import Move
from solver.game.screen import Screen
from solver.players.session import Saved
from solver.runtime import openers
from solver.sentences.openers import comparison

from ..board.play import save_and_show
from ..support.query import PAGE_PATIENCE
from ..support.request import Request, saved_screen
from ..support.spelled import render_words

SHOWN = 20


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def starting_words(request: Request) -> HttpResponse:
    saved, screen = saved_screen(request)
    if request.method == "POST":
        return _play(request, saved, screen)
    game = _next_game(screen.game)
    if not game.boards.only:  # They are ranked for one board, in that game's mode.
        game = replace(
            game, rules=replace(game.rules, boards=WORDLE.boards, guesses=WORDLE.guesses)
        )
    words = request.GET.get("words", "")  # It can overrule the player's choice of vocabulary.
    vocabulary = (
        Vocabulary(words) if words in Vocabulary.__members__.values() else screen.options.vocabulary
    )
    options = Options(vocabulary=vocabulary, day=game.day or screen.today)
    position = advise(screen.lexicon, game.boards, options).position
    ranked = openers.ranked_so_far(position)
    context = {
        "screen": screen,
        "game": game,
        "words": vocabulary,
        "ranked": ranked,
        "shown": SHOWN,
    }
    if "word" in request.GET:
        context |= _studied(position, request.GET["word"][:40], ranked)
    return render_words(request, "words/openers.html", context, screen.lexicon.spelling)


def _next_game(game: Game) -> Game:
    return game.restart().choose_day(game.chosen.day)


def _studied(position: Position, typed: str, ranked: Ranked | None) -> dict[str, Any]:
    try:
        word = _word(position.lexicon, typed)
        study = openers.study(position, word, PAGE_PATIENCE)
    except InputError as error:
        return {"typed": typed, "error": str(error)}
    except NotNowError:
        return {"typed": typed, "studying": True}
    return {
        "typed": typed,
        "study": study,
        "sentence": comparison(position, study.plan, ranked),
        "unlisted": word not in position.lexicon.index,
    }


def _word(lexicon: Lexicon, typed: str) -> str:
    return check_letters(lexicon.spelling.clean(typed), lexicon.length)


def _play(request: Request, saved: Saved, screen: Screen) -> HttpResponse:
    """Start a game with the word, in one step. Undo brings back the one whose place it takes."""
    word, game = _word(screen.lexicon, request.POST.get("play", "")), screen.game
    if game.boards.guesses == [word] and game.uncoloured:  # The button was pressed twice.
        return redirect("home")
    started = enter(screen.having(game=_next_game(game)), word).game
    return save_and_show(request, saved, screen.after(Move.NEW, started))
