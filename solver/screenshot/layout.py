"""Where boards stand side by side: the columns that each has, and the lines that cross them all.

No even lattice holds such a page: its boards are parted by gaps of any width, the row being typed
may be taller than the rest, and empty rows may not show at all.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter
from scipy import ndimage

from solver.engine.board import USUAL_GUESSES
from solver.engine.types import Flags, Floats, Indices

from .lattices import EDGES, FIRST_LOOK_PIXELS, ROUGH_LOOK_PIXELS, X, Y, boxes_in, find_boxes
from .picture import shrinking

WIDEST_TILE = 3  # This is its width over its height.
SMALL_TILE = 12  # pixels, in the shrunken picture
WIDEST_GAP = 5  # A wider one is not lost in a blur.
FAINTEST = 5  # A tile differs from the page by more than so many shades.
STRAYS = 3  # So many tiles beside the boards are a sign of another that was missed.
# These are shares of a tile, or of the pitch.
IN_LINE = 0.12
LIKE_SIZE = 0.2
LIKE_PITCH = 0.04
NEXT_ALONG = 1.45
TALL = 1.35
DOUBLE = 1.8
APART = 0.02  # Boards have at least this much more between them than their tiles do.


class Line(NamedTuple):
    """The place of one row, on all the boards that stand abreast."""

    y: float
    height: float

    def overlaps(self, other: "Line") -> bool:
        return abs(self.y - other.y) < 0.45 * (self.height + other.height)


@dataclass(frozen=True)
class Layout:
    columns: Floats  # These are the tiles' centres, by board and place.
    tile: Floats  # This is the usual width and height, and the next the usual pitch.
    pitch: Floats
    lines: list[Line]
    found: int  # So many tiles were made out.

    @property
    def is_like_wordle(self) -> bool:
        is_square = self.tile[X] < (1 + LIKE_SIZE) * self.tile[Y]
        return bool(len(self.columns) == 1 and len(self.lines) == USUAL_GUESSES and is_square)


class _Boxes(NamedTuple):
    centres: Floats
    sizes: Floats

    def on(self, columns: Floats, width: float) -> Flags:
        off = np.abs(self.centres[:, [X]] - columns.ravel()).min(axis=1)
        is_as_wide = np.abs(self.sizes[:, X] - width) < LIKE_SIZE * width
        return np.asarray((off < IN_LINE * width) & is_as_wide)

    def along(self, line: Line, width: float) -> Flags:
        size = np.array([width, line.height])
        is_level = np.abs(self.centres[:, Y] - line.y) < IN_LINE * line.height
        return np.asarray(is_level & (np.abs(self.sizes - size) < LIKE_SIZE * size).all(axis=1))


class _Run(NamedTuple):
    """A word's worth of evenly spaced boxes."""

    columns: Floats
    size: Floats
    y: float

    @property
    def pitch(self) -> float:
        return float(self.columns[1] - self.columns[0])


def find_layout(picture: Image.Image, length: int) -> Layout | None:
    """Pool several looks at the picture, since each may make out tiles that the others miss."""
    rough, fine = shrinking(picture, ROUGH_LOOK_PIXELS), shrinking(picture, FIRST_LOOK_PIXELS)
    looks: list[tuple[Floats, Floats]] = []
    layout = None
    for factor in dict.fromkeys((rough, fine, 1)):
        if layout and factor < fine and layout.tile[Y] > SMALL_TILE * fine:
            break
        for edge in EDGES:
            looks.append(find_boxes(picture, factor, edge, WIDEST_TILE))
            if len(looks) == 1 and (first := _layout(looks, length)) and first.is_like_wordle:
                return first
        if factor <= fine:
            looks += [
                boxes_in(faces, factor, WIDEST_TILE) for faces in _unlike_the_page(picture, factor)
            ]
            layout = _layout(looks, length)
    return layout


def _unlike_the_page(picture: Image.Image, factor: int) -> Iterator[Flags]:
    """Flag what stands out from the page, which finds pale tiles whose edges are lost in noise.

    The page is the commonest shade at the sides, or else the commonest of all.
    """
    small = picture.reduce(factor).convert("L").filter(ImageFilter.GaussianBlur(0.7))
    shades = np.asarray(small, np.int16)
    sides, commonest = (
        np.bincount(part.ravel()).argmax()
        for part in (shades.take([2, -3], axis=1, mode="wrap"), shades)
    )
    for page in [sides] if abs(sides - commonest) < FAINTEST else [sides, commonest]:
        depth = np.abs(shades - page).astype(np.uint8)
        # A gap is blurred, so it is known by being much nearer the page than the tiles beside it.
        yield (depth > FAINTEST) & (depth > 0.75 * ndimage.grey_closing(depth, WIDEST_GAP))


def _layout(looks: list[tuple[Floats, Floats]], length: int) -> Layout | None:
    boxes = _distinct(looks)
    runs = [run for line in _in_lines(boxes) for run in _runs(boxes, line, length)]
    if not runs:
        return None
    # Of runs that are as good, the top one wins, since a keyboard is at the foot.
    runs.sort(key=lambda run: -boxes.on(run.columns, run.size[X]).sum() * round(run.size[X]))
    boards = _abreast(_pooled_runs(runs[0], boxes) + runs)
    columns = np.array([run.columns for run in boards])
    width, across = float(np.median([run.size[X] for run in boards])), boards[0].pitch
    if (columns[1:, 0] - columns[:-1, -1] < (1 + APART) * across).any():
        return None  # It is one long row, as of a keyboard.
    on = boxes.on(columns, width)
    lines = _lines_of(_Boxes(boxes.centres[on], boxes.sizes[on]), length)
    if not lines or _strays(boxes, columns, width, lines[:2]) >= STRAYS:
        return None
    height = _usual_height(lines)
    # One look takes in a tile's outline and another does not, so heights differ a little.
    lines = [Line(y, height if 1 - LIKE_SIZE < own / height < TALL else own) for y, own in lines]
    steps = np.diff([line.y for line in lines if line.height == height])
    steps = steps[(steps > (1 - IN_LINE) * height) & (steps < NEXT_ALONG * height)]
    down = (
        np.mean(steps[steps < (1 + IN_LINE) * np.median(steps)])
        if len(steps)
        else height + across - width
    )
    return Layout(columns, np.array([width, height]), np.array([across, down]), lines, on.sum())


def _lines_of(tiles: _Boxes, length: int) -> list[Line]:
    """Part of a tile is a box too, and so are two that have run together. Those lines give way."""
    counts = {
        Line(*np.median([tiles.centres[line, Y], tiles.sizes[line, Y]], axis=1).tolist()): len(line)
        for line in _in_lines(tiles)
        if 2 * len(line) > length
    }
    kept: list[Line] = []
    for line in sorted(counts, key=lambda line: -counts[line]):
        halves = (each for each in counts if line.height > DOUBLE * each.height)
        is_double = any(line.overlaps(half) and 3 * counts[half] > counts[line] for half in halves)
        if not is_double and not any(map(line.overlaps, kept)):
            kept.append(line)
    return sorted(kept)


def _usual_height(lines: list[Line]) -> float:
    """Keys and the row being typed are taller than a played row, and one that is cut is alone."""
    heights = np.sort([line.height for line in lines])
    alike = [heights[np.abs(heights - height) < IN_LINE * height] for height in heights]
    return float(np.median(next((each for each in alike if len(each) > 1), lines[0].height)))


def _strays(boxes: _Boxes, columns: Floats, width: float, lines: list[Line]) -> int:
    is_outside = np.abs(boxes.centres[:, [X]] - columns.ravel()).min(axis=1) > width
    return sum(int(np.sum(is_outside & boxes.along(line, width))) for line in lines)


def _distinct(looks: list[tuple[Floats, Floats]]) -> _Boxes:
    """Keep each box once, as the last and sharpest look that found it saw it."""
    centres, sizes = looks[-1]
    for more, their_sizes in reversed(looks[:-1]):
        is_same = np.ones((len(more), len(centres)), bool)
        for axis in (X, Y):
            reach = LIKE_SIZE * their_sizes[:, [axis]]
            is_same &= np.abs(more[:, [axis]] - centres[:, axis]) < reach
            is_same &= np.abs(their_sizes[:, [axis]] - sizes[:, axis]) < 2 * reach
        is_new = ~is_same.any(axis=1)
        centres, sizes = np.vstack([centres, more[is_new]]), np.vstack([sizes, their_sizes[is_new]])
    return _Boxes(centres, sizes)


def _in_lines(boxes: _Boxes) -> list[Indices]:
    """Group the boxes that are level with each other and as tall, from the top."""
    ys, heights = boxes.centres[:, Y], boxes.sizes[:, Y]
    is_level = np.abs(ys - ys[:, np.newaxis]) < IN_LINE * heights
    is_level &= np.abs(heights - heights[:, np.newaxis]) < LIKE_SIZE * heights
    lines: list[Indices] = []
    is_free = np.ones(len(ys), bool)
    for box in np.argsort(-is_level.sum(axis=0), kind="stable"):
        if is_free[box]:
            lines.append(np.flatnonzero(is_level[:, box] & is_free).astype(np.int32))
            is_free[lines[-1]] = False
    return sorted(lines, key=lambda line: ys[line[0]])


def _runs(boxes: _Boxes, line: Indices, length: int) -> Iterator[_Run]:
    if len(line) >= length:
        size = np.percentile(boxes.sizes[line], 80, axis=0)  # The pieces of a tile are boxes too.
        y = float(np.median(boxes.centres[line, Y]))
        xs = np.sort(boxes.centres[boxes.along(Line(y, size[Y]), size[X]), X])
        yield from (_Run(columns, size, y) for columns in _in_words(xs, size[X], length))


def _pooled_runs(known: _Run, boxes: _Boxes) -> list[_Run]:
    """Find boards in which no one row was made out whole, from all the rows of a known board."""
    width, on = known.size[X], boxes.on(known.columns, known.size[X])
    lines = map(Line, boxes.centres[on, Y], boxes.sizes[on, Y])
    is_level = np.zeros(len(on), bool)
    for line in lines:
        if abs(line.y - known.y) < USUAL_GUESSES * known.size[Y]:
            is_level |= boxes.along(line, width)
    xs = np.sort(boxes.centres[is_level, X])
    columns = np.split(xs, np.flatnonzero(np.diff(xs) > IN_LINE * width) + 1)
    centres = np.array([np.median(column) for column in columns if len(column)])
    return [known._replace(columns=each) for each in _in_words(centres, width, len(known.columns))]


def _in_words(xs: Floats, width: float, length: int) -> Iterator[Floats]:
    """Cut each unbroken chain of centres into words, and yield those that are evenly spaced."""
    places = np.arange(length)
    for chain in np.split(xs, np.flatnonzero(np.diff(xs) > NEXT_ALONG * width) + 1):
        for seen in chain.reshape(-1, length) if len(chain) % length == 0 else ():
            pitch, first = np.polyfit(places, seen, 1)
            even = first + pitch * places
            if np.abs(even - seen).max() < IN_LINE / 2 * width and pitch > (1 - IN_LINE) * width:
                yield even


def _abreast(ranked: list[_Run]) -> list[_Run]:
    """Return a run for each board: the best, and those that are like it and beside it."""
    like = [run for run in ranked if abs(run.pitch / ranked[0].pitch - 1) < LIKE_PITCH]
    boards: list[list[_Run]] = []
    for run in like:
        offsets = [abs(run.columns[0] - board[0].columns[0]) / run.pitch for board in boards]
        if min(offsets, default=np.inf) > len(run.columns) - 0.5:
            boards.append([run])
        elif min(offsets) < IN_LINE:
            boards[int(np.argmin(offsets))].append(run)
    levels = np.array([run.y for run in boards[0]])
    usual = [
        _Run(np.median([run.columns for run in board], axis=0), board[0].size, board[0].y)
        for board in boards
        if any(np.abs(levels - run.y).min() < IN_LINE * run.size[Y] for run in board)
    ]
    return sorted(usual, key=lambda run: run.columns[0])
