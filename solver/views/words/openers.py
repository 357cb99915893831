"""The best starting words for the player's list, mode and day, and any other beside them."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from solver.engine.advice import NotNowError, Vocabulary
from solver.engine.lexicon import Lexicon
from solver.engine.openers.ranking import Ranked
from solver.engine.position import Position
from solver.engine.spelling import check_letters
from solver.engine.types import InputError
from solver.entry.typed import enter
from solver.game.history import Move
from solver.players import session
from solver.runtime import openers
from solver.sentences.openers import comparison

from ..board.play import save_and_show
from ..support.query import PAGE_PATIENCE
from ..support.request import Request, saved_screen
from .frame import Scope, with_picker

SHOWN = 20


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_picker
def starting_words(request: Request) -> HttpResponse:
    scope = Scope.of(request)
    if request.method == "POST":
        return _play(request, scope)
    words = request.GET.get("words", "")  # It can overrule the player's choice of vocabulary.
    position = scope.start(Vocabulary(words) if words in Vocabulary.__members__.values() else None)
    ranked = openers.ranked_so_far(position)
    context = {
        "has_rows": bool(session.read(request.player).state.game.rows),
        "words": position.vocabulary,
        "ranked": ranked,
        "shown": SHOWN,
    }
    if "word" in request.GET:
        context |= _studied(position, request.GET["word"][:40], ranked)
    return scope.render(request, "words/openers.html", context)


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


def _play(request: Request, scope: Scope) -> HttpResponse:
    """Start a game with the word, in one step. Undo brings back the one whose place it takes."""
    saved, screen = saved_screen(request)
    word, game = _word(scope.screen.lexicon, request.POST.get("play", "")), screen.game
    is_same_game = (game.word_list, game.rules) == (scope.game.word_list, scope.game.rules)
    if is_same_game and game.boards.guesses == [word] and game.uncoloured:  # It was pressed twice.
        return redirect("home")
    started = enter(scope.screen, word).game
    return save_and_show(request, saved, screen.moving(Move.NEW, started))
