"""A game set on a word list, and what the player's presses do to it."""

from dataclasses import dataclass, replace
from typing import Self

from . import lexicons
from .engine.board import Row
from .engine.lexicon import Lexicon
from .engine.spelling import capitals, check_letters
from .engine.types import InputError
from .game import Game
from .lexicons import Listing


class ForgedError(InputError):
    """A request that no page of ours makes."""


@dataclass(frozen=True)
class Table:
    """Everything that the page shows, but for the advice."""

    game: Game
    listings: dict[str, Listing]
    lexicon: Lexicon
    note: str = ""
    error: str = ""
    typed: str = ""  # what the guess field holds
    editing: str = ""  # the key of the row whose word is being corrected

    @classmethod
    def lay(cls, game: Game) -> Self:
        """Find the game's word list, and make the game fit it."""
        listings, note = lexicons.published(), ""
        listing = listings.get(game.list) or next(iter(listings.values()))
        if game.list and game.list != listing.slug:
            note = f"The word list “{game.list}” is gone, so you are now on {listing.name}. "
        lexicon = lexicons.load(listing)
        if any(len(row.guess) != lexicon.length for row in game.rows.values()):
            played = ", ".join(capitals(row.guess) for row in game.rows.values())
            note += f"This list has words of {lexicon.length} letters, so {played} had to go."
            game = replace(game, rows={})
        rows = {k: Row(lexicon.spelling.clean(r.guess), r.colours) for k, r in game.rows.items()}
        return cls(replace(game, list=listing.slug, rows=rows), listings, lexicon, note)

    @property
    def listing(self) -> Listing:
        return self.listings[self.game.list]

    def press(self, action: str, typed: str, editing: str) -> "Table":
        """Apply a button's value, such as `remove:1f3a`. A row that is gone is passed over."""
        game = self.game
        match action.split(":"):
            case [""] | ["sync"]:
                return self._editing(editing, typed)
            case ["add"]:
                return self._editing(editing, typed)._enter(typed)
            case ["play", word]:
                return replace(self._enter(word), typed="")
            case ["tap", key, place] if key in game.rows:
                return self._with(game.tap(key, self._place(place)))._editing(editing, typed)
            case ["edit", key] if key in game.rows:
                return self._editing(key, game.rows[key].guess)
            case ["remove", key] if key in game.rows:
                return self._with(game.remove(key))
            case ["new"]:
                return self._with(game.restart())
            case ["undo"]:
                return Table.lay(game.undone())
            case ["cancel"] | ["tap", _, _] | ["edit" | "remove", _]:
                return self
        raise ForgedError("That is not something the page can do.")

    def _with(self, game: Game) -> Self:
        return replace(self, game=game)

    def _editing(self, key: str, typed: str) -> Self:
        return replace(self, editing=key if key in self.game.rows else "", typed=typed)

    def _place(self, text: str) -> int:
        if text not in map(str, range(self.lexicon.length)):
            raise ForgedError("There is no such tile.")
        return int(text)

    def _enter(self, text: str) -> Self:
        try:
            guess = check_letters(self.lexicon.spelling.clean(text), self.lexicon.length)
            game = self.game.correct(self.editing, guess) if self.editing else self.game.add(guess)
        except InputError as error:
            return replace(self, error=str(error))
        return replace(self, game=game, typed="", editing="")
