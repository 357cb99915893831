"""The token in a challenge link.

Format 1 is "1", and then the text `list;hard;guesses;word`, as scramble.py hides it. Format 2 adds
`;patterns`, with commas between: the sender's colours, which give their score and no letter.
Format 3 adds `;game;given words`, and has a word and patterns for each board. Words have commas
between, and boards' patterns slashes. The game is named only if its rules need that.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from solver.engine.board import Board, Clue
from solver.engine.boards import Boards
from solver.engine.games import name_for_rules, named
from solver.engine.rules import Rules
from solver.engine.spelling import check_letters
from solver.engine.types import InputError
from solver.game.game import Game
from solver.game.rows import Source, rows_of
from solver.game.stored import SLUG

from .scramble import DAMAGED, STRAY, scramble, unscramble

PARTS_BY_FORMAT = {"1": 4, "2": 5, "3": 7}
LONGEST_TOKEN = 2500


class Challenge(NamedTuple):
    game: Game  # It has only the rows that its rules give.
    words: tuple[str, ...]
    rival: Boards | None  # This is the sender's game, without its words. Format 1 has none.


def challenge_token(game: Game, words: Sequence[str]) -> str:
    rules = game.rules
    text = f"{game.word_list};{rules.hard:d};{rules.guesses};{','.join(words)}"
    patterns = "/".join(",".join(clue.digits for clue in board.clues) for board in game.boards.each)
    if game.boards.only:
        return "2" + scramble(f"{text};{patterns}") if patterns else "1" + scramble(text)
    name = name_for_rules(game.word_list, rules)
    given = ",".join(game.boards.guesses[: rules.given])
    return "3" + scramble(f"{text};{patterns};{name};{given}")


def read_challenge(token: str) -> Challenge:
    try:
        return _read(token.rstrip(STRAY))
    except ValueError as error:
        raise InputError(str(DAMAGED)) from error


def _read(token: str) -> Challenge:
    if len(token) > LONGEST_TOKEN:
        raise ValueError
    parts = unscramble(token[1:]).split(";")
    if len(parts) != PARTS_BY_FORMAT.get(token[:1]) or not SLUG.fullmatch(parts[0]):
        raise ValueError
    slug, hard, guesses, answers, patterns, name, given = [*parts, "", "", ""][:7]
    words = tuple(answers.split(","))
    rules = Rules.of(len(words), int(guesses), hard=hard == "1", past_answers=False)
    rules = replace(named(name).rules, past_answers=False) if name else rules
    length, start = len(words[0]), Boards.new(rules)
    if len({check_letters(word, length) for word in words}) != rules.boards:
        raise ValueError
    for guess in filter(None, given.split(",")):
        start = start.played(check_letters(guess, length), words)
    each = tuple(_board(board, length, rules) for board in patterns.split("/"))
    if len(each) != rules.boards or len(start.guesses) != rules.given or start.over:
        raise ValueError
    game = Game(slug, rules, rows_of(start, Source.DEDUCED))
    return Challenge(game, words, Boards(rules, each) if patterns else None)


def _board(text: str, length: int, rules: Rules) -> Board:
    patterns = text.split(",") if text else []
    if not all(re.fullmatch(f"[012]{{{length}}}", digits) for digits in patterns):
        raise ValueError
    board = Board(tuple(Clue("", tuple(map(int, digits))) for digits in patterns), rules.guesses)
    if board.won_at not in (None, len(patterns)):
        raise ValueError
    return board
