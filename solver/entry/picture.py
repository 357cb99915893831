"""What a screenshot does to the game."""

from dataclasses import replace

from solver.engine.types import InputError
from solver.game.game import Game
from solver.game.history import Move
from solver.game.rows import Row, Source, new_key
from solver.game.screen import Screen
from solver.screenshot import Lettered, Squares

from .paste import with_result
from .results import one_board


def with_picture(screen: Screen, reading: Lettered | Squares) -> Screen:
    game = screen.game
    if not game.boards.only:  # It may be any one of this game's boards.
        raise InputError(
            f"That picture shows one board, and your game has {game.rules.boards}. "
            "Screenshots are read only for Wordle: press the game's name to choose it."
        )
    if isinstance(reading, Squares):
        return screen.after(Move.PASTE, _with_squares(game, reading))
    return screen.after(Move.SCREENSHOT, _with_rows(game, reading))


def _with_squares(game: Game, squares: Squares) -> Game:
    """Nothing in such a picture says which game it is of, so it may change no colour."""
    result = one_board(squares.rows, game.rules)
    for number, (row, patterns) in enumerate(zip(game.rows, result.rows, strict=False), 1):
        if row.guess and row.source is not Source.UNCOLOURED and row.patterns != patterns:
            raise InputError(
                f"That picture has no letters, and its colours differ from yours in row {number}, "
                "so nothing changed. If it is of another game, press New game first."
            )
    return with_result(game, result)


def _with_rows(game: Game, reading: Lettered) -> Game:
    """The picture takes the place of the board. Unless it goes on from it, it is another game."""
    words = [clue.guess for clue in reading.rows]
    goes_on = game.boards.guesses == words[: len(game.played)] and not game.blanks
    keys = [*game.played] if goes_on else []
    rows = tuple(
        Row(
            key=keys[number] if number < len(keys) else new_key(),
            guess=clue.guess,
            patterns=(clue.colours,),
            source=Source.SCANNED,
            unsure=tuple((0, place) for row, place in reading.unsure if row == number),
        )
        for number, clue in enumerate(reading.rows)
    )
    if len(rows) > game.rules.guesses:
        raise InputError(f"That picture has {len(rows)} rows. Set more under Advanced in Options.")
    return replace(game if goes_on else game.restart(), rows=rows)
