"""The grids of a Dordle or Quordle result, which stand in pairs.

A line has a row of the left board, and then one of the right. Blank squares pad a solved board
until its neighbour ends. Line breaks are lost when the text is pasted into the guess field, so a
pair is known to end by its boards being solved or out of guesses.
"""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from solver.engine.boards import Patterns
from solver.engine.patterns import GREEN, GREY, Colours
from solver.engine.rules import Rules
from solver.engine.types import InputError
from solver.language import gettext

Squares = list[Colours]


def paired_rows(rows: Sequence[Colours], rules: Rules) -> tuple[Patterns, ...]:
    """Return each guess's patterns, from the rows of squares in the order that they are read."""
    lines = zip(rows[::2], rows[1::2], strict=False)
    grids = [grid for _ in range(0, rules.boards, 2) for grid in _next_pair(lines, rules)]
    unfinished = any(not _has_ended(grid, rules) for grid in grids)
    left_over = any(set(left + right) != {GREY} for left, right in lines)
    if unfinished or left_over or len(rows) % 2 or len(grids) != rules.boards:
        raise InputError(
            gettext(
                "That is not a whole result for %(boards)s boards with %(guesses)s guesses. "
                "Paste all of it, and check the game, and its guesses under Advanced in Options.",
                boards=rules.boards,
                guesses=rules.guesses,
            )
        )
    return tuple(zip_longest(*grids))


def _next_pair(lines: Iterator[tuple[Colours, Colours]], rules: Rules) -> tuple[Squares, Squares]:
    pair: tuple[Squares, Squares] = [], []
    for line in lines:
        for grid, row in zip(pair, line, strict=True):
            if not _has_ended(grid, rules):
                grid.append(row)
            elif set(row) != {GREY}:
                raise InputError(
                    gettext("That result has colours below a solved board's last row.")
                )
        if all(_has_ended(grid, rules) for grid in pair):
            break
    return pair


def _has_ended(grid: Squares, rules: Rules) -> bool:
    return len(grid) == rules.guesses or (bool(grid) and set(grid[-1]) == {GREEN})
