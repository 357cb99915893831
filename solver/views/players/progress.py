"""A player's own games: the page, the spreadsheet, one game, and deleting them."""

import time
from dataclasses import replace
from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from solver.engine.advice import advise
from solver.engine.analysis.answers import answers_shown, check_fits
from solver.engine.games import named
from solver.engine.lexicon import Lexicon
from solver.engine.spelling import AS_WRITTEN
from solver.engine.types import InputError
from solver.language import gettext
from solver.links.link import Link, read_link
from solver.links.review import reviewable, words_in
from solver.models import KeptGame, Player
from solver.players import (
    comparing,
    export,
    keeping,
    results,
    room,
    scoring,
    streaks,
    summary,
)
from solver.players.kinds import Kind, kinds_played
from solver.runtime import lexicons
from solver.sentences.habits import HABITS

from ..coach.review import listing_of
from ..coach.review_start import ANSWERS_OFFERED
from ..links.spoilers import own_address
from ..support.query import PAGE_PATIENCE
from ..support.request import Request, page_or_form, saved_or_first
from ..support.spelled import render_words
from . import charts
from .calendar import calendar

GAMES_ON_A_PAGE = 20
OPENERS_AT_FIRST = 8


@require_safe
@never_cache
def progress(request: Request) -> HttpResponse:
    played = kinds_played(request.player.games.all())
    kind = _kind_to_show(request, played)
    if kind not in played:
        return render(request, "players/page.html", {"kind": kind, "played": played})
    games = kind.among(request.player.games.all())
    _work_on(games, kind, PAGE_PATIENCE if "wait" in request.GET else 0)
    days = streaks.days_played(games, kind)
    points, lesson = summary.over_time(games), summary.commonest_lesson(games)
    most_openers = room.MOST_GAMES if "openers" in request.GET else OPENERS_AT_FIRST
    openers = summary.openers(games, most_openers + 1)
    newest_first = games.order_by("-day", "-id").defer("link")
    context = {
        "charts": charts,
        "kind": kind,
        "played": played,
        "spread": summary.spread(games, kind),
        "means": summary.means(games, kind),
        "streaks": streaks.streaks(days, request.today),
        "calendar": days and calendar(days, kind, request.today, request.GET.get("back", "")),
        "points": points,
        "uncompared": comparing.uncompared(games, kind).count(),
        "unscored": scoring.unscored(games).count(),
        "lesson": lesson and (HABITS[lesson[0]], lesson[1]),
        "openers": openers[:most_openers],
        "has_more_openers": len(openers) > most_openers,
        "games": Paginator(newest_first, GAMES_ON_A_PAGE).get_page(request.GET.get("page")),
    }
    return render_words(request, "players/page.html", context, lexicons.spelling_of(kind.word_list))


def _work_on(games: QuerySet[KeptGame], kind: Kind, patience: float) -> None:
    """Reviews come first, and the solver's other days have the time that is left."""
    deadline = time.monotonic() + patience
    scoring.score_some(games, patience)
    comparing.compare_some(games, kind, deadline)


def _kind_to_show(request: Request, played: dict[Kind, int]) -> Kind:
    """Return the one asked for; or the chosen game, if it has been played; or the latest."""
    if key := request.GET.get("game"):
        return next((kind for kind in played if kind.key == key), None) or Kind.of_named(named(key))
    game = saved_or_first(request).state.game
    chosen = Kind.of(replace(game, word_list=game.word_list or lexicons.find(None).slug))
    return chosen if chosen in played else next(iter(played), chosen)


@require_safe
@never_cache
def spreadsheet(request: Request) -> HttpResponse:
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = 'attachment; filename="wordlesite-games.csv"'
    export.write_csv(request.player.games.all(), response)
    return response


@page_or_form
@never_cache
def game(request: Request, number: int) -> HttpResponse:
    """Lead to a game's review. One that cannot have it shows its rows, and says why."""
    kept = get_object_or_404(request.player.games.all(), id=number)
    spelling = lexicons.spelling_of(kept.word_list)
    if not kept.link:
        result = {"game": kept, "kind": Kind.of_kept(kept), "boards": results.boards_of(kept)}
        return render_words(request, "players/result.html", result, spelling)
    link = read_link(kept.link)
    context: dict[str, Any] = {"game": kept, "boards": link.game.boards}
    try:
        lexicon = lexicons.load(listing_of(link.game))
        if not link.game.fits(lexicon.length):
            # Translators: This follows "This game cannot be reviewed now."
            raise InputError(gettext("Its word list now has words of another length."))
        advice = advise(lexicon, link.game.boards, link.options)
    except (InputError, lexicons.NotReadyError) as fault:
        return render_words(
            request, "players/game.html", context | {"obstacle": str(fault)}, spelling
        )
    try:
        if request.method == "POST":
            typed = request.POST.get("fits") or " ".join(request.POST.getlist("answer"))
            _give_answers(kept, replace(link, answers=words_in(typed, lexicon)), lexicon)
            return redirect("kept-game", number)
        if kept.answer and "change" not in request.GET:
            reviewable(link, lexicon)
            return redirect(own_address(request, "review", link))
    except InputError as fault:
        context["error" if request.method == "POST" else "obstacle"] = str(fault)
    context["asks"] = not kept.solved_in and kept.source != KeptGame.Source.PRACTICE
    context["known"] = request.POST.getlist("answer") or link.answers or answers_shown(advice)
    context["fitting"] = advice.position.words(advice.position.in_the_running[:ANSWERS_OFFERED])
    return render_words(request, "players/game.html", context, lexicon.spelling)


def _give_answers(kept: KeptGame, answered: Link, lexicon: Lexicon) -> None:
    reviewable(answered, lexicon)
    check_fits(answered.game.boards, answered.answers, lexicon.spelling)
    keeping.correct(kept, answered)


@page_or_form
@never_cache
def delete(request: Request, number: int | None = None) -> HttpResponse:
    """Delete one game, or all of them, after asking."""
    games = request.player.games.all()
    chosen = games if number is None else games.filter(id=number)
    if request.method == "POST" and number is None:
        games.delete()
        Player.objects.filter(id=request.player.id, memberships=None, devices=None).delete()
    elif request.method == "POST" and (kept := chosen.first()):
        kind = Kind.of_kept(kept)
        kept.delete()
        if kind.among(games).exists():
            return redirect(reverse("progress", query={"game": kind.key}))
    elif count := chosen.count():
        one: KeptGame | None = None if number is None else chosen.first()
        spelling = lexicons.spelling_of(one.word_list) if one else AS_WRITTEN
        return render_words(request, "players/delete.html", {"game": one, "count": count}, spelling)
    return redirect("progress")
