"""Which rows the player has coloured yet, and which need no colouring."""

from collections.abc import Sequence

from solver.engine.advice import advise_game
from solver.engine.board import Board, Clue
from solver.engine.boards import Boards, Patterns
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import GREY
from solver.engine.position import Position
from solver.engine.rules import MOST_GUESSES


def count_coloured(board: Board) -> int:
    """The number of rows, down to the last that has a colour which it did not start with."""
    for count in range(len(board.clues), 0, -1):
        row = board.clues[count - 1]
        start = board.first(count - 1).starting_clue(row.guess)
        if any(now not in (GREY, was) for now, was in zip(row.colours, start.colours, strict=True)):
            return count
    return 0


def count_coloured_by_player(positions: Sequence[Position]) -> int:
    """The same for a game, in which a board that is down to one word colours its own rows.

    A guess that solves a board counts, though it may need no tap on any.
    """
    return max(
        each.board.won_at or min(count_coloured(each.board), rows_to_one_word(each))
        for each in positions
    )


def rows_to_one_word(position: Position) -> int:
    """The number of rows after which one word was in the running, or more than a game can have."""
    counts = zip(position.likely_by_row, position.left_by_row, strict=True)
    running = [likely or left for likely, left in counts]
    return running.index(1) + 1 if 1 in running else MOST_GUESSES + 1


def starting_patterns(lexicon: Lexicon, boards: Boards, guess: str, advised: bool) -> Patterns:
    """Return a new row's colours. Of several boards, one that is down to a word colours itself.

    Rows that are yet to be coloured can leave one word by chance. So unless the player pressed that
    very word in the advice, the board must have got there by rows that they have coloured.
    """
    if not boards.rules.several:
        return ()
    advice = advise_game(lexicon, boards)
    coloured = count_coloured_by_player([each.position for each in advice.each])
    patterns = []
    for position in advice.positions:
        answer = position.only_word
        if answer and ((advised and answer == guess) or rows_to_one_word(position) <= coloured):
            patterns.append(Clue.against(guess, answer).colours)
        else:
            patterns.append(position.board.starting_clue(guess).colours)
    return tuple(patterns)
