"""People keep to their opening, so some begin their next game by taking the other rows off."""

from dataclasses import replace
from datetime import date

from .game import Game
from .history import History, Move
from .rows import Source


def begins_the_next(move: Move, before: Game, after: Game, history: History, today: date) -> bool:
    """Tell whether a move leaves one game for another, although New game was not pressed."""
    is_correction = before.over and after.over
    if after.id != before.id or after.has(Source.PASTED) or is_correction:
        return False
    is_old = before.started != today
    if not is_old and move is not Move.REMOVE:
        return False
    endings = [game for game in (*history.games, before) if game.id == before.id and game.over]
    if is_old and any(ending.played.keys() - after.played.keys() for ending in endings):
        return True
    # Removing the answer alone is how a short game is corrected, so that does not clear it.
    is_cleared = move is Move.REMOVE and len(after.rows) <= (0 if before.over else 1)
    return is_cleared and (bool(endings) or is_old or before.has(Source.SHARED))


def as_the_next(game: Game) -> Game:
    """Start a new game with the rows that are left, which are now the player's own."""
    rows = (
        row if row.source is Source.UNCOLOURED else row._replace(source=Source.TYPED)
        for row in game.rows
    )
    return replace(game.restart(), rows=tuple(rows))
