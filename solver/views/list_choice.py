"""Choosing a word list: by language and length, and by what the browser prefers."""

from collections import defaultdict
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.utils.translation.trans_real import parse_accept_lang_header

from solver.play.screen import Screen
from solver.runtime.languages import own_name
from solver.runtime.lexicons import Listing

USUAL_LENGTH = 5
OFFERED = "offered"  # This cookie says that the browser has had its offer.
YEAR = 365 * 24 * 60 * 60


@dataclass(frozen=True)
class Group:
    name: str
    options: list[tuple[str, str]]  # Each is a slug and a label.


def list_groups(screen: Screen) -> list[Group]:
    """The lists by language. In each, those of the usual length lead, and the default first."""
    by_language = defaultdict(list)
    for listing in screen.listings.values():
        if listing.pickable:
            by_language[listing.language].append(listing)
    return [
        Group(own_name(language) or "Other lists", _options(listings))
        for language, listings in by_language.items()
    ]


def _options(listings: list[Listing]) -> list[tuple[str, str]]:
    ordered = sorted(listings, key=lambda listing: (listing.length != USUAL_LENGTH, listing.length))
    return [(listing.slug, _label(listing)) for listing in ordered]


def _label(listing: Listing) -> str:
    is_wordle = (listing.language, listing.length) == ("en", USUAL_LENGTH)
    if is_wordle or str(listing.length) in listing.name:
        return listing.name
    return f"{listing.name}, {listing.length} letters"


def list_to_offer(request: HttpRequest, screen: Screen) -> Listing | None:
    """A list in the language that the browser prefers, for a player who has not yet chosen one."""
    has_begun = screen.game.rows or not screen.listing.is_default
    preferred = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    if OFFERED in request.COOKIES or has_begun or not preferred or not screen.listing.language:
        return None
    language = preferred[0][0].partition("-")[0]
    if language == screen.listing.language:
        return None
    theirs = [each for each in screen.listings.values() if each.language == language]
    return min(
        (listing for listing in theirs if listing.pickable),
        key=lambda listing: listing.length != USUAL_LENGTH,
        default=None,
    )


def note_offer(response: HttpResponse) -> None:
    response.set_cookie(OFFERED, "1", max_age=YEAR, httponly=True, samesite="Lax")
