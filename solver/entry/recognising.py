"""Which game a screenshot is of, by its boards and their height."""

from solver.engine.games import GAMES, NamedGame
from solver.engine.rules import Rules
from solver.engine.types import InputError
from solver.game.game import Game
from solver.game.screen import Screen, has_word
from solver.language import ngettext
from solver.screenshot import Lettered

GREYS_BY_CHANCE = 5  # More rows than this, all grey on the later boards, mean that they are unseen.


def game_pictured(screen: Screen, reading: Lettered) -> Game:
    """Return the player's game if the picture could be of it, or else a new one that it could."""
    game = screen.game
    if game.named and (game.over or not game.rows) and (other := _in_its_language(screen, reading)):
        game = game.as_named(other)
    return game if _could_be(game, reading) else _picked(game, reading)


def _in_its_language(screen: Screen, reading: Lettered) -> NamedGame | None:
    """Return a game whose list has every word, if the player's lacks half of them or more."""
    words = [row.guess for row in reading.rows]
    if 2 * sum(word in screen.lexicon.index for word in words) > len(words) or len(words) < 2:
        return None
    games = (game for game in GAMES.values() if game.word_list in screen.listings)
    having = (
        game for game in games if all(has_word(screen.listings[game.word_list], w) for w in words)
    )
    return next(having, None)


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
    return (
        reading.may_be_a_sequence
        and bool(greys)
        and (not any(greys) or sum(greys) > GREYS_BY_CHANCE)
    )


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
            ngettext(
                "That picture shows %(count)s board of another game, "
                "and yours is still in play. Press New game, and add it again.",
                "That picture shows %(count)s boards of another game, "
                "and yours is still in play. Press New game, and add it again.",
                reading.boards,
            )
        )
    return picked


def _unlikeliness(named: NamedGame, game: Game, reading: Lettered) -> tuple[int, ...]:
    """The picture's own signs come first, then the plain game or the player's own variant."""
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
