"""The game page. Every press posts the whole game, so a repeated request does no harm."""

from dataclasses import replace
from typing import Any
from urllib.parse import quote, unquote

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from solver.engine.types import InputError
from solver.play import presses, session
from solver.play.forms import FORMAT, PressForm, game_data, read_game
from solver.play.game import Game
from solver.play.presses import Press
from solver.play.progress import owner
from solver.play.screen import Screen
from solver.runtime.turns import turns

from .game_page import GamePage
from .list_choice import list_to_offer, note_offer
from .request import Request
from .spelled import render_words

HANDED_OVER = "guess"  # This cookie carries a word from another page to the guess field.
LOOK_AGAIN = 2  # seconds between looks at a list that is being built


@require_safe
@never_cache  # Back would otherwise show an old board.
def home(request: HttpRequest) -> HttpResponse:
    if "guess" in request.GET:
        return _hand_over(request.GET["guess"], redirect("home"))
    saved = session.read(request)
    screen = _with_next_list(request, saved) if saved.game.next_list else Screen.of(saved.game)
    if screen.game.next_list:
        return _wait_for_list(request, screen)
    screen = replace(screen, typed=unquote(request.COOKIES.get(HANDED_OVER, "")))
    if saved.damaged:
        screen = replace(screen, note="Your saved game could not be read, so this is a new one.")
    owner.note_visit(request.session)
    offered = list_to_offer(request, screen)
    response = show(request, screen, earlier_day=saved.from_earlier_day, offered=offered)
    if screen.typed:
        response.delete_cookie(HANDED_OVER)
    if offered:
        note_offer(response)
    return response


def _with_next_list(request: HttpRequest, saved: session.Saved) -> Screen:
    """Move to the list that the player picked, if it is ready now."""
    game = saved.game
    screen = Screen.of(replace(game, list=game.next_list, next_list=""), game.list)
    return screen if screen.game.next_list else screen.noting(session.write(request, saved, screen))


def _wait_for_list(request: HttpRequest, screen: Screen) -> HttpResponse:
    context = {
        "screen": screen,
        "awaited": screen.listings[screen.game.next_list],
        "fields": game_data(replace(screen.game, next_list="")),
    }
    response = render(request, "preparing.html", context)
    response["Refresh"] = LOOK_AGAIN
    return response


def _hand_over(guess: str, response: HttpResponse) -> HttpResponse:
    """Have a word put in the field once. Left in the address, it would return with each reload."""
    response.set_cookie(HANDED_OVER, quote(guess[:20]), max_age=300, httponly=True, samesite="Lax")
    return response


@turns.tap()
def play(request: Request) -> HttpResponse:
    if request.method != "POST":  # This happens when the address is opened again.
        return redirect("home")
    saved = session.read(request)
    try:
        posted = read_game(request.POST)
        values = PressForm(request.POST).values()
        press = _press(values, posted, saved)
        # The list in the options may have just been changed from the one that the rows suit.
        played_on = request.POST.get("played_on", saved.list)
        screen = presses.apply(Screen.of(posted, played_on), press)
    except InputError:
        return _refuse(request, saved)
    trouble = session.write(request, saved, screen, values["sent"], values["zone"])
    screen = screen.noting(trouble)
    if screen.game.next_list and not trouble:
        onward = render(request, "play/reload.html") if request.htmx else redirect("home")
        return _hand_over(screen.typed, onward)
    if request.htmx:
        return _reply(request, screen, posted, press)
    if screen.error or screen.note or screen.typed or screen.options_open:
        return show(request, screen)
    return redirect(_address_after(press, screen.game))


def _address_after(press: Press, game: Game) -> str:
    """Without JavaScript, the next page must keep in view what the press was about."""
    match press.value.split(":"):
        case ["hint", "guess"]:  # Nothing will fetch that guess, so the page has to wait for it.
            return reverse("home", query={"best": 1})
        case ["tap", key, _, *on] if game.rules.several and key in [*game.rows][:-1]:
            board = on[0] if on else 1
            return reverse("home", query={"open": board}, fragment=f"board-{board}")
    return reverse("home")


def _press(values: dict[str, Any], posted: Game, saved: session.Saved) -> Press:
    chosen = values["chosen_boards"], values["chosen_guesses"]
    press = Press(values["press"], values["guess"] or "", values["editing"], values["key"], *chosen)
    # Without JavaScript, Enter in the date field arrives as Enter in the guess field would.
    if press.value == "enter" and (not press.typed or posted.day != saved.game.day):
        return replace(press, value="sync")
    return press


def _refuse(request: Request, saved: session.Saved) -> HttpResponse:
    error = "That request was damaged, so nothing changed."
    if request.htmx:
        return render(request, "play/refusal.html", {"error": error}, status=400)
    return show(request, replace(Screen.of(saved.game), error=error), status=400)


def show(request: HttpRequest, screen: Screen, status: int = 200, **more: Any) -> HttpResponse:
    page = GamePage(screen, screen.game, request.GET)
    context = {"page": page, **more}
    response = render_words(request, "play/page.html", context, screen.lexicon.spelling)
    response.status_code = status
    return response


def _reply(request: HttpRequest, screen: Screen, posted: Game, press: Press) -> HttpResponse:
    """Only what differs from the posted game is replaced, so nothing changes under a finger."""
    page, rules = GamePage(screen, posted, request.GET), screen.game.rules
    shows_rules = (press.boards, press.guesses) in [(rules.boards, rules.guesses), (None, None)]
    played_on = request.POST.get("played_on", screen.game.list)
    is_another_game = rules != posted.rules or screen.game.list != played_on
    context = {
        "page": page,
        "has_options": page.options_changed or page.boards_changed or not shows_rules,
        "has_message": press.value != "sync" or screen.note or is_another_game,
        "tab_is_outdated": request.POST.get("format") != str(FORMAT),
    }
    return render_words(request, "play/reply.html", context, screen.lexicon.spelling)
