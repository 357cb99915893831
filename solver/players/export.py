"""A player's games as a spreadsheet."""

import csv
from typing import Any

from django.db.models import QuerySet

from solver.models import KeptGame

COLUMNS = ["day", "source", "word_list", "answer", "guesses", "solved_in", "skill", "luck"]
COLUMNS += ["game", "number", "boards", "max_guesses", "colours", "link", "id"]
# A spreadsheet would make numbers of colours in digits, and of some ids.
AS_LETTERS, AS_DIGITS = str.maketrans("012,", "BYG "), str.maketrans("BYG ", "012,")
ID_PREFIX = "id-"
FORMULA_STARTS = tuple("=+-@")


def write_csv(games: QuerySet[KeptGame], file: Any) -> None:
    file.write("\N{BYTE ORDER MARK}")  # Without it, Excel garbles Ñ.
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    rows = games.order_by("day", "id").values_list(*COLUMNS[:-1], "game_id")
    for *cells, colours, link, game_id in rows.iterator():
        cells += [colours.translate(AS_LETTERS), link, ID_PREFIX + game_id]
        writer.writerow(map(_as_text, cells))


def _as_text(value: object) -> object:
    """A spreadsheet would run a cell that starts like a formula, as a list's slug can."""
    return f"'{value}" if isinstance(value, str) and value.startswith(FORMULA_STARTS) else value
