"""Following the game in the solver, so that it is kept when it ends and put right if it changes.

The session has a note on each of the last few finished games, any of which Undo may bring back. A
note finds its game by the keys of its rows.
"""

from collections.abc import Callable
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase

from solver.engine.advice import advise
from solver.engine.board import Board
from solver.models import KeptGame

from ..game import Game
from ..screen import Screen
from ..start import Start
from ..undo import MOST_STEPS
from . import store

NAME_IN_SESSION = "finished"
FRIENDS = "a friend's"  # A game from a link has this in the place of its state.


class Note(NamedTuple):
    keys: list[str]
    state: str  # It is the game as it was kept, so that a tap which changes nothing costs nothing.
    kept_id: int  # It is 0 if the game was there already, and so is not this board's to change.


def follow(session: SessionBase, screen: Screen, start: Callable[[], Start], zone: int) -> None:
    game = screen.game
    note = _note_on(session, game)
    if note.state == FRIENDS or not (board := _finished(game)):
        # Taking rows away may be clearing the board, which does not take back the game.
        if note.state not in ("", FRIENDS) and set(note.keys) <= game.rows.keys():
            store.drop(session, note.kept_id)
            _write(session, game, None)
        return
    state = f"{board} {game.day}"
    if state == note.state:
        return
    position = advise(screen.lexicon, board, game.options).position
    kept_id = 0
    if board.won or len(position.remaining):  # With no word that fits, a tile is yet to be mended.
        only_word = position.only_word if len(position.remaining) == 1 else None
        answer = board.guesses[-1] if board.won else only_word or ""
        link = start().review_of(game, board, answer, zone)
        source = KeptGame.Source.SCREENSHOT if game.unsure else KeptGame.Source.SOLVER
        assert link.day
        kept_id = store.keep(session, link, source, link.day, replacing=note.kept_id)
    else:
        store.drop(session, note.kept_id)
    _write(session, game, Note([*game.rows], state, kept_id))


def disown(session: SessionBase, game: Game) -> None:
    """Note that a game came from somebody's link, so that it is never kept."""
    _write(session, game, Note([*game.rows], FRIENDS, 0))


def is_a_friends(session: SessionBase, game: Game) -> bool:
    return _note_on(session, game).state == FRIENDS


def _finished(game: Game) -> Board | None:
    if game.rules.several or game.has_gap or not game.boards.over:
        return None
    [board] = game.boards.each
    return board.first(board.won_at or len(board.rows))


def _notes(session: SessionBase) -> list[Note]:
    return [Note(*stored) for stored in session.get(NAME_IN_SESSION, [])]


def _note_on(session: SessionBase, game: Game) -> Note:
    about_it = (note for note in _notes(session) if game.rows.keys() & note.keys)
    return next(about_it, Note([], "", 0))


def _write(session: SessionBase, game: Game, note: Note | None) -> None:
    others = [other for other in _notes(session) if game.rows.keys().isdisjoint(other.keys)]
    session[NAME_IN_SESSION] = [*others[-MOST_STEPS:], *filter(None, [note])]
