"""The game page. Every press posts the whole game, so a repeated request does no harm."""

from dataclasses import replace
from datetime import timedelta
from typing import Any
from urllib.parse import quote, unquote

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from solver.engine.games import named
from solver.engine.types import InputError
from solver.game import stored
from solver.game.screen import Screen
from solver.language import gettext
from solver.players import cookie, session
from solver.players.saving import save
from solver.players.session import Saved
from solver.runtime.turns import turns

from ..support.first_game import first_list
from ..support.request import Request, saved_screen
from ..support.spelled import render_words
from . import controls, presses
from .list_choice import list_to_offer, note_offer
from .page import GamePage
from .posted import Posted
from .waiting import wait_for_first_game, wait_for_list

HANDED_OVER = "wordlesite_guess"  # This cookie carries a word from another page to the guess field.


@require_safe
@never_cache  # Back would otherwise show an old board.
def home(request: Request) -> HttpResponse:
    if "guess" in request.GET:
        return _hand_over(request.GET["guess"], redirect("home"))
    if waiting := wait_for_first_game(request):
        return waiting
    saved, screen = saved_screen(request)
    is_by_language = saved.is_blank and first_list(request) is not None
    linked = named(request.GET["game"]) if request.GET.get("game") else None
    if awaited := screen.state.awaited:
        screen = screen.moving(awaited.move, awaited.game)
    if linked and (screen.game.over or not screen.game.rows):
        screen = screen.playing(linked)
    # Unless a link's game is stored, the browser's language would choose again on the next page.
    if screen.passed or screen.state.awaited != awaited or (linked and is_by_language):
        screen = save(request.device, saved, screen)
    if screen.state.awaited:
        return wait_for_list(request, screen, screen.listings[screen.state.awaited.game.word_list])
    screen = replace(screen, typed=unquote(request.COOKIES.get(HANDED_OVER, "")))
    if saved.damaged:
        screen = replace(
            screen, note=gettext("Your saved game could not be read, so this is a new one.")
        )
    offered = list_to_offer(request, screen)
    response = show(
        request,
        screen,
        earlier_day=not screen.passed and is_from_earlier_day(request, saved),
        offered=offered,
        offers_wordle=is_by_language and not linked,
        linked=linked if screen.game.named is not linked else None,
    )
    if screen.typed:
        response.delete_cookie(HANDED_OVER)
    if offered:
        note_offer(response)
    return response


def is_from_earlier_day(request: Request, saved: Saved) -> bool:
    return (
        bool(saved.state.game.played or saved.state.game.pasted)
        and cookie.own_day(request, saved.at) < request.today
    )


def _hand_over(guess: str, response: HttpResponse) -> HttpResponse:
    """Have a word put in the field once. Left in the address, it would return with each reload."""
    cookie.set_cookie(response, HANDED_OVER, quote(guess[:20]), timedelta(minutes=5))
    return response


@turns.tap()
def play(request: Request) -> HttpResponse:
    if request.method != "POST":  # This happens when the address is opened again.
        return redirect("home")
    if request.POST.get("format") != str(stored.FORMAT):  # The tab is of another release.
        return _reload(request, status=409)
    saved = session.read(request.device)
    try:
        posted = Posted.read(request.POST, by_script=bool(request.htmx))
        screen = presses.apply(posted, saved, request.today)
    except InputError:
        return _refuse(request)
    press = posted.press
    screen = save(request.device, saved, screen, press.sent, "" if screen.error else press.name)
    if screen.state.awaited and not screen.note:
        return _hand_over(screen.typed, _reload(request))
    if request.htmx:
        return _reply(request, screen, posted)
    if screen.error or screen.note or screen.typed or screen.options_open:
        return show(request, screen)
    # Nothing will fetch a hinted guess, so the page has to wait for it.
    return redirect(reverse("home", query={"best": 1} if press.press == "hint:guess" else None))


def _reload(request: Request, status: int = 200) -> HttpResponse:
    return render(request, "board/reload.html", status=status) if request.htmx else redirect("home")


def _refuse(request: Request) -> HttpResponse:
    error = gettext("That request was damaged, so nothing changed.")
    if request.htmx:
        return render(request, "board/refusal.html", {"error": error}, status=400)
    _, screen = saved_screen(request)
    return show(request, replace(screen, error=error), status=400)


def save_and_show(request: Request, saved: Saved, screen: Screen) -> HttpResponse:
    """End a request from another page that has changed the game."""
    screen = save(request.device, saved, screen)
    return show(request, screen) if screen.note and not screen.state.awaited else redirect("home")


def show(request: Request, screen: Screen, status: int = 200, **more: Any) -> HttpResponse:
    context = {"page": GamePage(screen, request.GET, screen.game), **more}
    response = render_words(request, "board/page.html", context, screen.lexicon.spelling)
    response.status_code = status
    return response


def _reply(request: Request, screen: Screen, posted: Posted) -> HttpResponse:
    """Only what differs from the browser's page is replaced, so nothing changes under a finger."""
    was, game = posted.state.game, screen.game
    is_another_game = (was.word_list, was.rules) != (game.word_list, game.rules)
    offered_before = controls.offered(was, screen.lexicon)
    page = GamePage(screen, request.GET, was, posted.taps)
    context = {
        "page": page,
        "has_options": (was.word_list, was.custom) != (game.word_list, game.custom)
        or (posted.controls, offered_before) != (page.controls, page.offered),
        "has_picker": posted.controls.chosen_game != page.controls.chosen_game,
        "is_another_game": is_another_game,
        "has_message": posted.press.press != "sync" or screen.note or is_another_game,
    }
    return render_words(request, "board/reply.html", context, screen.lexicon.spelling)
