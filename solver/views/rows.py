"""The board's rows as the templates want them."""

from dataclasses import dataclass

from solver.engine.board import Row
from solver.engine.hard import breaches
from solver.engine.position import Position
from solver.play.game import Game


@dataclass(frozen=True)
class ShownRow:
    key: str
    row: Row
    number: int
    left: int
    dead: bool
    unlisted: bool
    breach: str  # of hard mode
    untouched: bool  # the last row, with the colours it started with
    after: str  # the key of the row above
    new: bool  # to the browser
    changed: bool  # by the server: only then may the browser's tiles be replaced


def shown_rows(game: Game, position: Position, posted: Game) -> list[ShownRow]:
    board, keys, listed = position.board, ["", *game.rows], position.lexicon.index
    return [
        ShownRow(
            key=key,
            row=row,
            number=number,
            left=position.left_by_row[number - 1],
            # A win with a word that the list lacks is no slip.
            dead=number == position.dead_row and not (row.won and row.guess not in listed),
            breach=next(breaches(board.first(number - 1), row.guess), "") if game.hard else "",
            unlisted=row.guess not in listed,
            untouched=key == keys[-1] and row == board.first(number - 1).starting_row(row.guess),
            after=keys[number - 1],
            new=key not in posted.rows,
            changed=posted.rows.get(key, row) != row,
        )
        for number, (key, row) in enumerate(game.rows.items(), 1)
    ]
