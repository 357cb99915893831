"""A review, from its link alone."""

import time
from dataclasses import replace
from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from solver.coaching import review as sentences
from solver.days import day_at, today
from solver.engine.advice import Options, advise
from solver.engine.board import MAX_ROWS, Board
from solver.engine.coach.review import Review, finished_board
from solver.engine.colour_text import squares
from solver.engine.lexicon import Lexicon
from solver.play import session
from solver.play.forms import DayForm
from solver.play.puzzles import number_of
from solver.play.share import Shared, read_token
from solver.runtime import coach, lexicons, searches

from .query import API_PATIENCE
from .share import absolute, shared_page
from .spoilers import asks_for_letters, keeps_cookies, may_see_letters, to_letters


@require_safe
@never_cache
@ensure_csrf_cookie
def reviewed(request: HttpRequest, token: str) -> HttpResponse:
    shared = read_token(token)
    if not (asks_for_letters(request) or may_see_letters(request, shared)):
        return shared_page(request, shared, kind="review")
    listing = lexicons.find(shared.list)
    lexicon = lexicons.load(listing)
    board = finished_board(lexicon, [row.guess for row in shared.board.rows], shared.answer)
    if "date" in request.GET:
        day = DayForm(request.GET).values()["date"]
        shared = replace(shared, day=day, no_history=not day, day_assumed=False, opener="")
    if not shared.opener:
        shared = pinned(shared, lexicon, shared.day, lexicon.model.history.through or date.min)
    if asks_for_letters(request) and keeps_cookies(request):
        return to_letters(request, "review", shared)

    options = _options(shared, shared.day, shared.known_through)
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
    return render(request, "review.html", context)


def pinned(shared: Shared, lexicon: Lexicon, day: date | None, known_through: date) -> Shared:
    """Put in a link what the site knew on a day, so that the link always gives one result."""
    position = advise(lexicon, Board(), _options(shared, day, known_through)).position
    opening = searches.patient_plan(position, API_PATIENCE)
    opener = opening.word if opening else shared.board.rows[0].guess
    return replace(shared, known_through=known_through, opener=opener)


def _options(shared: Shared, day: date | None, known_through: date | None) -> Options:
    day = None if shared.no_history else day or today()
    return Options(shared.hard, shared.strategy, day, known_through, vocabulary=shared.vocabulary)


def _puzzle_number(shared: Shared) -> str:
    number = number_of(shared.list, shared.day)
    return "" if number is None else f" {number:,}"


def _summary(shared: Shared, review: Review) -> str:
    star = "*" if shared.hard else ""
    lines = [f"Wordle{_puzzle_number(shared)} {review.board.won_at or 'X'}/{MAX_ROWS}{star}"]
    for turn in review.turns:
        left = turn.after.likely_count or turn.after.rare_count
        lines.append(squares(turn.row.colours) + ("" if turn.row.won else f" {left:,} left"))
    lines.append(f"Skill {review.skill}, luck {review.luck}")
    return "\n".join(lines)
