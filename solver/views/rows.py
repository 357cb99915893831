"""The board's rows as the templates want them."""

from dataclasses import dataclass

from solver.engine.board import Board, Row
from solver.engine.hard import breaches
from solver.engine.patterns import COLOUR_NAMES, GREY
from solver.engine.position import Position
from solver.play.game import Game


@dataclass(frozen=True)
class ShownRow:
    key: str
    row: Row
    number: int
    left: int
    kind: str  # The words counted as left are "likely", "rare", or on an even list just "left".
    dead: bool
    unlisted: bool
    breach: str  # It says how the guess breaks hard mode, if it does.
    uncoloured: bool  # Neither this row nor any below it has been given a colour yet.
    unsure: list[int]  # The reader of a screenshot was in doubt at these places.
    changed: bool  # The server changed it: only then may the browser's tiles be replaced.


@dataclass(frozen=True)
class Line:
    """A line of the board: a row, or a pasted one that waits for its word."""

    id: str
    id_above: str
    new: bool  # The browser does not have it yet.
    colours: list[str]
    shown: ShownRow | None


def line_ids(game: Game) -> list[str]:
    return [
        f"row-{line.key}" if line.key else f"blank-{place}-{line.digits}"
        for place, line in enumerate(game.lines)
    ]


def shown_lines(game: Game, rows: list[ShownRow], posted: Game) -> list[Line]:
    by_key = {shown.key: shown for shown in rows}
    ids, in_browser = line_ids(game), line_ids(posted)
    return [
        Line(
            id=name,
            id_above=above,
            new=name not in in_browser,
            colours=[COLOUR_NAMES[colour] for colour in line.colours],
            shown=by_key.get(line.key),
        )
        for line, name, above in zip(game.lines, ids, ["", *ids], strict=False)
    ]


def shown_rows(game: Game, position: Position, posted: Game) -> list[ShownRow]:
    board = position.board
    coloured_rows = max(_count_coloured(board), len(game.grid))
    numbers = {line.key: number for number, line in enumerate(game.lines, 1)}
    shown = []
    for above, (key, row) in enumerate(game.rows.items()):
        unlisted = row.guess not in position.lexicon.index
        left, kind = _words_left(position, above)
        shown.append(
            ShownRow(
                key=key,
                row=row,
                number=numbers[key],
                left=left,
                kind=kind,
                # A win with a word that the list lacks is no slip.
                dead=above + 1 == position.dead_row and not (row.won and unlisted),
                unlisted=unlisted,
                breach=next(breaches(board.first(above), row.guess), "") if game.hard else "",
                uncoloured=above >= coloured_rows and key not in game.unsure,
                unsure=game.unsure.get(key, []),
                changed=posted.rows.get(key, row) != row,
            )
        )
    return shown


def _words_left(position: Position, index: int) -> tuple[int, str]:
    left, likely = position.left_by_row[index], position.likely_by_row[index]
    if not left or not position.prior.rare.any():
        return left, "left"
    return (likely, "likely") if likely else (left, "rare")


def _count_coloured(board: Board) -> int:
    """The number of rows, down to the last that has a colour which it did not start with."""
    for count in range(len(board.rows), 0, -1):
        row = board.rows[count - 1]
        start = board.first(count - 1).starting_row(row.guess)
        if any(now not in (GREY, was) for now, was in zip(row.colours, start.colours, strict=True)):
            return count
    return 0
