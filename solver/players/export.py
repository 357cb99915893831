"""A player's games as a spreadsheet."""

import csv
from typing import Any

from django.db.models import QuerySet

from solver.models import KeptGame

COLUMNS = ["day", "source", "word_list", "answer", "guesses", "solved_in", "skill", "luck"]
COLUMNS += ["game", "number", "boards", "max_guesses"]


def write_csv(games: QuerySet[KeptGame], file: Any) -> None:
    file.write("\N{BYTE ORDER MARK}")  # Without it, Excel garbles Ñ.
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    rows = games.order_by("day", "id").values_list(*COLUMNS)
    writer.writerows(map(_as_text, row) for row in rows)


def _as_text(value: object) -> object:
    """A spreadsheet would run a cell that starts like a formula, as a list's slug can."""
    return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@")) else value
