"""What Undo does to a game."""

from dataclasses import replace

from solver.engine.boards import WideRow
from solver.engine.spelling import AS_WRITTEN, Spelling

from .game import Game
from .undo import Move, Step, aged

# These moves change only the board, so undoing one leaves alone any options chosen since.
BOARD_MOVES = (Move.REMOVE, Move.NEW, Move.WON, Move.EDIT, Move.SCREENSHOT)


def undone(now: Game, length: int, spelling: Spelling = AS_WRITTEN) -> Game:
    """Go back a step. `length` and `spelling` are those of the list now in use."""
    if not now.steps:
        return now
    step = now.steps[-1]
    game, rows = replace(now, steps=now.steps[:-1]), step.rows()
    fits_list = all(len(spelling.clean(row.guess)) == length for row in rows.values())
    fits_game = fits_list and step.rules.boards == now.rules.boards
    last = next(reversed(rows), "")
    if step.move is Move.WON and fits_game and last in now.rows:
        return _not_won(game, last, rows[last])
    # The rows that stayed keep the colours that they were given since, and new rows follow.
    with_removed_row = rows | now.rows
    has_room = len(with_removed_row) <= now.rules.guesses and step.pasted == now.pasted
    if step.move is Move.REMOVE and fits_game and has_room:
        return replace(game, rows=with_removed_row)
    game = _board_kept(game, unless_in=step)
    game = replace(game, rules=step.rules, rows=rows, day=step.day, pasted=step.pasted)
    if step.move not in BOARD_MOVES or not fits_list:
        return replace(game, list=step.list, hard=step.hard, no_history=step.no_history)
    keeps_guesses = fits_game and len(game.lines) <= now.rules.guesses
    return replace(game, rules=now.rules) if keeps_guesses else game


def step_put_off(game: Game) -> Game:
    """Put the latest step behind the others, so that Undo can still reach those."""
    return replace(game, steps=(*aged(game.steps[-1:]), *game.steps[:-1]))


def _not_won(game: Game, key: str, before: WideRow) -> Game:
    """Give a row its earlier colours. Other boards keep those that they were given since."""
    row = game.rows[key]
    for board, colours in enumerate(before.patterns):
        shown = row.on(board)
        was_turned_green = bool(shown and shown.won) or not game.rules.several
        if colours and was_turned_green:
            row = row.coloured(board, colours)
    return game.with_row(key, row)


def _board_kept(game: Game, unless_in: Step) -> Game:
    """Keep the board that a step is about to displace, if it has words that the step lacks."""
    words = {key: row.guess for key, row in game.rows.items()}
    if words.items() <= unless_in.words().items():
        return game
    if unless_in.move is Move.UNDO:
        return game.undoable(Move.REDO)
    # It waits behind every other step, so that Undo can first go further back.
    return replace(game, steps=(game.step(Move.UNDO), *game.steps))
