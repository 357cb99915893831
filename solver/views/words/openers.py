"""The best ways to start the player's game, their own beside them, and its second guesses."""

import re
from itertools import zip_longest
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from solver.engine.advice import NotNowError, Vocabulary
from solver.engine.openers.playing import SIZES, check_size
from solver.engine.openers.sheet import branches
from solver.engine.openers.table import Table
from solver.engine.position import Position
from solver.engine.types import InputError
from solver.entry.typed import enter
from solver.game.history import Move
from solver.language import gettext
from solver.players import session
from solver.players.saving import save
from solver.runtime import openers
from solver.sentences.openers import comparison

from ..board.play import save_and_show, show
from ..support.query import PAGE_PATIENCE
from ..support.request import Request, page_or_form, saved_screen
from .frame import Scope, with_picker

SHOWN = 20
PATTERNS_SHOWN = 4
LONGEST_TYPED = 80
UNASKED_PATIENCE = 0.2  # seconds to wait for the figures of a word that was not just typed


@page_or_form
@never_cache
@with_picker
def starting_words(request: Request) -> HttpResponse:
    scope = Scope.of(request)
    if request.method == "POST":
        return _keep(request, scope) if "mine" in request.POST else _play(request, scope)
    positions, typed = scope.positions(_vocabulary(request)), request.GET.get("word")
    own, error = scope.screen.own_opener, ""
    try:
        words = own if typed is None else _words(scope, typed)
    except InputError as refusal:
        words, error = [], str(refusal)
    sizes = [size for size in SIZES if _is_allowed(scope, size)]
    size = _size(request, sizes, len(words))
    table, is_coming = openers.table(positions, size)
    page = Paginator(range(table.count), SHOWN).get_page(request.GET.get("page"))
    context = {
        "has_rows": bool(session.read(request.device).state.game.rows),
        "vocabulary": table.position.vocabulary,
        "typed": (typed or "")[:LONGEST_TYPED],
        "error": error,
        "own": " ".join(own),
        "sizes": sizes,
        "table": table,
        "is_coming": is_coming,
        "page": page,
        "places": table.places((page.number - 1) * SHOWN, page.number * SHOWN),
    }
    if len(words) == size:
        patience = PAGE_PATIENCE if typed and not request.htmx else UNASKED_PATIENCE
        context |= _studied(table, " ".join(words), patience)
    return scope.render(request, "words/openers.html", context)


@require_safe
@never_cache
@with_picker
def second_guesses(request: Request) -> HttpResponse:
    scope = Scope.of(request)
    typed = request.GET.get("word")
    words = _words(scope, typed) if typed else scope.screen.own_opener
    if len(words) != 1 or not scope.game.boards.only:
        return redirect(reverse("openers") + scope.query(word=" ".join(words)))
    [position] = scope.positions(_vocabulary(request))
    context = {"word": words[0], "vocabulary": position.vocabulary} | _sheet(position, words[0])
    return scope.render(request, "words/sheet.html", context)


def _vocabulary(request: Request) -> Vocabulary | None:
    """The address can overrule the player's choice."""
    name = request.GET.get("words", "")
    return Vocabulary(name) if name in Vocabulary.__members__.values() else None


def _size(request: Request, allowed: list[int], of_opener: int) -> int:
    """A typed opener is set beside others of its size. So is the player's own, by default."""
    asked = "" if request.GET.get("word") else request.GET.get("size")
    return next((n for n in allowed if str(n) == asked), of_opener if of_opener in allowed else 1)


def _is_allowed(scope: Scope, size: int) -> bool:
    try:
        check_size(scope.game.rules, size)
    except InputError:
        return False
    return True


def _words(scope: Scope, typed: str) -> list[str]:
    lexicon = scope.screen.lexicon
    parts = re.findall(r"[^\s,;+]+", typed[:LONGEST_TYPED])
    words = [lexicon.spelling.typed_word(part, lexicon.length) for part in parts]
    check_size(scope.game.rules, len(words))
    if len(set(words)) < len(words):
        raise InputError(gettext("A set cannot have the same word twice."))
    return words


def _studied(table: Table, opener: str, patience: float) -> dict[str, Any]:
    position = table.position
    unlisted = [word for word in opener.split() if word not in position.lexicon.index]
    context: dict[str, Any] = {"opener": opener, "unlisted": unlisted}
    if table.size == len(table.positions) == 1:
        context |= _sheet(position, opener, PATTERNS_SHOWN)
    try:
        plan = table.plans.get(opener) or openers.plan(table.positions, opener, patience)
    except NotNowError:
        return context | {"is_unfinished": True}
    return context | {"sentence": comparison(plan, table)}


def _sheet(position: Position, word: str, most: int | None = None) -> dict[str, Any]:
    every = branches(position, word)
    wanted = every[:most]
    known, is_coming = openers.second_guesses(position, wanted)
    return {
        "patterns": len(every),
        "known": len(known),
        "lines": [*zip_longest(wanted, known)],
        "is_unfinished": is_coming,
        "has_failed": len(known) < len(wanted) and not is_coming,
    }


def _keep(request: Request, scope: Scope) -> HttpResponse:
    """Remember an opener for this game, or forget it if none is given."""
    typed = request.POST["mine"]
    opener = " ".join(_words(scope, typed)) if typed else ""
    saved, screen = saved_screen(request)
    preferences = screen.state.preferences.with_opener(scope.game, opener)
    screen = save(request.device, saved, screen.having(preferences=preferences))
    if screen.note:
        return show(request, screen)
    return redirect(reverse("openers") + scope.query(words=_vocabulary(request)))


def _play(request: Request, scope: Scope) -> HttpResponse:
    """Start a game with the word, in one step. Undo brings back the one whose place it takes."""
    saved, screen = saved_screen(request)
    word, game = _words(scope, request.POST.get("play", ""))[0], screen.game
    is_same_game = (game.word_list, game.rules) == (scope.game.word_list, scope.game.rules)
    is_fresh = is_same_game and game.uncoloured and game.started == request.today
    if is_fresh and game.boards.guesses == [word]:
        return redirect("home")  # It was pressed twice.
    started = enter(scope.screen, word).game
    return save_and_show(request, saved, screen.moving(Move.NEW, started))
