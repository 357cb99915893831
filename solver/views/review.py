"""The review of a finished game: the page that asks for one, and the page at its link."""

import time
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from solver.days import day_at
from solver.engine.advice import advise
from solver.engine.analysis.review import Review, finished_board
from solver.engine.colour_text import squares
from solver.engine.rules import WORDLE
from solver.engine.types import InputError
from solver.models import KeptGame
from solver.play import session
from solver.play.forms import DayForm, ZoneForm
from solver.play.progress import keeping, owner, store
from solver.play.puzzles import number_of
from solver.play.review_link import link_for, pinned
from solver.play.screen import Screen, name_of
from solver.play.share import Shared, read_token
from solver.runtime import coach, lexicons
from solver.sentences import review as sentences

from .query import API_PATIENCE, PAGE_PATIENCE
from .share import absolute, shared_page
from .spelled import render_words
from .spoilers import asks_for_letters, keeps_cookies, may_see_letters, to_letters

ANSWERS_OFFERED = 6


@require_safe
@never_cache
@ensure_csrf_cookie
def start(request: HttpRequest) -> HttpResponse:
    saved = session.read(request)
    if (form := ZoneForm(request.GET)).is_valid():
        saved = replace(saved, zone=form.cleaned_data["zone"])
    screen = Screen.of(saved.game)
    context = _start_context(screen)
    if "words" in request.GET:
        context["line"] = line = request.GET["words"]
        try:
            link = link_for(screen, line, saved, PAGE_PATIENCE)
            _keep_if_own(request, screen, link)
            return to_letters(request, "review", link)
        except InputError as error:
            context["error"] = str(error)
    return render_words(request, "review_start.html", context, screen.lexicon.spelling)


def _keep_if_own(request: HttpRequest, screen: Screen, link: Shared) -> None:
    """A game is somebody else's if it came by their link, or its address came from another site."""
    is_on_the_board = link.boards.guesses == screen.game.boards.guesses
    note = keeping.note_on(request.session, screen.game) if is_on_the_board else None
    if note and (not note.is_own or screen.game.boards.won):  # A lost one gains its answer here.
        return
    if link.day and link.boards.over and request.headers.get("Sec-Fetch-Site") != "cross-site":
        store.keep(request.session, link, KeptGame.Source.REVIEW, link.day)
        owner.note_visit(request.session)


def _start_context(screen: Screen) -> dict[str, Any]:
    game = screen.game
    finished = game.finished_board
    played = " ".join(finished.guesses) if finished else ""
    lost = finished and not finished.won
    line = f"{played} " if lost else played
    context: dict[str, Any] = {"screen": screen, "lost": lost, "line": line}
    context["mode"] = replace(game, rules=WORDLE, rows={}) if game.rules.several else game
    if lost and not game.hiding:
        position = advise(screen.lexicon, game.boards.each[0], game.options).position
        likeliest = position.words(position.in_the_running[:ANSWERS_OFFERED])
        context["answers"] = {word.word: f"{played} {word.word}" for word in likeliest}
    return context


@require_safe
@never_cache
@ensure_csrf_cookie
def reviewed(request: HttpRequest, token: str) -> HttpResponse:
    shared = read_token(token)
    if (rules := shared.boards.rules).several:
        raise InputError(f"Review covers one board only, and this game has {rules.boards}.")
    if asks_for_letters(request) and keeps_cookies(request):
        return to_letters(request, "review", _redated(request, shared))
    if not may_see_letters(request, shared):
        return shared_page(request, shared, kind="review")
    return _review_page(request, _redated(request, shared))


def _redated(request: HttpRequest, shared: Shared) -> Shared:
    if "date" not in request.GET:
        return shared
    day = DayForm(request.GET).values()["date"]
    return replace(shared, day=day, no_history=not day, day_assumed=False, opener="")


def _review_page(request: HttpRequest, shared: Shared) -> HttpResponse:
    if not (listing := lexicons.published().get(shared.list)):
        needed = f"the word list “{name}”" if (name := name_of(shared.list)) else "a word list"
        raise lexicons.UnknownListError(f"This review needs {needed}, which this site lacks.")
    lexicon = lexicons.load(listing)
    [played] = shared.boards.each
    board = finished_board(lexicon, played.guesses, shared.answer, played.max_guesses)
    if not shared.opener:
        shared = pinned(shared, lexicon, API_PATIENCE)
        if "for" in request.GET:  # The address in the bar must give one result too.
            return to_letters(request, "review", shared)
    options = shared.options
    review = coach.reviewed(lexicon, board, shared.answer, options, shared.opener, API_PATIENCE)
    context = {
        "review": review,
        "say": sentences,
        "shared": shared,
        "address": reverse("review", args=[shared.token]),
        "listing": listing,
        "number": _puzzle_number(shared),
        "summary": f"{_summary(shared, review)}\n{absolute(request, 'review', shared.token)}",
        "own_days": lexicon.model.history.days_of(shared.answer),
        "is_today": shared.day == day_at(time.time(), session.read(request).zone),
    }
    return render_words(request, "review.html", context, lexicon.spelling)


def _puzzle_number(shared: Shared) -> str:
    number = number_of(shared.list, shared.day)
    return "" if number is None else f" {number:,}"


def _summary(shared: Shared, review: Review) -> str:
    star = "*" if shared.hard else ""
    score = f"{review.board.won_at or 'X'}/{review.board.max_guesses}"
    lines = [f"Wordle{_puzzle_number(shared)} {score}{star}"]
    for turn in review.turns:
        left = turn.after.likely_count or turn.after.rare_count
        lines.append(squares(turn.clue.colours) + ("" if turn.clue.won else f" {left:,} left"))
    lines.append(f"Skill {review.skill}, luck {review.luck}")
    return "\n".join(lines)
