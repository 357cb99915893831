"""The token in a challenge link: "1", and then `list;hard;guesses;word` as scramble.py hides it."""

from solver.engine.rules import Rules
from solver.engine.types import InputError

from ..scramble import DAMAGED, STRAY, scramble, unscramble
from ..share import SLUG
from .game import Practice

FORMAT = "1"
LONGEST_TOKEN = 150


def challenge_token(game: Practice) -> str:
    return FORMAT + scramble(f"{game.list};{game.hard:d};{game.max_guesses};{game.word}")


def read_challenge(token: str) -> Practice:
    try:
        return _read(token.rstrip(STRAY))
    except ValueError as error:
        raise InputError(DAMAGED) from error


def _read(token: str) -> Practice:
    if not token.startswith(FORMAT) or len(token) > LONGEST_TOKEN:
        raise ValueError
    slug, hard, guesses, word = unscramble(token.removeprefix(FORMAT)).split(";")
    if not SLUG.fullmatch(slug):
        raise ValueError
    return Practice(slug, hard == "1", Rules(1, int(guesses)).guesses, word=word, challenge=True)
