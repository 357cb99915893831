"""The played rows of a layout, in tiers: each tier is some boards that stand abreast."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from PIL import Image

from solver.engine.lazy import lazy
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import GREEN
from solver.engine.types import Floats, InputError
from solver.language import gettext_lazy

from .cells import CLEAR_INK, SAME_COLOUR, Cell, Pixels, distance
from .doubts import CLEAR_LETTER
from .lattices import Lattice, X, Y
from .layout import LIKE_SIZE, Layout, Line
from .letters import likeness_of
from .palette import colourings, looks_grey
from .played import ROW_HIDDEN
from .strips import shows_tiles

WITNESSES = 3  # A row's letters are read on at most this many boards of a tier.
WIDEST_CELL = 1.5  # Only the middle of a wider tile is looked at, so its letter is less squeezed.
KEYBOARD_ROWS = 4
IN_STEP = 0.25  # A row is at most this share of its height from where it is due.
SLIVER = 0.38  # A row is looked for at these shares of its height from its middle.
THIN_SLIVER = 0.46

NOT_SHARED = gettext_lazy(
    "The boards in that picture do not show the same guesses. "
    "It should show one game, with nothing over it."
)


class Rank:
    """One line of a layout, looked at closely: the same guess on each board, or nothing."""

    def __init__(self, picture: Image.Image, layout: Layout, line: Line, lexicon: Lexicon) -> None:
        self.picture, self.layout, self.line, self.lexicon = picture, layout, line, lexicon
        tile = np.array([min(layout.tile[X], WIDEST_CELL * line.height), line.height])
        lattices = (
            Lattice(np.array([xs[0], line.y]), layout.pitch, tile, len(xs), 1)
            for xs in layout.columns
        )
        self.cells = [
            [Cell(picture, lattice, place, 0) for place in range(lattice.columns)]
            for lattice in lattices
        ]

    def beside(self, step: int) -> "Rank":
        """Return the place of the row above or below, whatever is there."""
        (_, height), (_, pitch) = self.layout.tile, self.layout.pitch
        y = self.line.y + step * (pitch + (self.line.height - height) / 2)
        return Rank(self.picture, self.layout, Line(y, height), self.lexicon)

    def follows(self, other: "Rank") -> bool:
        return bool(abs(self.top - other.beside(1).top) < IN_STEP * self.layout.tile[Y])

    def overlaps(self, other: "Rank") -> bool:
        return self.line.overlaps(other.line)

    @property
    def top(self) -> float:
        return self.line.y - self.line.height / 2

    @property
    def is_whole(self) -> bool:
        is_inside = -1 <= self.top <= self.picture.height - self.line.height + 1
        return bool(is_inside and self.line.height > (1 - LIKE_SIZE) * self.layout.tile[Y])

    @property
    def is_tall(self) -> bool:
        return bool(self.line.height > self.layout.tile[Y])

    @lazy
    def written(self) -> list[int]:
        """The boards on which most of its tiles have something written."""
        return [b for b, row in enumerate(self.cells) if self.is_whole and _is_written(row)]

    @property
    def tiles(self) -> list[Cell]:
        return [cell for board in self.written for cell in self.cells[board]]

    @property
    def colours(self) -> Pixels:
        return np.array([cell.colour for cell in self.tiles])

    @lazy
    def looks(self) -> Floats:
        """Each witness's likeness to each letter, by board, place, case and letter."""
        clearest = sorted(self.written, key=lambda b: -min(c.evenness for c in self.cells[b]))
        rows = (self.cells[board] for board in clearest[:WITNESSES])
        return np.array([[likeness_of(cell, self.lexicon) for cell in row] for row in rows])

    @lazy
    def is_foreign(self) -> bool:
        """Whether two boards plainly have different words here, as a keyboard's halves do."""
        return any(differ(*pair) for pair in combinations(self.looks, 2))

    @property
    def is_shared(self) -> bool:
        """Whether two boards have mostly the same letters here, or only one has any."""
        likest = self.looks.max(axis=2).argmax(axis=2)
        return len(likest) == 1 or any(np.mean(a == b) > 0.5 for a, b in combinations(likest, 2))

    @property
    def is_legible(self) -> bool:
        if not self.written or not self.is_shared:
            return False
        return bool((self.looks.max(axis=(2, 3)) > CLEAR_LETTER).mean(axis=1).max() > 0.7)

    def shows_tiles_at(self, edge: int) -> bool:
        """Tell whether there are tiles along its top (-1) or its foot (1), however little."""
        ys = (self.line.y + edge * share * self.line.height for share in (SLIVER, THIN_SLIVER))
        return any(shows_tiles(self.picture, self.layout.columns, y) for y in ys)

    def is_under_a_bar(self) -> bool:
        """Tell whether a header comes right down to it, with none of the page between."""
        columns, pitch = self.layout.columns, self.layout.pitch[X]
        ys = self.top - 1 - np.array([0.08, 0.4]) * self.line.height
        xs = columns[0, 0] - 0.6 * pitch, columns[-1, -1] + 0.6 * pitch
        if min(ys[1], xs[0]) < 0 or xs[1] >= self.picture.width:
            return False
        bar = self._colours_at([(x, y) for x in columns.ravel() for y in ys])
        page = self._colours_at([(x, self.line.y) for x in xs])
        usual = np.median(bar, axis=0)
        is_even = np.mean(distance(bar, usual) <= SAME_COLOUR) > 0.8
        return bool(is_even and distance(page, usual).min() > 2 * SAME_COLOUR)

    def _colours_at(self, places: list[tuple[float, float]]) -> Pixels:
        return np.array([self.picture.getpixel((int(x), int(y))) for x, y in places], np.float32)

    def has_colour_along_its_top(self) -> bool:
        y = self.line.y - SLIVER * self.line.height
        faces = self._colours_at([(x, y) for x in self.layout.columns.ravel()])
        return not all(map(looks_grey, faces)) and bool(np.ptp(faces, axis=0).max() > CLEAR_INK)


def _is_written(row: list[Cell]) -> bool:
    """It looks at no more tiles than it must, since most of a picture may be empty."""
    needed, inked = len(row) // 2 + 1, 0
    for seen, cell in enumerate(row, 1):
        inked += cell.in_picture and cell.contrast >= CLEAR_INK
        if needed in (inked, seen - inked):
            break
    return inked >= needed


def differ(looks: Floats, others: Floats) -> bool:
    """Tell whether two rows have different clear letters in most places."""
    first, second = looks.max(axis=1), others.max(axis=1)
    are_clear = np.minimum(first.max(axis=1), second.max(axis=1)) > CLEAR_LETTER
    return bool(np.mean(are_clear & (first.argmax(axis=1) != second.argmax(axis=1))) > 0.5)


@dataclass
class Tier:
    played: list[Rank]
    rest: list[Rank]  # These are the rows that were made out below: empty, typed or cut off.

    @property
    def depth(self) -> int:
        return len(self.played) + len(self.rest)

    @property
    def lacks_its_top(self) -> bool:
        first = self.played[0]
        return self.is_topmost and (first.beside(-1).shows_tiles_at(1) or first.is_under_a_bar())

    @property
    def is_topmost(self) -> bool:
        """Whether no empty row is above it, of boards whose played rows have all scrolled off."""
        first = self.played[0]
        above = (line for line in first.layout.lines if line.y < first.top)
        return not any(line.height >= first.line.height for line in above)

    @property
    def lacks_its_end(self) -> bool:
        """Whether the next row seems to be played too, but is cut off or covered."""
        after = self.played[-1].beside(1)
        if self.rest and self.rest[0].is_whole and self.rest[0].follows(self.played[-1]):
            return False
        if after.shows_tiles_at(-1) and after.has_colour_along_its_top():
            return True
        empty = next((rank for rank in self.rest if rank.is_whole and not rank.written), None)
        if not empty or self.rest[0].overlaps(after):
            return False
        faces = np.array([cell.colour for row in after.cells for cell in row])
        return bool(np.mean(distance(faces, empty.cells[0][0].colour) > CLEAR_INK) > 0.3)


def find_tiers(picture: Image.Image, layout: Layout, lexicon: Lexicon) -> list[Tier]:
    ranks = _with_missed([Rank(picture, layout, line, lexicon) for line in layout.lines])
    tiers = list(_in_tiers(_above_the_keyboard(ranks)))
    for tier in tiers:
        earlier = [rank for each in tiers for rank in each.played[:-1]]
        if _is_only_typed(tier.played[-1], earlier):
            tier.rest.insert(0, tier.played.pop())
    if any(rank.is_foreign for tier in tiers for rank in tier.played):
        raise InputError(NOT_SHARED)
    return [tier for tier in tiers if tier.played]


def _with_missed(ranks: list[Rank]) -> list[Rank]:
    """Add the rows whose tiles are too like the page to be found, but whose letters show."""
    waiting = [rank for rank in ranks if rank.written]
    while waiting:
        rank = waiting.pop()
        for other in map(rank.beside, (-1, 1)):
            there = [known for known in ranks if other.overlaps(known)]
            if not any(known.is_whole for known in there) and other.is_legible:
                ranks = [*(known for known in ranks if known not in there), other]
                waiting.append(other)
    return sorted(ranks, key=lambda rank: rank.line.y)


def _above_the_keyboard(ranks: list[Rank]) -> list[Rank]:
    """Keys can line up with the tiles, but they differ from one board to the next."""
    for number in range(max(len(ranks) - KEYBOARD_ROWS, 1), len(ranks)):
        above, rank = ranks[number - 1], ranks[number]
        may_be_covered = (
            above.written and rank.follows(above) and not (rank.is_foreign or rank.is_tall)
        )
        if rank.written and not (rank.is_shared or may_be_covered):
            return ranks[:number]
    return ranks


def _in_tiers(ranks: list[Rank]) -> Iterator[Tier]:
    tier = None
    for rank in ranks:
        if tier and rank.written and not tier.rest and rank.follows(tier.played[-1]):
            tier.played.append(rank)
        elif rank.is_legible and (not tier or rank.written[0] == 0):
            yield from [tier] if tier else []
            tier = Tier([rank], [])
        elif rank.is_foreign and not tier:
            raise InputError(NOT_SHARED)
        elif rank.is_legible and (len(rank.written) > 1 or rank.beside(1).is_legible):
            raise InputError(ROW_HIDDEN)  # It is played, but the row above it cannot be seen.
        elif tier and not rank.overlaps((tier.rest or tier.played)[-1]):
            tier.rest.append(rank)
    yield from [tier] if tier else []


def _is_only_typed(rank: Rank, earlier: list[Rank]) -> bool:
    """A row that is not sent has no colours, and is short of letters or unlike the played ones."""
    colours = rank.colours
    is_even = bool(distance(colours, colours[0]).max() <= 2 * SAME_COLOUR)
    is_short = all(rank.cells[board][-1].letter is None for board in rank.written)
    if not all(map(looks_grey, colours)):  # It may be highlighted.
        is_win = colourings(colours[:1])[0].colours == (GREEN,)
        return is_even and not is_win and (is_short or len(rank.written) > 1)
    if rank.is_tall or is_short:
        return True
    greys = [face for other in earlier for face in other.colours if looks_grey(face)]
    usual = np.median(colours, axis=0)
    return bool(greys) and bool(np.percentile(distance(np.array(greys), usual), 20) > SAME_COLOUR)
