"""What a screenshot does to the game."""

from dataclasses import replace

from solver.engine.games import GAMES, NamedGame
from solver.engine.rules import Rules
from solver.engine.types import InputError
from solver.game.game import Game
from solver.game.history import Move
from solver.game.rows import Row, Source, new_key
from solver.game.screen import Screen
from solver.screenshot import Lettered, Squares
from solver.wording import counted

from .joining import joined
from .paste import with_result
from .results import one_board

CUT_OFF = "A row is cut off in that picture. If it is not here, add a picture that shows it."


def with_picture(screen: Screen, reading: Lettered | Squares) -> Screen:
    game = screen.game
    if isinstance(reading, Squares):
        return screen.after(Move.PASTE, _with_squares(game, reading))
    if not _could_be(game, reading):
        game = _picked(game, reading)
    if game.rules.in_sequence:
        reading = reading.as_a_sequence()
    pictured = _with_rows(screen, game, reading)
    if len(pictured.rows) > game.rules.guesses:
        raise InputError(
            f"That makes {len(pictured.rows)} rows, and this game has {game.rules.guesses}. "
            "Choose another game, or set more guesses in Options."
        )
    is_short = reading.is_cut and len(pictured.rows) == len(reading.rows) < game.rules.guesses
    return screen.after(Move.SCREENSHOT, pictured).noting(CUT_OFF if is_short else "")


def _with_squares(game: Game, squares: Squares) -> Game:
    """Nothing in such a picture says which game it is of, so it may change no colour."""
    if not game.boards.only:
        raise InputError("That picture has only colours. Give one of the game, with its words.")
    result = one_board(squares.rows, game.rules)
    for number, (row, patterns) in enumerate(zip(game.rows, result.rows, strict=False), 1):
        if row.guess and row.source is not Source.UNCOLOURED and row.patterns != patterns:
            raise InputError(
                f"That picture has no letters, and its colours differ from yours in row {number}, "
                "so nothing changed. If it is of another game, press New game first."
            )
    return with_result(game, result)


def _could_be(game: Game, reading: Lettered) -> bool:
    """A game in play, or with the player's own rules, is taken at its word for its height."""
    rules = game.rules
    if reading.boards == rules.boards == 1:
        return True
    if not game.named or _goes_on(game, reading):
        is_too_low = reading.guesses[-1] < rules.guesses
        return reading.boards == rules.boards or (reading.boards < rules.boards and not is_too_low)
    return _fits(rules, reading) and (rules.in_sequence or not _is_a_sequence(reading))


def _goes_on(game: Game, reading: Lettered) -> bool:
    return not game.over and any(row.guess in game.boards.guesses for row in reading.rows)


def _fits(rules: Rules, reading: Lettered) -> bool:
    if rules.in_sequence and not reading.may_be_a_sequence:
        return False
    # A game's variants differ by a row or two, which is too little to overrule the player by.
    is_near = reading.boards == rules.boards and reading.guesses.start <= rules.guesses + 1
    is_tall_enough = is_near and len(reading.rows) <= rules.guesses
    return is_tall_enough or (reading.boards < rules.boards and rules.guesses in reading.guesses)


def _is_a_sequence(reading: Lettered) -> bool:
    """Its later boards are blank, or else all grey for longer than chance would have it."""
    greys = [len(reading.clues(board)) for board in reading.later_boards]
    return reading.may_be_a_sequence and bool(greys) and (not any(greys) or sum(greys) > 5)


def _picked(game: Game, reading: Lettered) -> Game:
    """Start the game that a picture is of, on the player's list and in their variant if it can."""
    names = [
        named
        for named in GAMES.values()
        if named.word_list == game.word_list and _fits(named.rules, reading)
    ]
    if named := min(names, key=lambda each: _unlikeliness(each, game, reading), default=None):
        picked = game.as_named(named)
    else:
        guesses = max(Rules.of(reading.boards).guesses, len(reading.rows))
        picked = game.restart().resized(reading.boards, guesses)
    if game.played and not game.over and picked.rules.boards != game.rules.boards:
        raise InputError(
            f"That picture shows {counted(reading.boards, 'board')} of another game, "
            "and yours is still in play. Press New game, and add it again."
        )
    return picked


def _unlikeliness(named: NamedGame, game: Game, reading: Lettered) -> tuple[int, ...]:
    rules, variant = named.rules, _variant(named)
    is_own = game.named is not None and variant == _variant(game.named)
    return (
        _is_a_sequence(reading) and not rules.in_sequence,
        rules.guesses < reading.guesses.start,
        rules.boards != reading.boards,
        bool(variant) and not is_own,
        rules.boards,
        not is_own,
        rules.in_sequence,
    )


def _variant(named: NamedGame) -> str:
    """Return what follows the name of the game that this is a variant of, such as "rescue"."""
    family, _, variant = named.name.partition("-")
    return variant if family in GAMES else ""


def _with_rows(screen: Screen, game: Game, reading: Lettered) -> Game:
    """A picture adds to the game that it is of. Otherwise it takes the place of the boards."""
    if not game.boards.only and (rows := joined(game, reading, screen.lexicon)):
        is_old = game.started != screen.today and not _shows_a_board_of(game, reading)
        if not is_old:
            return replace(game, rows=rows)
    words = [row.guess for row in reading.rows]
    goes_on = game.boards.guesses == words[: len(game.played)] and not game.blanks
    if reading.boards < game.rules.boards:
        if goes_on and game.played and not game.over and game.started == screen.today:
            raise InputError(
                "That picture has your words, but its colours fit none of your boards, so nothing "
                "changed. Check your tiles or, if it is of another game, press New game first."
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
