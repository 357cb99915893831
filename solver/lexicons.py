"""From a stored word list to a cached lexicon."""

from dataclasses import dataclass
from threading import Lock
from uuid import UUID

from django.conf import settings

from .engine.lexicon import Lexicon
from .engine.matrix import Progress
from .engine.types import InputError, quoted
from .models import WordList


class UnknownListError(InputError):
    pass


@dataclass(frozen=True)
class Listing:
    """What every request reads of a word list: enough to tell whether its lexicon is current."""

    id: int
    slug: str
    name: str
    stamp: UUID


_loaded: dict[int, tuple[UUID, Lexicon]] = {}
_loading = Lock()


def published() -> dict[str, Listing]:
    """The lists that players may use, by slug, the default first."""
    rows = WordList.objects.filter(published=True).values_list("id", "slug", "name", "stamp")
    return {row[1]: Listing(*row) for row in rows}


def find(slug: str | None) -> Listing:
    listings = published()
    if not slug:
        return next(iter(listings.values()))
    if slug.lower() not in listings:
        raise UnknownListError(
            f"There is no word list {quoted(slug)}. The lists are: {', '.join(listings)}."
        )
    return listings[slug.lower()]


def load(listing: Listing, progress: Progress | None = None) -> Lexicon:
    if lexicon := _current(listing):
        return lexicon
    with _loading:
        if not (lexicon := _current(listing)):
            stored = WordList.objects.get(id=listing.id)
            lexicon = Lexicon(stored.content(), settings.MATRIX_DIR, progress)
            _loaded[listing.id] = stored.stamp, lexicon
    return lexicon


def _current(listing: Listing) -> Lexicon | None:
    stamp, lexicon = _loaded.get(listing.id, (None, None))
    return lexicon if lexicon and stamp == listing.stamp and lexicon.file.intact else None
