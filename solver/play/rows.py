"""A game's rows. Each keeps its key for life, so a press that was queued finds the row it meant."""

import re
import secrets
from collections.abc import Sequence

from solver.engine.board import USUAL_GUESSES, Row
from solver.engine.spelling import Spelling
from solver.engine.types import InputError

KEY_PATTERN = r"[0-9a-f]{1,8}"
KEYED_ROW = re.compile(rf"({KEY_PATTERN}):([^:]{{1,8}}:([012]{{1,8}}))")

Rows = dict[str, Row]


def new_key() -> str:
    return secrets.token_hex(4)


def row_texts(rows: Rows) -> list[str]:
    """The rows as `key:word:digits`."""
    return [f"{key}:{row}" for key, row in rows.items()]


def parse_rows(texts: Sequence[object]) -> Rows:
    if len(texts) > USUAL_GUESSES:
        raise InputError("These are not the rows of a game.")
    rows = {}
    for text in texts:
        if not (match := KEYED_ROW.fullmatch(str(text))):
            raise InputError("A row is damaged.")
        key, row, digits = match.groups()
        rows[key] = Row.parse(row, len(digits), Spelling())
    if len({len(row.guess) for row in rows.values()}) > 1:
        raise InputError("The rows differ in length.")
    return rows
