"""The token in a challenge link.

Format 1 is "1", and then the text `list;hard;guesses;word`, as scramble.py hides it. Format 2 adds
`;patterns`, with commas between: the sender's colours, which give their score and no letter.
"""

import re
from typing import NamedTuple

from solver.engine.board import Board, Clue
from solver.engine.rules import Rules
from solver.engine.types import InputError
from solver.game.game import Game
from solver.game.stored import SLUG

from .scramble import DAMAGED, STRAY, scramble, unscramble

PARTS_BY_FORMAT = {"1": 4, "2": 5}
LONGEST_TOKEN = 400


class Challenge(NamedTuple):
    game: Game  # It has no rows.
    word: str
    rival: Board | None  # This is the sender's game, without its words. Format 1 has none.


def challenge_token(game: Game, word: str) -> str:
    text = f"{game.word_list};{game.rules.hard:d};{game.rules.guesses};{word}"
    patterns = ",".join(clue.digits for clue in game.boards.each[0].clues)
    return "2" + scramble(f"{text};{patterns}") if patterns else "1" + scramble(text)


def read_challenge(token: str) -> Challenge:
    try:
        return _read(token.rstrip(STRAY))
    except ValueError as error:
        raise InputError(DAMAGED) from error


def _read(token: str) -> Challenge:
    if len(token) > LONGEST_TOKEN:
        raise ValueError
    parts = unscramble(token[1:]).split(";")
    slug, hard, guesses, word, *patterns = parts
    if len(parts) != PARTS_BY_FORMAT.get(token[:1]) or not SLUG.fullmatch(slug):
        raise ValueError
    rules = Rules(1, int(guesses), hard=hard == "1", past_answers=False)
    rival = _board(patterns[0].split(","), len(word), rules) if patterns else None
    return Challenge(Game(slug, rules), word, rival)


def _board(patterns: list[str], length: int, rules: Rules) -> Board:
    if not all(re.fullmatch(f"[012]{{{length}}}", digits) for digits in patterns):
        raise ValueError
    board = Board(tuple(Clue("", tuple(map(int, digits))) for digits in patterns), rules.guesses)
    if board.won_at not in (None, len(patterns)):
        raise ValueError
    return board
