"""Which rows the player has coloured yet, and which need no colouring."""

from solver.engine.advice import advise_game
from solver.engine.board import Board, Row
from solver.engine.boards import Boards, Patterns
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import GREY


def count_coloured(board: Board) -> int:
    """The number of rows, down to the last that has a colour which it did not start with."""
    for count in range(len(board.rows), 0, -1):
        row = board.rows[count - 1]
        start = board.first(count - 1).starting_row(row.guess)
        if any(now not in (GREY, was) for now, was in zip(row.colours, start.colours, strict=True)):
            return count
    return 0


def starting_patterns(lexicon: Lexicon, boards: Boards, guess: str) -> Patterns:
    """Return a new row's colours. Of several boards, one that is down to a word colours itself.

    That waits until the last guess has some colour, since grey rows can leave one word by chance.
    """
    played = len(boards.rows)
    if not boards.rules.several or all(count_coloured(board) < played for board in boards.each):
        return ()
    patterns = []
    for position in advise_game(lexicon, boards).positions:
        answer = position.only_word
        row = Row.against(guess, answer) if answer else position.board.starting_row(guess)
        patterns.append(row.colours)
    return tuple(patterns)
