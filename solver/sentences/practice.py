"""What is said of a finished practice game, and of two friends' games for the same words."""

from solver.engine.boards import Boards
from solver.english import counted
from solver.language.formats import listed


def score(game: Boards) -> str:
    return f"{game.won_at or 'X'}/{game.rules.guesses}" if game.over else "(given up)"


def solved_at(game: Boards) -> str:
    """Give the row at which each board was solved, with no letter."""
    return " ".join(f"[{board.won_at or 'X'}]" for board in game.as_seen.each)


def missed(words: list[str]) -> str:
    return f"It was {words[0]}" if len(words) == 1 else f"They were {listed(words)}"


def to_beat(rival: Boards) -> str:
    if not rival.only:
        won = f"Your friend found them all in {rival.won_at}."
        return won if rival.won else "Your friend did not find them all."
    if rival.won:
        return f"Your friend found it in {rival.won_at}."
    return "Your friend did not find it."


def verdict(own: Boards, rival: Boards) -> str:
    if own.won_at and rival.won_at:
        lead = rival.won_at - own.won_at
        margin = counted(abs(lead), "guess")
        if not lead:
            return f"A draw, in {own.won_at} each."
        return f"You win by {margin}." if lead > 0 else f"Your friend wins by {margin}."
    if rival.won:
        return "Your friend wins this one."
    if own.only:
        won, drawn = "You win: your friend did not find it.", "A draw: the word beat you both."
    else:
        won, drawn = "You win: your friend did not finish.", "A draw: neither of you finished."
    return won if own.won else drawn
