"""The text that the game's Share button gives, as people paste it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, repeat

from solver.engine.board import USUAL_GUESSES, Row
from solver.engine.coach.repair import can_happen
from solver.engine.colour_text import SQUARES, VARIATION_SELECTORS, squares
from solver.engine.patterns import GREEN, Colours
from solver.engine.spelling import capitals
from solver.engine.types import InputError

from .grid import Grid, Slot
from .rows import Rows

LONGEST = 4000  # characters
NAMES = {"black": "⬛", "white": "⬜", "yellow": "🟨", "blue": "🟦", "green": "🟩", "orange": "🟧"}
CODE = re.compile(rf":(?:large_)?({'|'.join(NAMES)})_(?:large_)?square:")  # Slack, forums
RUN = re.compile(f"[{''.join(SQUARES)}]+")
HEADER = re.compile(
    r"wordle\s{1,3}#?(\d{1,2}[,.'’ ]\d{3}|\d{1,5})(?!\d)[^\w\n]{1,8}([1-6x])/6(\\?\*)?", re.I
)


@dataclass(frozen=True)
class Result:
    rows: tuple[Colours, ...]
    number: int | None = None
    hard: bool = False


def has_squares(text: str) -> bool:
    return bool(RUN.search(text) or CODE.search(text))


def read_result(text: str, length: int) -> Result:
    if len(text) > LONGEST:
        raise InputError("That is too long to be a result.")
    text = unicodedata.normalize("NFKC", text).translate(VARIATION_SELECTORS)
    text = CODE.sub(lambda code: NAMES[code[1]], text)
    header = HEADER.search(text)
    rows = checked_rows(_rows(text[header.end() :] if header else text, length))
    if not header:
        return Result(rows)
    if len(rows) != (expected := int(header[2]) if header[2].isdecimal() else USUAL_GUESSES):
        raise InputError(f"That result should have {expected} rows, but has {len(rows)}.")
    if (rows[-1] == (GREEN,) * length) != header[2].isdecimal():
        outcome = "a win, but its last row is not" if header[2].isdecimal() else "a loss, but ends"
        raise InputError(f"That result says {header[2].upper()}/6, which is {outcome} all green.")
    return Result(rows, int(re.sub(r"\D", "", header[1])), bool(header[3]))


def checked_rows(rows: tuple[Colours, ...]) -> tuple[Colours, ...]:
    if len(rows) > USUAL_GUESSES or any(set(row) == {GREEN} for row in rows[:-1]):
        raise InputError("That holds more than one game. Paste just one result.")
    return rows


def _rows(text: str, length: int) -> tuple[Colours, ...]:
    runs = [run for run in RUN.findall(text) if len(run) > 2]  # a square or two is only chat
    if not runs:
        raise InputError("That is not a Wordle result: it has no rows of coloured squares.")
    if odd := [run for run in runs if len(run) % length]:
        raise InputError(
            f"That result has a row of {len(odd[0])} squares; these words have {length}."
        )
    colours = [SQUARES[square] for square in "".join(runs)]
    return tuple(tuple(colours[start : start + length]) for start in range(0, len(colours), length))


def pasted_rows(typed: Rows, keys: Sequence[str], result: Result) -> tuple[Rows, Grid]:
    """Colour the typed rows. `keys` has them from top to bottom, with an empty key for a gap."""
    if any(keys[len(result.rows) :]):
        raise InputError(
            f"Your board has {len(keys)} rows, and that result only {len(result.rows)}."
        )
    grid = tuple(map(Slot, result.rows, chain(keys, repeat(""))))
    rows = {key: pasted_row(typed[key].guess, colours) for colours, key in grid if key}
    for answer in (row.guess for row in rows.values() if row.won):
        if any(row != Row.against(row.guess, answer) for row in rows.values()):
            raise InputError(f"Your words would not get those colours from {capitals(answer)}.")
    return rows, grid


def pasted_row(guess: str, colours: Colours) -> Row:
    if not can_happen(row := Row(guess, colours)):
        raise InputError(
            f"{capitals(guess)} cannot have got the pasted colours, {squares(colours)}."
        )
    return row
