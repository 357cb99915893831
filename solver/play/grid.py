"""A pasted result's rows, each tied to the row that holds its word.

As text it is `00102=1f3a,02012=`: the patterns of each, and the key of its row if it has had one.
"""

from typing import NamedTuple

from solver.engine.boards import Patterns, patterns_text, read_patterns
from solver.engine.rules import MOST_GUESSES, Rules
from solver.engine.types import InputError

from .rows import PATTERNS_PATTERN, Rows

SLOT_PATTERN = rf"{PATTERNS_PATTERN}(?:=[0-9a-f]{{0,8}})?"
GRID_PATTERN = rf"{SLOT_PATTERN}(?:,{SLOT_PATTERN}){{0,{MOST_GUESSES - 1}}}"


class Slot(NamedTuple):
    patterns: Patterns
    key: str  # It is empty while the slot waits for its word.


Grid = tuple[Slot, ...]


def read_grid(text: str, rows: Rows) -> Grid:
    if not text:
        return ()
    parts = [part.partition("=") for part in text.split(",")]
    # Before format 3 there were no keys, and the rows took the colours in order.
    keys = [key for _, _, key in parts] if "=" in text else [*rows, *[""] * len(parts)]
    return tuple(
        Slot(read_patterns(patterns), key if key in rows else "")
        for (patterns, _, _), key in zip(parts, keys, strict=False)
    )


def check_grid(text: str, rules: Rules) -> None:
    grid = read_grid(text, {})
    suits = all(len(slot.patterns) == rules.boards and any(slot.patterns) for slot in grid)
    if not suits or len(grid) > rules.guesses:
        raise InputError("The pasted colours are damaged.")


def grid_text(grid: Grid) -> str:
    return ",".join(f"{patterns_text(slot.patterns)}={slot.key}" for slot in grid)


def lines(grid: Grid, rows: Rows) -> list[Slot]:
    """Return the game from top to bottom: the grid's slots, and then any other rows."""
    in_grid = {slot.key for slot in grid}
    return [*grid, *(Slot(row.patterns, key) for key, row in rows.items() if key not in in_grid)]
