"""What the page offers when no word fits, or only very rare ones do."""

from dataclasses import dataclass

from solver.engine.advice import Advice
from solver.engine.board import Row
from solver.engine.coach.repair import Fix, can_happen
from solver.engine.lazy import lazy
from solver.engine.patterns import COLOUR_NAMES
from solver.engine.position import Position
from solver.play.screen import Screen
from solver.runtime import lexicons
from solver.runtime.lexicons import Listing

OFFERED = 3


@dataclass(frozen=True)
class Offer:
    fix: Fix
    key: str  # the row's
    row: Row  # as it would be
    letter: str
    was: str
    now: str


class Repairs:
    """Each part is worked out only if the template asks for it."""

    def __init__(self, screen: Screen, advice: Advice) -> None:
        self._screen, self._advice, self._rows = screen, advice, advice.position.board.rows

    @lazy
    def offers(self) -> list[Offer]:
        return [self._offer(fix) for fix in (self._advice.fixes or self._advice.doubts)[:OFFERED]]

    @lazy
    def impossible_row(self) -> int | None:
        return next(
            (number for number, row in enumerate(self._rows, 1) if not can_happen(row)), None
        )

    @lazy
    def wider_list(self) -> tuple[Listing, int] | None:
        """The first other list on which words fit, and how many do."""
        here = self._advice.position
        for listing in self._screen.listings.values():
            lexicon = lexicons.at_hand(listing)
            if not lexicon or lexicon.length != here.lexicon.length or lexicon is here.lexicon:
                continue
            if count := len(Position(lexicon, here.board).remaining):
                return listing, count
        return None

    def _offer(self, fix: Fix) -> Offer:
        key, row = list(self._screen.game.rows.items())[fix.row - 1]
        place = fix.tile - 1
        was, now = COLOUR_NAMES[row.colours[place]], COLOUR_NAMES[fix.colour]
        return Offer(fix, key, row.recoloured(place, fix.colour), row.guess[place], was, now)
