"""A game's rows. Each keeps its key for life, so a press that was queued finds the row it meant.

As text a row is `key:word:patterns`. The page posts it once for each board that shows it, as
`key:word:-/-/00102` for the third, so that its script need only change the digits at the end.
"""

import re
import secrets
from collections.abc import Sequence
from itertools import zip_longest

from solver.engine.board import Board, Clue
from solver.engine.boards import Boards, WideRow, read_patterns
from solver.engine.rules import MOST_BOARDS, Rules
from solver.engine.spelling import Spelling, check_letters
from solver.engine.types import InputError

KEY_PATTERN = r"[0-9a-f]{1,8}"
_ON_A_BOARD = r"(?:[012]{1,8}|-)"
PATTERNS_PATTERN = rf"{_ON_A_BOARD}(?:/{_ON_A_BOARD}){{0,{MOST_BOARDS - 1}}}"
KEYED_ROW = re.compile(rf"({KEY_PATTERN}):([^:]{{1,8}}):({PATTERNS_PATTERN})")

Rows = dict[str, WideRow]
Column = dict[str, Clue]  # These are the rows as one board shows them.


def new_key() -> str:
    return secrets.token_hex(4)


def row_texts(rows: Rows) -> list[str]:
    return [f"{key}:{row}" for key, row in rows.items()]


def text_on_board(key: str, row: Clue, board: int) -> str:
    return f"{key}:{WideRow(row.guess, (None,) * board + (row.colours,))}"


def parse_rows(texts: Sequence[object], rules: Rules) -> Rows:
    if len(texts) > rules.guesses * rules.boards:
        raise InputError("These are not the rows of a game.")
    rows: Rows = {}
    for text in texts:
        key, row = _parse_row(str(text), rules.boards)
        so_far = rows[key].patterns if key in rows else (None,) * rules.boards
        merged = (new or old for new, old in zip_longest(row.patterns, so_far))
        rows[key] = WideRow(row.guess, tuple(merged))
    words = {len(row.guess) for row in rows.values()}
    patterns = {len(colours) for row in rows.values() for colours in row.patterns if colours}
    if len(rows) > rules.guesses or len(words | patterns) > 1:
        raise InputError("These are not the rows of a game.")
    return rows


def _parse_row(text: str, boards: int) -> tuple[str, WideRow]:
    if match := KEYED_ROW.fullmatch(text):
        key, word, patterns = match[1], match[2], read_patterns(match[3])
        if len(patterns) <= boards and (lengths := [len(one) for one in patterns if one]):
            return key, WideRow(check_letters(Spelling().clean(word), lengths[0]), patterns)
    raise InputError("A row is damaged.")


def column(rows: Rows, board: int, rules: Rules) -> Column:
    """Return a board's rows.

    Tiles pass through green on the way to other colours. So the rows below a win keep theirs, and a
    board that turns out not to be solved gets the rows that it missed.
    """
    shown: Column = {}
    last = max((n for n, row in enumerate(rows.values()) if row.patterns[board]), default=0)
    for number, (key, wide) in enumerate(rows.items()):
        if not (row := wide.on(board)):
            above = Board(tuple(shown.values()), rules.guesses)
            if above.won and number > last:
                break
            row = above.starting_clue(wide.guess)
        shown[key] = row
    return shown


def as_boards(columns: Sequence[Column], rules: Rules) -> Boards:
    """Return what the engine plays on, in which each of several boards ends at its win."""
    whole = (Board(tuple(rows.values()), rules.guesses) for rows in columns)
    boards = [board.clues[: board.won_at] for board in whole]
    return Boards(rules, tuple(map(_across, zip_longest(*boards))))


def _across(rows: Sequence[Clue | None]) -> WideRow:
    guess = next(row.guess for row in rows if row)
    return WideRow(guess, tuple(row.colours if row else None for row in rows))
