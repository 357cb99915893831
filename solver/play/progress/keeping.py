"""Following the game in the solver, so that it is kept when it ends and put right if it changes.

The session has a note on each of the last few finished games, any of which Undo may bring back. A
note finds its game by the keys of its rows.
"""

import time
from collections.abc import Callable
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase

from solver.days import day_at
from solver.engine.advice import advise
from solver.engine.board import Board
from solver.models import KeptGame

from ..game import Game
from ..screen import Screen
from ..start import STARTS_KEPT, Start
from . import store

NAME_IN_SESSION = "finished"
TIME_TO_CORRECT = 60 * 60  # seconds


class Note(NamedTuple):
    keys: list[str]
    at: int
    is_own: bool = True  # It is not, if it came from somebody's link.
    kept_id: int = 0  # It is 0 if the game was there already, and so is not this board's to change.
    # These are as they were kept, so that a tap which changes neither costs nothing.
    board: str = ""
    options: str = ""


def follow(session: SessionBase, screen: Screen, start: Callable[[], Start], zone: int) -> None:
    game = screen.game
    note = note_on(session, game)
    if note and _is_being_cleared(note, game):
        _write(session, game, note := None)
    if note and not note.is_own:
        return
    if board := game.finished_board:
        if not note or (note.board, note.options) != (str(board), _options(game)):
            _keep(session, screen, board, note, start(), zone)
    elif note and game.rows.keys() >= set(note.keys):  # Only its colours have changed.
        store.drop(session, note.kept_id)
        _write(session, game, None)


def _is_being_cleared(note: Note, game: Game) -> bool:
    """People keep to their opening, so some start the next game by removing the other rows."""
    left = len(game.rows.keys() & note.keys)
    is_late = time.time() > note.at + TIME_TO_CORRECT
    return left < len(note.keys) and (is_late or left == 1 < len(note.keys) - 1)


def _keep(
    session: SessionBase, screen: Screen, board: Board, note: Note | None, start: Start, zone: int
) -> None:
    game, earlier_id = screen.game, note.kept_id if note else 0
    position = advise(screen.lexicon, board, game.options).position
    if position.dead_row and note and note.board == str(board):
        return  # The player has moved on to a list that does not have this game's word.
    kept_id = 0
    if position.dead_row and not board.won:  # A tile is yet to be mended.
        store.drop(session, earlier_id)
    else:
        only_word = position.only_word if len(position.remaining) == 1 else None
        answer = board.guesses[-1] if board.won else only_word or ""
        source = KeptGame.Source.SCREENSHOT if game.unsure else KeptGame.Source.SOLVER
        day = game.day or day_at(time.time(), zone)
        link = start.review_of(game, board, answer, zone)
        kept_id = store.keep(session, link, source, day, replacing=earlier_id)
    now = int(time.time())
    _write(session, game, Note([*game.rows], now, True, kept_id, str(board), _options(game)))


def _options(game: Game) -> str:
    return f"{game.list} {game.hard:d} {game.no_history:d} {game.day}"


def disown(session: SessionBase, game: Game) -> None:
    """Note that a game came from somebody's link, so that it is never kept."""
    _write(session, game, Note([*game.rows], int(time.time()), is_own=False))


def note_on(session: SessionBase, game: Game) -> Note | None:
    return next((note for note in _notes(session) if game.rows.keys() & note.keys), None)


def _notes(session: SessionBase) -> list[Note]:
    return [Note(*stored) for stored in session.get(NAME_IN_SESSION, [])]


def _write(session: SessionBase, game: Game, note: Note | None) -> None:
    others = [other for other in _notes(session) if game.rows.keys().isdisjoint(other.keys)]
    session[NAME_IN_SESSION] = [*others[-STARTS_KEPT:], *filter(None, [note])]
