"""From a finished game, or guesses typed in one line, to a link that always gives one review."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date

from solver.days import day_at
from solver.engine.advice import NotNowError, advise
from solver.engine.analysis.review import check_fits, finished_board, opener_of
from solver.engine.board import Board
from solver.engine.lexicon import Lexicon
from solver.engine.types import InputError
from solver.runtime import searches

from .screen import Screen
from .session import Saved
from .share import Shared
from .start import Start


def link_for(screen: Screen, line: str, saved: Saved, patience: float) -> Shared:
    """The list, mode, date and number of guesses are those of the player's own game."""
    game = screen.game
    own = Board() if game.rules.several else game.boards.each[0]
    board, answer = _typed_game(own, screen.lexicon, line)
    start = saved.start_of(screen) if _goes_on_from(own, board) else Start.now(screen)
    shared = start.review_of(game, board, answer, saved.zone)
    # The page goes by the day in UTC, which can be in another quarter, with another opening.
    as_shown = replace(shared, day=game.day or day_at(start.at))
    with suppress(NotNowError):  # The page never showed that opening, so the review waits for it.
        return replace(_with_opener(as_shown, screen.lexicon, patience), day=shared.day)
    return shared


def pinned(shared: Shared, lexicon: Lexicon, patience: float) -> Shared:
    """Put what the site knows now into a link that lacks it."""
    known_through = shared.known_through or lexicon.model.history.through or date.min
    return _with_opener(replace(shared, known_through=known_through), lexicon, patience)


def _with_opener(shared: Shared, lexicon: Lexicon, patience: float) -> Shared:
    [board] = shared.boards.each
    start = advise(lexicon, board.first(0), shared.options).position
    return replace(shared, opener=opener_of(searches.patient_plan(start, patience), board))


def _typed_game(own: Board, lexicon: Lexicon, line: str) -> tuple[Board, str]:
    words = [lexicon.spelling.clean(word) for word in re.split(r"[\s,;]+", line) if word]
    if not words:
        raise InputError("Type your guesses, with the answer last.")
    if own.over and not own.won and words == own.guesses:
        raise InputError("Add the answer after your last guess.")
    answer = words[-1]
    guesses = words[:-1] if len(words) > own.max_guesses else words
    board = finished_board(lexicon, guesses, answer, own.max_guesses)
    # One row alone may be from another game, since people keep to their opening.
    if len(own.clues) > 1 and words[:-1] == own.guesses:
        check_fits(own, answer, lexicon.spelling)
    return board, answer


def _goes_on_from(own: Board, typed: Board) -> bool:
    """Tell whether a typed game is the one on the page, if perhaps with a slip in its colours."""
    return own.guesses == typed.guesses or own == typed.first(len(own.clues))
