"""Find's form. Its places can be given on tiles or typed, and each way follows the other."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from django.http import QueryDict

from solver.engine.find.query import LONGEST, OPEN, places_in, read_not_at
from solver.engine.lexicon import Lexicon
from solver.engine.types import InputError


@dataclass(frozen=True)
class Fields:
    lexicon: Lexicon
    given: dict[str, str]  # These have the names that they have in the address and the API.
    on_tiles: str  # The tiles spelled this when the form was sent.
    by_tiles: bool

    @classmethod
    def of(cls, data: QueryDict, lexicon: Lexicon) -> Self:
        """`drawn` is what the tiles spelled at the last reply, so it tells if one was changed."""
        names = ("pattern", "with", "without", "not_at")
        clean = lexicon.spelling.clean
        given = {name: clean(data.get(name, ""))[: LONGEST + 1] for name in names}
        tiles, elsewhere = data.getlist("tile"), [*map(clean, data.getlist("elsewhere"))]
        on_tiles = _joined(tiles, lexicon)
        by_tiles = len(tiles) == lexicon.length and on_tiles != data.get("drawn")
        if by_tiles:
            given["pattern"] = on_tiles if on_tiles.strip(OPEN) else ""
        if len(elsewhere) == lexicon.length:
            given["not_at"] = _not_at(elsewhere)
        return cls(lexicon, given, on_tiles, by_tiles)

    @property
    def places(self) -> str:
        """A pattern that is still being typed is open at its end."""
        places = places_in(self.given["pattern"], self.lexicon.spelling)
        return places.ljust(self.lexicon.length, OPEN)

    @property
    def drawn(self) -> str:
        return self.on_tiles if self.by_tiles else _joined(self.tiles, self.lexicon)

    @property
    def tiles(self) -> list[str]:
        return [mark if mark.isalpha() else "" for mark in self.places[: self.lexicon.length]]

    @property
    def elsewhere(self) -> list[str]:
        """For each place, the letters that are in the word but not there."""
        length, spelling = self.lexicon.length, self.lexicon.spelling
        letters = [""] * length
        with suppress(InputError):  # The search says what is wrong.
            for letter, place in read_not_at(self.given["not_at"], length, spelling):
                letters[place] += letter
        return letters


def _joined(tiles: list[str], lexicon: Lexicon) -> str:
    """A letter that is spelled as two, as Ö is in German, takes the next tile if that is empty."""
    pattern = ""
    for place, tile in enumerate(tiles):
        pattern = (pattern + places_in(tile[:LONGEST], lexicon.spelling)).ljust(place + 1, OPEN)
    return pattern


def _not_at(elsewhere: list[str]) -> str:
    by_place = ("".join(filter(str.isalpha, text[:LONGEST])) for text in elsewhere)
    return ",".join(f"{letters}{place}" for place, letters in enumerate(by_place, 1) if letters)
