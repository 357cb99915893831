"""A board's rows as the templates want them."""

from dataclasses import dataclass

from solver.engine.board import Clue
from solver.engine.boards import patterns_text
from solver.engine.hard import breaches
from solver.engine.patterns import COLOUR_NAMES
from solver.engine.position import Position
from solver.play.colouring import count_coloured
from solver.play.game import Game
from solver.play.grid import Slot
from solver.play.rows import text_on_board


@dataclass(frozen=True)
class ShownRow:
    key: str
    id: str  # This tells it from the same guess on the other boards.
    row: Clue
    text: str  # The form posts this.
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


def id_ending(board: int) -> str:
    return f"-{board + 1}" if board else ""


def posted_ids(posted: Game, board: int) -> list[str]:
    """The ids of the lines that the browser has on a board."""
    return [
        _line_id(place, line, board)
        for place, line in enumerate(posted.lines)
        if board < posted.rules.boards and _has(posted, line, board)
    ]


def _has(game: Game, line: Slot, board: int) -> bool:
    return bool((game.rows[line.key] if line.key else line).patterns[board])


def _line_id(place: int, line: Slot, board: int) -> str:
    digits = patterns_text(line.patterns[board : board + 1])
    return (f"row-{line.key}" if line.key else f"blank-{place}-{digits}") + id_ending(board)


def shown_lines(game: Game, board: int, rows: list[ShownRow], in_browser: list[str]) -> list[Line]:
    by_key = {shown.key: shown for shown in rows}
    lines: list[Line] = []
    for place, line in enumerate(game.lines):
        if line.key in by_key or _has(game, line, board):
            name, above = _line_id(place, line, board), lines[-1].id if lines else ""
            colours = [COLOUR_NAMES[colour] for colour in line.patterns[board] or ()]
            lines.append(Line(name, above, name not in in_browser, colours, by_key.get(line.key)))
    return lines


def shown_rows(game: Game, board: int, position: Position, posted: Game) -> list[ShownRow]:
    coloured_rows = max(count_coloured(position.board), len(game.grid))
    numbers = {line.key: number for number, line in enumerate(game.lines, 1)}
    shown = []
    for above, (key, row) in enumerate(game.columns[board].items()):
        unlisted = row.guess not in position.lexicon.index
        left, kind = _words_left(position, above)
        in_browser = posted.rows.get(key) if posted.rules.boards == game.rules.boards else None
        shown.append(
            ShownRow(
                key=key,
                id=key + id_ending(board),
                row=row,
                text=text_on_board(key, row, board),
                number=numbers[key],
                left=left,
                kind=kind,
                # A win with a word that the list lacks is no slip.
                dead=above + 1 == position.dead_row and not (row.won and unlisted),
                unlisted=unlisted,
                breach=_breach(position, above, row) if position.hard else "",
                uncoloured=above >= coloured_rows and key not in game.unsure,
                unsure=game.unsure.get(key, []),
                changed=in_browser is not None and in_browser.on(board) != row,
            )
        )
    return shown


def _breach(position: Position, above: int, row: Clue) -> str:
    return next(breaches(position.board.first(above), row.guess, position.lexicon.spelling), "")


def _words_left(position: Position, index: int) -> tuple[int, str]:
    index = min(index, len(position.left_by_row) - 1)  # Of several boards, each ends at its win.
    left, likely = position.left_by_row[index], position.likely_by_row[index]
    if not left or not position.prior.rare.any():
        return left, "left"
    return (likely, "likely") if likely else (left, "rare")
