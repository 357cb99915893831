"""The practice page, and the link that challenges a friend to the same word."""

import time
from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect, trigger_client_event

from solver.days import day_at
from solver.engine.types import InputError
from solver.models import KeptGame
from solver.play import session
from solver.play.forms import PracticeForm
from solver.play.practice.challenge import read_challenge
from solver.play.practice.game import can_be_hidden
from solver.play.practice.table import Table
from solver.play.progress import owner, store
from solver.runtime import lexicons

from .practice_page import PracticePage
from .request import Request
from .spelled import render_words

LONGEST_TYPED = 40
NOT_SAVED = "That could not be saved, as the site's storage is full or read-only. Try again later."


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def practice(request: Request) -> HttpResponse:
    saved = session.read(request)
    before = Table.read(request.session, saved.game)
    owner.note_visit(request.session)
    if request.method != "POST":
        return show(request, before)
    values = PracticeForm(request.POST).values()
    typed = replace(before, typed=(values["guess"] or "")[:LONGEST_TYPED])
    table = typed.pressed(values["press"] or "add", values["game"], values["turn"])
    game = table.game
    if game.board.over and not before.game.board.over:
        day = day_at(time.time(), saved.zone)
        store.keep(request.session, game.review_link(), KeptGame.Source.PRACTICE, day, game.name)
        owner.note_visit(request.session)
    table.write(request.session)
    if session.save_now(request):  # Colours that were shown and not stored would be a free guess.
        return show(request, replace(typed, error=NOT_SAVED))
    if request.htmx:
        return _reply(request, table, before)
    return show(request, table) if table.error or table.typed else redirect("practice")


def _reply(request: HttpRequest, table: Table, before: Table) -> HttpResponse:
    """The field is never replaced, so a page that needs another, or none, is loaded afresh."""
    if table.game.over or before.game.over or request.POST["game"] != table.game.name:
        return HttpResponseClientRedirect(reverse("practice"))
    response = show(request, table)
    return response if table.typed else trigger_client_event(response, "played")


def show(request: HttpRequest, table: Table) -> HttpResponse:
    context = {"page": PracticePage(request, table)}
    return render_words(request, "practice.html", context, table.lexicon.spelling)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def challenge(request: HttpRequest, token: str) -> HttpResponse:
    game = read_challenge(token)
    if not (listing := lexicons.published().get(game.list)):
        raise lexicons.UnknownListError("This challenge needs a word list that this site lacks.")
    lexicon = lexicons.load(listing)
    if not can_be_hidden(game.word, lexicon):
        raise InputError("The word list has changed, and no longer has this challenge's word.")
    table = Table.read(request.session, session.read(request).game)
    is_taken_up = (table.game.list, table.game.word) == (game.list, game.word)
    # A game in play stays quiet about a match, or a made-up link could test for its word.
    if is_taken_up and (table.game.challenge or table.game.over):
        return redirect("practice")
    if request.method == "POST":
        replace(table, game=game).write(request.session)
        if session.save_now(request):
            return show(request, replace(table, error=NOT_SAVED))
        return redirect("practice")
    context = {"listing": listing, "hard": game.hard, "guesses": game.max_guesses}
    replaces = bool(table.game.guesses) and not table.game.over
    return render(request, "challenge.html", {**context, "replaces": replaces})
