"""From a stored word list to a cached lexicon, which follows the list as it changes."""

import errno
import time
from concurrent.futures import Future, wait
from dataclasses import replace
from itertools import starmap
from typing import NamedTuple

from django.conf import settings
from django.db import connection

from solver.days import today
from solver.engine.board import Board
from solver.engine.content import ListContent
from solver.engine.lexicon import Lexicon
from solver.engine.matrix import Progress, remove_unused
from solver.engine.position import Position
from solver.engine.spelling import AS_WRITTEN, Spelling
from solver.engine.strategies.suggestions import Ranking, rank_by_bits
from solver.engine.types import InputError, quoted
from solver.language import gettext
from solver.models import LISTING_COLUMNS, WordList

from .background import Background
from .languages import list_title

# Seconds from the start of a build. Until then requests wait for it, so a small edit shows at once.
PATIENCE = 1.5
RETRY_AFTER_FAILURE = 60
# Every request runs this. It is written out for the reason that players/session.py gives.
LISTINGS = (
    f"SELECT id, {', '.join(LISTING_COLUMNS)} FROM solver_wordlist ORDER BY is_default DESC, id"
)


class UnknownListError(InputError):
    pass


class NotReadyError(Exception):
    """The list's matrix is still being built, and there is no earlier one to use."""


class Listing(NamedTuple):
    """What every request reads of a word list: enough to tell whether its lexicon is current."""

    id: int
    published: bool
    is_default: bool
    slug: str
    name: str
    stamp: str
    language: str  # This is a tag such as "es", or empty if nobody has said.
    length: int
    shipped_as: str
    matrix: str

    @classmethod
    def of(cls, word_list: WordList) -> "Listing":
        return cls(word_list.id, *(getattr(word_list, column) for column in LISTING_COLUMNS))

    @property
    def title(self) -> str:
        return list_title(self.shipped_as or self.slug, self.name)

    @property
    def loaded(self) -> bool:
        return self.id in _loaded

    @property
    def on_demand(self) -> bool:
        """Whether the matrix waits until someone picks the list."""
        return bool(self.shipped_as) and not self.is_default

    @property
    def hidden(self) -> bool:
        return not self.published or (self.on_demand and self.shipped_as in settings.HIDDEN_LISTS)

    @property
    def pickable(self) -> bool:
        """Whether to offer it to players: it is ready, or picking it is what builds it."""
        return self.loaded or self.on_demand

    @property
    def built(self) -> bool:
        """Whether its matrix exists, even if another process made it."""
        return self.loaded or (settings.MATRIX_DIR / f"{self.matrix}.matrix").exists()

    @property
    def wanted(self) -> bool:
        """Whether to keep it loaded. A matrix on disk shows that another process was asked."""
        if not self.on_demand:
            return True
        return (self.built or self.id in _builds) and not self.hidden


class _Build(NamedTuple):
    stamp: str
    started: float
    future: Future[Lexicon]


_loaded: dict[int, tuple[str, Lexicon]] = {}
_builds: dict[int, _Build] = {}
_builder = Background(capacity=100)


def published() -> dict[str, Listing]:
    """The lists that players may use, by slug, the default first."""
    return {slug: listing for slug, listing in every_list().items() if not listing.hidden}


def every_list() -> dict[str, Listing]:
    with connection.cursor() as cursor:
        cursor.execute(LISTINGS)
        return {listing.slug: listing for listing in starmap(Listing, cursor.fetchall())}


def find(slug: str | None, among: dict[str, Listing] | None = None) -> Listing:
    listings = among or published()
    if not slug:  # The default comes first, but a new one takes over only once it is loaded.
        default = next(iter(listings.values()))
        return next((listing for listing in listings.values() if listing.loaded), default)
    if slug.lower() not in listings:
        raise UnknownListError(
            gettext(
                "There is no word list %(name)s. The lists are: %(lists)s.",
                name=quoted(slug),
                lists=", ".join(listings),
            )
        )
    return listings[slug.lower()]


def current(listing: Listing) -> Lexicon | None:
    """The lexicon that this worker holds, if it is up to date."""
    stamp, lexicon = _loaded.get(listing.id, (None, None))
    if lexicon and stamp == listing.stamp and lexicon.file.intact:
        return lexicon
    return None


def at_hand(listing: Listing) -> Lexicon | None:
    """The lexicon that this worker holds, which may be from before a change."""
    _, lexicon = _loaded.get(listing.id, (None, None))
    return lexicon if lexicon and lexicon.file.readable else None


def spelling_of(slug: str) -> Spelling:
    """How to show the words of a kept game, whose list may be gone, hidden or not yet built."""
    if not (listing := every_list().get(slug)):
        return AS_WRITTEN
    if lexicon := at_hand(listing):
        return lexicon.spelling
    stored = WordList.objects.filter(id=listing.id).first()
    return replace(stored.spelling, accented=stored.text("spellings")) if stored else AS_WRITTEN


def load(listing: Listing) -> Lexicon:
    """The lexicon for a request. While a changed list is built, the earlier one serves."""
    if lexicon := current(listing):
        return lexicon
    if build := start_build(listing):
        wait([build.future], max(build.started + PATIENCE - time.monotonic(), 0))
    if not (lexicon := at_hand(listing)):
        raise NotReadyError(_why_not_ready(listing))
    return lexicon


def _why_not_ready(listing: Listing) -> str:
    name, error = listing.title, failure(listing)
    if not error:
        return gettext("The word list %(list)s is being prepared, which takes a moment.", list=name)
    if getattr(error, "errno", None) == errno.ENOSPC:
        return gettext(
            "The word list %(list)s could not be prepared: the site's disk is full.", list=name
        )
    return gettext("The word list %(list)s could not be prepared: see the site's log.", list=name)


def prepare(listing: Listing) -> bool:
    """Tell at once whether a list can be played, and start to build it if that is needed."""
    if not current(listing):
        start_build(listing)
    return at_hand(listing) is not None


def build_now(listing: Listing, progress: Progress | None = None) -> Lexicon:
    """The lexicon for a command, which can wait for it to be built."""
    stored = WordList.objects.get(id=listing.id)
    return current(listing) or _build(stored, stored.content_with_history(), progress)


def start_build(listing: Listing) -> _Build | None:
    build = _builds.get(listing.id)
    if build and build.stamp == listing.stamp:
        if not build.future.done():
            return build
        if failure(listing) and time.monotonic() < build.started + RETRY_AFTER_FAILURE:
            return None
    if not (stored := WordList.objects.filter(id=listing.id).first()):
        return None
    content = stored.content_with_history()
    if future := _builder.submit(stored.stamp, lambda: _build(stored, content)):
        _builds[listing.id] = _Build(stored.stamp, time.monotonic(), future)
    return _builds.get(listing.id)


def failure(listing: Listing) -> BaseException | None:
    """The error with which building the list as it now stands has failed, if it has."""
    build = _builds.get(listing.id)
    if build and build.stamp == listing.stamp and build.future.done():
        return build.future.exception()
    return None


def refresh() -> None:
    """Start on every wanted list that has changed, and let go of the others."""
    listings = [listing for listing in every_list().values() if listing.wanted]
    for listing in listings:
        prepare(listing)
    for gone in _loaded.keys() - {listing.id for listing in listings}:
        _loaded.pop(gone, None)
        _builds.pop(gone, None)
    remove_unused_matrices()


def remove_unused_matrices(but: str = "") -> None:
    """Remove the matrices that no stored list needs, but for the one with this digest."""

    def needed() -> set[str]:
        listings = every_list().values()
        return {but, *(each.matrix for each in listings if not (each.on_demand and each.hidden))}

    remove_unused(settings.MATRIX_DIR, needed)


def opening_bits(lexicon: Lexicon) -> Ranking:
    return rank_by_bits(Position(lexicon, Board(), day=today()))


def _build(stored: WordList, content: ListContent, progress: Progress | None = None) -> Lexicon:
    lexicon = Lexicon(content, settings.MATRIX_DIR, progress)
    opening_bits(lexicon)  # This ranking is too slow for a request, and the lexicon keeps it.
    _loaded[stored.id] = stored.stamp, lexicon
    return lexicon
