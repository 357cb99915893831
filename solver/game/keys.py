"""A line of keys, such as `00102 01000`: which row and board each group of colours is for."""

from dataclasses import replace
from itertools import zip_longest

from solver.engine.lexicon import Lexicon
from solver.engine.patterns import GREEN, Colours
from solver.engine.types import InputError
from solver.language import gettext

from .colouring import known_answers
from .game import Game
from .rows import Row, Source

Cell = tuple[str, int]  # This is a row's key, and a board.


def coloured_in(lexicon: Lexicon, game: Game, line: list[Colours], keys: list[str]) -> Game:
    """Colour the rows with these keys. With none, it is what awaits colours, or the last row."""
    if not game.played:
        raise InputError(gettext("Type a guess first, and then its colours."))
    cells = (
        _missed(lexicon, game, line)
        if game.missed and not keys
        else _cells(lexicon, game, line, keys)
    )
    if len(line) > len(cells):
        raise InputError(gettext("That is more colours than there are tiles that need them."))
    waited = {row.key for row in game.rows if row.source is Source.UNCOLOURED}
    begun = waited & {key for key, _ in cells[: len(line)]}
    for (key, board), colours in zip_longest(cells, line):
        if colours or key in begun:  # A board that the line does not reach goes on waiting.
            game = game.with_rows([game.played[key].coloured(board, colours)])
    return game


def _missed(lexicon: Lexicon, game: Game, line: list[Colours]) -> list[Cell]:
    """A player may type the greens of a board that has just solved itself, out of habit."""
    [(row, board), *_] = game.awaiting
    if set(line[0]) == {GREEN} and row is not game.rows[-1]:
        raise InputError(
            gettext(
                "Board %(board)s needs its colours now, starting with %(word)s’s.",
                board=board + 1,
                word=lexicon.spelling.capitals(row.guess),
            )
        )
    return [(row.key, board) for row, board in game.awaiting]


def _cells(lexicon: Lexicon, game: Game, line: list[Colours], keys: list[str]) -> list[Cell]:
    waiting = [row.key for row in game.played.values() if row.source is Source.UNCOLOURED]
    rows = [game.played[key] for key in keys or waiting or [*game.played][-1:]]
    if len(rows) == 1:
        return [(rows[0].key, board) for board in _boards_meant(lexicon, game, rows[0], len(line))]
    return [(row.key, board) for row in rows for board in row.boards]


def _boards_meant(lexicon: Lexicon, game: Game, row: Row, count: int) -> list[int]:
    """The boards that have coloured themselves may be left out, or just the one that is solved."""
    above = replace(game, rows=game.rows[: game.rows.index(row)])
    known = known_answers(lexicon, above)
    unsolved = [board for board in row.boards if known.get(board) != row.guess]
    unknown = [board for board in row.boards if board not in known]
    for boards in (row.boards, unsolved, unknown):
        if len(boards) == count:
            return boards
    if count < len(row.boards) and (known or row.source is not Source.UNCOLOURED):
        raise InputError(
            gettext(
                "Give %(word)s’s colours for all %(boards)s boards, in order.",
                word=lexicon.spelling.capitals(row.guess),
                boards=len(row.boards),
            )
        )
    return row.boards
