"""What is said of a finished practice game, and of two friends' games for one word."""

from solver.engine.board import Board
from solver.wording import counted


def score(board: Board) -> str:
    return f"{board.won_at or 'X'}/{board.max_guesses}" if board.over else "(given up)"


def to_beat(rival: Board) -> str:
    if rival.won:
        return f"Your friend found it in {rival.won_at}."
    return "Your friend did not find it."


def verdict(own: Board, rival: Board) -> str:
    if own.won_at and rival.won_at:
        lead = rival.won_at - own.won_at
        margin = counted(abs(lead), "guess")
        if not lead:
            return f"A draw, in {own.won_at} each."
        return f"You win by {margin}." if lead > 0 else f"Your friend wins by {margin}."
    if own.won:
        return "You win: your friend did not find it."
    return "Your friend wins this one." if rival.won else "A draw: the word beat you both."
