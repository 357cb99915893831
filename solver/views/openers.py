"""The best starting words for the player's list, mode and day, and any other beside them."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from solver.engine.advice import NotNowError, advise
from solver.engine.board import Board
from solver.engine.lexicon import Lexicon
from solver.engine.openers.ranking import Ranked
from solver.engine.position import Position
from solver.engine.rules import WORDLE
from solver.engine.spelling import check_letters
from solver.engine.types import InputError
from solver.play import presses, session
from solver.play.game import Game
from solver.play.presses import Press
from solver.play.screen import Screen
from solver.runtime import openers
from solver.sentences.openers import comparison

from .play import show
from .query import PAGE_PATIENCE
from .spelled import render_words

SHOWN = 20


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def starting_words(request: HttpRequest) -> HttpResponse:
    saved = session.read(request)
    screen = Screen.of(saved.game)
    if request.method == "POST":
        return _play(request, saved, screen)
    game = _ranked_for(screen.game, request.GET.get("words", ""))
    position = advise(screen.lexicon, Board(max_guesses=game.rules.guesses), game.options).position
    ranked = openers.ranked_so_far(position)
    context = {"screen": screen, "game": game, "ranked": ranked, "shown": SHOWN}
    if "word" in request.GET:
        context |= _studied(position, request.GET["word"][:40], ranked)
    return render_words(request, "openers.html", context, screen.lexicon.spelling)


def _ranked_for(game: Game, words: str) -> Game:
    """The player's options, on an empty board. `words` can overrule their choice of vocabulary."""
    any_word = {"any": True, "familiar": False}.get(words, game.any_word)
    game = replace(game, rows={}, pasted="", any_word=any_word)
    if game.rules.several:
        return replace(game, rules=WORDLE, hard=False, day=None, no_history=True)
    return game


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


def _play(request: HttpRequest, saved: session.Saved, screen: Screen) -> HttpResponse:
    """Start a game with the word. Undo brings back the one that it takes the place of."""
    word, game = _word(screen.lexicon, request.POST.get("play", "")), screen.game
    if game.boards.guesses == [word]:  # The button was pressed twice.
        return redirect("home")
    afresh = replace(screen, game=replace(game.restart(), day=game.day))
    screen = presses.apply(afresh, Press(f"play:{word}"))
    screen = screen.noting(session.write(request, saved, screen))
    return show(request, screen) if screen.note else redirect("home")
