"""The token in a challenge link: "1", and then `list;hard;guesses;word` as scramble.py hides it."""

from solver.engine.rules import Rules
from solver.engine.types import InputError
from solver.game.game import Game
from solver.game.stored import SLUG

from .scramble import DAMAGED, STRAY, scramble, unscramble

FORMAT = "1"
LONGEST_TOKEN = 150


def challenge_token(game: Game, word: str) -> str:
    return FORMAT + scramble(f"{game.word_list};{game.rules.hard:d};{game.rules.guesses};{word}")


def read_challenge(token: str) -> tuple[Game, str]:
    """Return the empty game, and its word."""
    try:
        return _read(token.rstrip(STRAY))
    except ValueError as error:
        raise InputError(DAMAGED) from error


def _read(token: str) -> tuple[Game, str]:
    if not token.startswith(FORMAT) or len(token) > LONGEST_TOKEN:
        raise ValueError
    slug, hard, guesses, word = unscramble(token.removeprefix(FORMAT)).split(";")
    if not SLUG.fullmatch(slug):
        raise ValueError
    return Game(slug, Rules(1, int(guesses), hard=hard == "1", past_answers=False)), word
