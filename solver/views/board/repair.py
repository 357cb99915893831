"""What the page offers when no word fits, or only very rare ones do."""

from dataclasses import dataclass

from django.utils.functional import cached_property

from solver.engine.analysis.repair import Fix, can_happen, find_doubts, find_fixes
from solver.engine.board import Clue
from solver.engine.lexicon import Lexicon
from solver.engine.position import Position
from solver.engine.spelling import Spelling
from solver.game.screen import Screen
from solver.language import gettext
from solver.runtime.lexicons import Listing
from solver.wording import colour_names, ordinal

OFFERED = 3


@dataclass(frozen=True)
class Offer:
    fix: Fix
    press: str
    mended: Clue
    tile_name: str
    was: str
    now: str
    likeliest: str  # It is empty if the word that comes back may not be shown.


class Repairs:
    """Each part is worked out only if the template asks for it."""

    def __init__(self, screen: Screen, position: Position, board: int) -> None:
        self._screen = screen
        self._position = position
        self._board = position.board
        self._number = board + 1
        self._clues = screen.game.columns[board]

    @cached_property
    def offers(self) -> list[Offer]:
        fixes = find_fixes(self._position) or find_doubts(self._position)
        return [self._offer(fix) for fix in fixes[:OFFERED]]

    @property
    def blames_earlier_row(self) -> bool:
        """Whether the likeliest fix is above the row at which the words ran out."""
        return bool(self.offers) and self.offers[0].fix.row < (self._position.dead_row or 0)

    @cached_property
    def impossible_row(self) -> int | None:
        numbered = enumerate(self._board.clues, 1)
        return next((number for number, row in numbered if not can_happen(row)), None)

    @cached_property
    def wider_list(self) -> tuple[Listing, int] | None:
        """The first other list, of no other language, on which words fit, and how many do."""
        own = self._screen.listing
        for listing, lexicon in self._screen.other_lists():
            other_language = listing.language and own.language and listing.language != own.language
            is_alike = lexicon.length == self._screen.lexicon.length and not other_language
            if is_alike and (count := self._count_on(lexicon)):
                return listing, count
        return None

    def _count_on(self, lexicon: Lexicon) -> int:
        position = Position(lexicon, self._board)
        refused = (lexicon.index.get(word, -1) for word in self._position.refused)
        return len(position.remaining) - sum(number in position.remaining for number in refused)

    def _offer(self, fix: Fix) -> Offer:
        state = self._screen.state
        key, row = list(self._clues.items())[fix.row - 1]
        place, names = fix.tile - 1, colour_names(state.preferences.contrast)
        return Offer(
            fix=fix,
            press=f"fix:{key}:{self._number}:{place}:{fix.colour}",
            mended=row.recoloured(place, fix.colour),
            tile_name=_tile_name(fix.row, row.guess, place, self._screen.lexicon.spelling),
            was=names[row.colours[place]],
            now=names[fix.colour],
            likeliest="" if state.hiding else fix.likeliest,
        )


def _tile_name(row: int, word: str, place: int, spelling: Spelling) -> str:
    """If the word repeats the tile's letter, this says which one it is."""
    letter = spelling.capitals(word[place])
    if word.count(word[place]) == 1:
        return gettext("Row %(row)s, %(letter)s", row=row, letter=letter)
    match nth := word[: place + 1].count(word[place]):
        case 1:
            # Translators: the first of the tiles that have this letter.
            return gettext("Row %(row)s, first %(letter)s", row=row, letter=letter)
        case 2:
            return gettext("Row %(row)s, second %(letter)s", row=row, letter=letter)
        case 3:
            return gettext("Row %(row)s, third %(letter)s", row=row, letter=letter)
    # Translators: `nth` is such as "4th".
    return gettext("Row %(row)s, %(nth)s %(letter)s", row=row, nth=ordinal(nth), letter=letter)
