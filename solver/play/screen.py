"""The state of the game page: a game on its word list, and what the page has to say about it."""

from dataclasses import dataclass, replace
from typing import Self

from solver.data import shipped
from solver.engine.boards import WideRow
from solver.engine.lexicon import Lexicon
from solver.engine.spelling import Spelling, capitals
from solver.runtime import lexicons
from solver.runtime.lexicons import Listing, NotReadyError

from .game import Game


def name_of(slug: str) -> str:
    """What players call a list that they can no longer use, or nothing if that is not known."""
    hidden = lexicons.every_list().get(slug)
    return hidden.name if hidden else shipped.NAMES.get(slug, "")


@dataclass(frozen=True)
class Screen:
    """Everything that the page shows, but for the advice."""

    game: Game
    listings: dict[str, Listing]
    lexicon: Lexicon
    note: str = ""
    error: str = ""
    better_list: Listing | None = None  # It would take the word that was refused.
    typed: str = ""  # The guess field holds this.
    editing: str = ""  # This is the key of the row whose word is being corrected.
    options_open: bool = False

    @classmethod
    def of(cls, game: Game, list_before: str = "") -> Self:
        """Find the game's word list, and make the game fit it.

        If the player has just picked a list that is still to be built, the game waits on the one
        before, with that as its `next_list`.
        """
        listings = lexicons.published()
        listing = _usable_list(listings, game.list, list_before)
        try:
            lexicon = lexicons.load(listing)
        except NotReadyError:
            if list_before in ("", game.list):
                raise
            return cls.of(replace(game, list=list_before, next_list=game.list))
        notes = []
        if game.list and game.list != listing.slug:
            name = name_of(game.list)
            gone = f"The word list “{name}”" if name else "That word list"
            state = "out of order" if game.list in listings else "gone"
            notes.append(f"{gone} is {state}, so you are now on {listing.name}.")
        respelled = _respelled(game, lexicon.spelling)
        if not respelled.fits(lexicon.length):
            played = ", ".join(capitals(row.guess) for row in game.rows.values()) or "the paste"
            notes.append(f"This list has words of {lexicon.length} letters, so {played} had to go.")
            played_on = list_before if list_before in listings else game.list
            respelled = replace(game, list=played_on).restart()  # Undo goes back there.
        return cls(replace(respelled, list=listing.slug), listings, lexicon, " ".join(notes))

    @property
    def listing(self) -> Listing:
        return self.listings[self.game.list]

    def noting(self, note: str) -> Self:
        return replace(self, note=f"{self.note} {note}") if note else self

    def other_lists(self) -> list[tuple[Listing, Lexicon]]:
        """The other lists that this worker has ready."""
        others = [listing for listing in self.listings.values() if listing != self.listing]
        return [(listing, lexicon) for listing in others if (lexicon := lexicons.at_hand(listing))]

    def list_for(self, word: str) -> Listing | None:
        """Another list that has this word, or else one that could: its length and letters suit."""
        others = [each for each in self.listings.values() if each.pickable and each != self.listing]
        own_language = self.listing.language
        others.sort(key=lambda listing: (listing.on_demand, listing.language != own_language))
        if having := next((listing for listing in others if _has(listing, word)), None):
            return having
        for listing, lexicon in self.other_lists():
            spelled = lexicon.spelling.clean(word)
            # A mistyped word is no reason to offer one of the lists that every site has.
            is_plausible = not listing.on_demand or listing.length == self.lexicon.length
            suits = len(spelled) == lexicon.length and set(spelled) <= set(lexicon.alphabet.letters)
            if suits and is_plausible:
                return listing
        return None


def _usable_list(listings: dict[str, Listing], wanted: str, before: str) -> Listing:
    """Return the list that is wanted, or else the one played before, or else the default."""
    for slug in (wanted, before):
        listing = listings.get(slug)
        if listing and (listing.loaded or not lexicons.failure(listing)):
            return listing
    return lexicons.find(None, listings)


def _respelled(game: Game, spelling: Spelling) -> Game:
    rows = {key: WideRow(spelling.clean(row.guess), row.patterns) for key, row in game.rows.items()}
    return game if rows == game.rows else replace(game, rows=rows)


def _has(listing: Listing, word: str) -> bool:
    if lexicon := lexicons.at_hand(listing):
        return lexicon.spelling.clean(word) in lexicon.index
    return listing.on_demand and shipped.has_word(listing.shipped_as, word)
