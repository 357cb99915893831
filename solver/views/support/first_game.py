"""The game at which a visitor starts: that of their browser's language, not of the page's."""

from django.http import HttpRequest

from solver.data.shipped import NYT
from solver.engine.games import game_of
from solver.engine.rules import WORDLE
from solver.runtime import lexicons
from solver.runtime.lexicons import Listing

from .browser import browser_locale


def first_list(request: HttpRequest) -> Listing | None:
    """The list of that language's named game, unless the host has chosen otherwise."""
    language, _ = browser_locale(request)
    if not game_of(language, WORDLE):  # Such a game's list has its language's tag as a slug.
        return None
    listings = lexicons.published()
    default, theirs = next(iter(listings.values())), listings.get(language)
    if default.slug != NYT or not theirs or theirs.language != language:
        return None
    return theirs if theirs.loaded or not lexicons.failure(theirs) else None
