"""Choosing a game or a word list: by language and length, and by what the browser prefers."""

from collections import defaultdict
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse

from solver.engine.games import GAMES, NamedGame
from solver.game.screen import Screen
from solver.language import gettext
from solver.players import cookie, upgrades
from solver.runtime.languages import own_name
from solver.runtime.lexicons import Listing

from ..support.browser import browser_locale
from ..support.first_game import first_list

USUAL_LENGTH = 5
OFFERED = "wordlesite_offered"  # This cookie says that the browser has had its offer.


@dataclass(frozen=True)
class LanguageGroup:
    name: str
    options: list[tuple[str, str]]  # Each is a slug and a label.


def game_groups(listings: dict[str, Listing]) -> dict[str, list[NamedGame]]:
    """The games whose lists this site has, under the names of their languages."""
    by_language = defaultdict(list)
    for game in GAMES.values():
        if listing := listings.get(game.word_list):
            by_language[own_name(listing.language) or listing.title].append(game)
    return by_language


def list_groups(screen: Screen) -> list[LanguageGroup]:
    """The lists by language. In each, those of the usual length lead, and the default first."""
    by_language = defaultdict(list)
    for listing in screen.listings.values():
        if listing.pickable:
            by_language[listing.language].append(listing)
    return [
        LanguageGroup(own_name(language) or gettext("Other lists"), _options(listings))
        for language, listings in by_language.items()
    ]


def _options(listings: list[Listing]) -> list[tuple[str, str]]:
    ordered = sorted(listings, key=lambda listing: (listing.length != USUAL_LENGTH, listing.length))
    return [(listing.slug, _label(listing)) for listing in ordered]


def _label(listing: Listing) -> str:
    is_wordle = (listing.language, listing.length) == ("en", USUAL_LENGTH)
    if is_wordle or str(listing.length) in listing.title:
        return listing.title
    return gettext("%(list)s, %(length)s letters", list=listing.title, length=listing.length)


def list_to_offer(request: HttpRequest, screen: Screen) -> Listing | None:
    """A list in the browser's language, where that does not choose a visitor's first game."""
    has_begun = screen.game.rows or not screen.listing.is_default
    had_offer = OFFERED in request.COOKIES or upgrades.was_offered_a_list(request)
    language, _ = browser_locale(request)
    is_foreign = language and screen.listing.language not in ("", language)
    if has_begun or had_offer or not is_foreign or first_list(request):
        return None
    theirs = [each for each in screen.listings.values() if each.language == language]
    return min(
        (listing for listing in theirs if listing.pickable),
        key=lambda listing: listing.length != USUAL_LENGTH,
        default=None,
    )


def note_offer(response: HttpResponse) -> None:
    cookie.set_cookie(response, OFFERED, "1", cookie.KEPT_FOR)
