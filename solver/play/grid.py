"""A pasted result's rows, each tied to the row that holds its word.

As text it is `00102=1f3a,02012=`: the colours of each, and the key of its row if it has had one.
"""

from typing import NamedTuple

from solver.engine.patterns import Colours

from .rows import Rows

SLOT_PATTERN = r"[012]{1,8}(?:=[0-9a-f]{0,8})?"
GRID_PATTERN = rf"{SLOT_PATTERN}(?:,{SLOT_PATTERN}){{0,5}}"


class Slot(NamedTuple):
    colours: Colours
    key: str  # It is empty while the slot waits for its word.

    @property
    def digits(self) -> str:
        return "".join(map(str, self.colours))


Grid = tuple[Slot, ...]


def read_grid(text: str, rows: Rows) -> Grid:
    if not text:
        return ()
    parts = [part.partition("=") for part in text.split(",")]
    # Before format 3 there were no keys, and the rows took the colours in order.
    keys = [key for _, _, key in parts] if "=" in text else [*rows, *[""] * len(parts)]
    return tuple(
        Slot(tuple(map(int, digits)), key if key in rows else "")
        for (digits, _, _), key in zip(parts, keys, strict=False)
    )


def grid_text(grid: Grid) -> str:
    return ",".join(f"{slot.digits}={slot.key}" for slot in grid)


def lines(grid: Grid, rows: Rows) -> list[Slot]:
    """Return the board from top to bottom: the grid's slots, and then any other rows."""
    in_grid = {slot.key for slot in grid}
    return [*grid, *(Slot(row.colours, key) for key, row in rows.items() if key not in in_grid)]
