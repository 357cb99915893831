"""The state of the game page: a game on its word list, and what the page has to say about it."""

from dataclasses import dataclass, replace
from typing import Self

from solver.data import shipped
from solver.engine.boards import WideRow
from solver.engine.lexicon import Lexicon
from solver.engine.spelling import capitals
from solver.runtime import lexicons
from solver.runtime.lexicons import Listing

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
        """Find the game's word list, and make the game fit it."""
        listings = lexicons.published()
        listing = listings.get(game.list)
        if not listing or (not listing.loaded and lexicons.failure(listing)):
            listing = lexicons.find(None, listings)
        lexicon = lexicons.load(listing)
        notes = []
        if game.list and game.list != listing.slug:
            name = name_of(game.list)
            gone = f"The word list “{name}”" if name else "That word list"
            state = "out of order" if game.list in listings else "gone"
            notes.append(f"{gone} is {state}, so you are now on {listing.name}.")
        if not game.fits(lexicon.length):
            played = ", ".join(capitals(row.guess) for row in game.rows.values()) or "the paste"
            notes.append(f"This list has words of {lexicon.length} letters, so {played} had to go.")
            played_on = list_before if list_before in listings else game.list
            game = replace(game, list=played_on).restart()  # Undo goes back there.
        clean = lexicon.spelling.clean
        rows = {key: WideRow(clean(row.guess), row.patterns) for key, row in game.rows.items()}
        return cls(replace(game, list=listing.slug, rows=rows), listings, lexicon, " ".join(notes))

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
        """Another list with this word's length and letters; for preference, one that has it."""
        fitting = []
        for listing, lexicon in self.other_lists():
            spelled = lexicon.spelling.clean(word)
            if spelled in lexicon.index:
                return listing
            if len(spelled) == lexicon.length and set(spelled) <= set(lexicon.alphabet.letters):
                fitting.append(listing)
        return fitting[0] if fitting else None
