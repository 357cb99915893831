"""Giving a pasted result's colours to the words that a player types."""

from collections.abc import Sequence
from itertools import chain, repeat

from solver.engine.analysis.repair import can_happen
from solver.engine.board import Clue
from solver.engine.boards import Patterns, WideRow
from solver.engine.colour_text import squares
from solver.engine.spelling import capitals
from solver.engine.types import InputError

from .grid import Grid, Slot
from .results import Result
from .rows import Rows


def pasted_rows(typed: Rows, keys: Sequence[str], result: Result) -> tuple[Rows, Grid]:
    """Colour the typed rows. `keys` has them from top to bottom, with an empty key for a gap."""
    if any(keys[len(result.rows) :]):
        raise InputError(
            f"Your board has {len(keys)} rows, and that result only {len(result.rows)}."
        )
    grid = tuple(map(Slot, result.rows, chain(keys, repeat(""))))
    rows = {key: pasted_row(typed[key].guess, patterns) for patterns, key in grid if key}
    for board in range(result.rules.boards):
        _check_answer([row for wide in rows.values() if (row := wide.on(board))])
    return rows, grid


def _check_answer(rows: Sequence[Clue]) -> None:
    for answer in (row.guess for row in rows if row.won):
        if any(row != Clue.against(row.guess, answer) for row in rows):
            raise InputError(f"Your words would not get those colours from {capitals(answer)}.")


def pasted_row(guess: str, patterns: Patterns) -> WideRow:
    for colours in filter(None, patterns):
        if not can_happen(Clue(guess, colours)):
            raise InputError(
                f"{capitals(guess)} cannot have got the pasted colours, {squares(colours)}."
            )
    return WideRow(guess, patterns)
