"""The state of the game page, and what each press does to it."""

from dataclasses import dataclass, replace
from typing import Self

from solver.engine.board import Row
from solver.engine.coach.hints import LAST_STEP
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import COLOUR_NAMES
from solver.engine.spelling import capitals, check_letters
from solver.engine.types import InputError
from solver.runtime import lexicons
from solver.runtime.lexicons import Listing

from .game import Game
from .paste import has_squares, read_result


@dataclass(frozen=True)
class Press:
    value: str  # the button's, such as `remove:1f3a`
    typed: str = ""
    editing: str = ""
    key: str = ""  # for the row that it may add


@dataclass(frozen=True)
class Screen:
    """Everything that the page shows, but for the advice."""

    game: Game
    listings: dict[str, Listing]
    lexicon: Lexicon
    note: str = ""
    error: str = ""
    typed: str = ""  # what the guess field holds
    editing: str = ""  # the key of the row whose word is being corrected

    @classmethod
    def of(cls, game: Game, list_before: str = "") -> Self:
        """Find the game's word list, and make the game fit it."""
        listings, note = lexicons.published(), ""
        listing = listings.get(game.list) or lexicons.find(None, listings)
        if game.list and game.list != listing.slug:
            note = f"The word list “{game.list}” is gone, so you are now on {listing.name}. "
        lexicon = lexicons.load(listing)
        if any(len(row.guess) != lexicon.length for row in game.rows.values()):
            played = ", ".join(capitals(row.guess) for row in game.rows.values())
            note += f"This list has words of {lexicon.length} letters, so {played} had to go."
            game = game.restart(list_before)
            if list_before == game.list or list_before not in listings:
                game = replace(game, undo=None)  # there is no list to go back to
        rows = {k: Row(lexicon.spelling.clean(r.guess), r.colours) for k, r in game.rows.items()}
        return cls(replace(game, list=listing.slug, rows=rows), listings, lexicon, note)

    @property
    def listing(self) -> Listing:
        return self.listings[self.game.list]

    def noting(self, note: str) -> Self:
        return replace(self, note=f"{self.note} {note}") if note else self

    def press(self, press: Press) -> "Screen":
        """A press on a row that has gone is passed over; one that no page offers is refused."""
        game = self.game
        typing = replace(
            self, typed=press.typed, editing=press.editing * (press.editing in game.rows)
        )
        match press.value.split(":"):
            case [""] | ["sync"]:
                return typing
            case ["add"] if has_squares(press.typed):
                return self.pasting(press.typed)
            case ["add"]:
                return typing._enter(press.typed, press.key)
            case ["play", word]:
                return self._enter(word, press.key)
            case ["tap", key, place] if key in game.rows:
                return replace(
                    typing, game=game.tap(key, _number(place, range(self.lexicon.length)))
                )
            case ["edit", key, _] if key in game.rows:
                return replace(self, editing=key, typed=game.rows[key].guess)
            case ["remove", key] if key in game.rows:
                return replace(self, game=game.remove(key))
            case ["fix", key, tile, colour] if key in game.rows:
                return replace(typing, game=self._fixed(key, tile, colour))
            case ["list", slug] if slug in self.listings:
                return Screen.of(replace(game, list=slug), game.list)
            case ["hint", step]:
                return replace(typing, game=game.hint(_number(step, range(1, LAST_STEP + 1))))
            case ["unpaste"]:
                return replace(typing, game=replace(game, pasted=""))
            case ["new"]:
                return replace(self, game=game.restart())
            case ["undo"]:
                return Screen.of(game.undone())
            case ["cancel"] | ["fix", _, _, _] | ["tap" | "edit", _, _] | ["remove" | "list", _]:
                return self
        raise InputError("That is not something the page can do.")

    def pasting(self, text: str) -> Self:
        try:
            return replace(self, game=self.game.paste(read_result(text, self.lexicon.length)))
        except InputError as error:
            return replace(self, error=str(error))

    def _fixed(self, key: str, tile: str, colour: str) -> Game:
        place = _number(tile, range(1, self.lexicon.length + 1)) - 1
        return self.game.recolour(key, place, _number(colour, range(len(COLOUR_NAMES))))

    def _enter(self, text: str, key: str) -> Self:
        game = self.game
        try:
            guess = check_letters(self.lexicon.spelling.clean(text), self.lexicon.length)
            game = game.correct(self.editing, guess) if self.editing else game.add(guess, key)
        except InputError as error:
            return replace(self, error=str(error))
        return replace(self, game=game, typed="", editing="")


def _number(text: str, allowed: range) -> int:
    if text not in map(str, allowed):
        raise InputError("That number is out of range.")
    return int(text)
