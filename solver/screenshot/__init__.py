"""From a screenshot to the rows of a game. docs/screenshots.md has the method.

`reader.read_screenshot` is the entry. What is here can be imported without its slow libraries.
"""

from dataclasses import dataclass

from solver.engine.board import Clue
from solver.engine.patterns import Colours

MAX_BYTES = 15 * 2**20
MAX_PIXELS = 40_000_000
TOO_LARGE = f"That picture is too large: the limit is {MAX_BYTES // 2**20} MB."

Tile = tuple[int, int]  # Its row and its place count from 0.


@dataclass(frozen=True)
class Lettered:
    rows: tuple[Clue, ...]
    unsure: tuple[Tile, ...]


@dataclass(frozen=True)
class Squares:
    """A shared result: colours with no letters."""

    rows: tuple[Colours, ...]
