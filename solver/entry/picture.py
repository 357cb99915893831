"""What a screenshot does to the game."""

from dataclasses import replace

from solver.engine.types import InputError
from solver.game.game import Game
from solver.game.history import Move
from solver.game.rows import Row, Source, new_key
from solver.game.screen import Screen
from solver.language import gettext, gettext_lazy
from solver.screenshot import Lettered, Squares

from .joining import joined
from .paste import with_result
from .recognising import game_pictured
from .results import one_board

CUT_OFF = gettext_lazy(
    "A row is cut off in that picture. If it is not here, add a picture that shows it."
)


def with_picture(screen: Screen, reading: Lettered | Squares) -> Screen:
    game = screen.game
    if isinstance(reading, Squares):
        return screen.after(Move.PASTE, _with_squares(game, reading))
    game = game_pictured(screen, reading)
    if game.rules.in_sequence:
        reading = reading.as_a_sequence()
    pictured = _with_rows(screen, game, reading)
    if len(pictured.rows) > game.rules.guesses:
        raise InputError(
            gettext(
                "That makes %(rows)s rows, and this game has %(guesses)s. "
                "Choose another game, or set more guesses in Options.",
                rows=len(pictured.rows),
                guesses=game.rules.guesses,
            )
        )
    is_short = reading.is_cut and len(pictured.rows) == len(reading.rows) < game.rules.guesses
    return screen.moving(Move.SCREENSHOT, pictured).noting(str(CUT_OFF) if is_short else "")


def _with_squares(game: Game, squares: Squares) -> Game:
    """Nothing in such a picture says which game it is of, so it may change no colour."""
    if not game.boards.only:
        raise InputError(
            gettext("That picture has only colours. Give one of the game, with its words.")
        )
    result = one_board(squares.rows, game.rules)
    for number, (row, patterns) in enumerate(zip(game.rows, result.rows, strict=False), 1):
        if row.guess and row.source is not Source.UNCOLOURED and row.patterns != patterns:
            raise InputError(
                gettext(
                    "That picture has no letters, and its colours differ from yours in row "
                    "%(row)s, so nothing changed. "
                    "If it is of another game, press New game first.",
                    row=number,
                )
            )
    return with_result(game, result)


def _with_rows(screen: Screen, game: Game, reading: Lettered) -> Game:
    """A picture adds to the game that it is of. Otherwise it takes the place of the boards."""
    if not game.boards.only and (rows := joined(game, reading, screen.lexicon)):
        is_old = game.started != screen.today and not _shows_a_board_of(game, reading)
        if not is_old:
            return replace(game, rows=rows)
    words = [row.guess for row in reading.rows]
    is_in_play = game.played and not game.over and game.started == screen.today
    if is_in_play and not game.boards.only and set(words).isdisjoint(game.boards.guesses):
        raise InputError(
            gettext(
                "That picture has none of your rows, so nothing changed. Take one that shows a row "
                "which is here already or, if it is of another game, press New game first."
            )
        )
    goes_on = game.boards.guesses == words[: len(game.played)] and not game.blanks
    if reading.boards < game.rules.boards:
        if goes_on and is_in_play:
            raise InputError(
                gettext(
                    "That picture has your words, but its colours fit none of your boards, so "
                    "nothing changed. Check your tiles or, if it is of another game, press "
                    "New game first."
                )
            )
        goes_on = not game.rows
    elif game.over and not game.boards.only:  # People keep to their opening.
        goes_on = goes_on and len(words) == len(game.played)
    keys = [*game.played] if goes_on else []
    missing = (None,) * (game.rules.boards - reading.boards)
    rows = tuple(
        Row(
            key=keys[number] if number < len(keys) else new_key(),
            guess=row.guess,
            patterns=row.patterns + missing,
            source=Source.SCANNED,
            unsure=row.unsure,
        )
        for number, row in enumerate(reading.rows)
    )
    return replace(game if goes_on else game.restart(), rows=rows)


def _shows_a_board_of(game: Game, reading: Lettered) -> bool:
    known = {clue for board in game.boards.each for clue in board.clues}
    return any(known.intersection(reading.clues(board)) for board in range(reading.boards))
