"""A player's own games: the page, the spreadsheet, one game, and deleting them."""

from dataclasses import replace

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from solver.engine.advice import advise
from solver.engine.analysis.review import check_fits, finished_board
from solver.engine.types import InputError
from solver.models import KeptGame
from solver.play.progress import export, owner, scoring, store, summary
from solver.play.share import read_token
from solver.runtime import lexicons
from solver.sentences.lessons import HABITS

from . import charts
from .query import PAGE_PATIENCE
from .review import ANSWERS_OFFERED
from .spelled import render_words

GAMES_ON_A_PAGE = 20
OPENERS_AT_FIRST = 8


@require_safe
@never_cache
def progress(request: HttpRequest) -> HttpResponse:
    owner.note_visit(request.session)
    games = owner.games_of(request.session)
    scoring.score_some(games, PAGE_PATIENCE if "wait" in request.GET else 0)
    spread = summary.spread(games)
    if not spread.games:
        return render(request, "progress/page.html", {"most_games": store.MOST_GAMES})
    points, lesson = summary.over_time(games), summary.commonest_lesson(games)
    most_openers = store.MOST_GAMES if "openers" in request.GET else OPENERS_AT_FIRST
    openers = summary.openers(games, most_openers + 1)
    newest_first = games.order_by("-day", "-id").defer("link")
    context = {
        "charts": charts,
        "spread": spread,
        "points": points,
        "unscored": scoring.unscored(games).count(),
        "lesson": lesson and (HABITS[lesson[0]], lesson[1]),
        "openers": openers[:most_openers],
        "has_more_openers": len(openers) > most_openers,
        "games": Paginator(newest_first, GAMES_ON_A_PAGE).get_page(request.GET.get("page")),
        "most_games": store.MOST_GAMES,
    }
    return render(request, "progress/page.html", context)


@require_safe
@never_cache
def spreadsheet(request: HttpRequest) -> HttpResponse:
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = 'attachment; filename="wordlesite-games.csv"'
    export.write_csv(owner.games_of(request.session), response)
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def game(request: HttpRequest, number: int) -> HttpResponse:
    """Lead to a game's review. A lost game has first to be given its answer."""
    kept = get_object_or_404(owner.games_of(request.session), id=number)
    if kept.answer and request.method != "POST" and "change" not in request.GET:
        return redirect(reverse("review", args=[kept.link], query={"show": 1}))
    link = read_token(kept.link)
    lexicon, [board] = lexicons.load(lexicons.find(link.list)), link.boards.each
    error = ""
    if request.method == "POST":
        answer = lexicon.spelling.clean(request.POST.get("fits") or request.POST.get("answer", ""))
        try:
            finished_board(lexicon, board.guesses, answer, board.max_guesses)
            check_fits(board, answer, lexicon.spelling)
            store.set_answer(kept, replace(link, answer=answer))
            return redirect("kept-game", number)
        except InputError as fault:
            error = str(fault)
    position = advise(lexicon, board, link.options).position
    fitting = position.words(position.in_the_running[:ANSWERS_OFFERED])
    context = {"boards": link.boards, "fitting": fitting, "error": error}
    return render_words(request, "progress/answer.html", context, lexicon.spelling)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def delete(request: HttpRequest, number: int | None = None) -> HttpResponse:
    """Delete one game, or all of them, after asking."""
    games = owner.games_of(request.session)
    chosen = games if number is None else games.filter(id=number)
    if request.method == "POST" and number is None:
        owner.forget(request.session)
    elif request.method == "POST":
        chosen.delete()
    elif count := chosen.count():
        one: KeptGame | None = None if number is None else chosen.first()
        return render(request, "progress/delete.html", {"game": one, "count": count})
    return redirect("progress")
