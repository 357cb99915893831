"""The words at the top of a shared result: which game it is of, its number and its score."""

import re
from typing import NamedTuple

from solver.engine.games import GAMES, NamedGame

KEYCAP = "\N{COMBINING ENCLOSING KEYCAP}"
# A number may have a separator for its thousands. A score or a keycap's digit may follow at once.
DIGITS = r"\d{1,2}[,.'’ ]\d{3}|\d{1,5}"
NUMBER = rf"[^\S\n]{{0,3}}#?(?P<number>{DIGITS})(?![/&{KEYCAP}]|\d(?!{KEYCAP}))"
SCORE = r"(?P<between>[^\w\n]{1,8}?)(?P<score>[1-9x💀])/[1-9](?P<star>\\?\*)?"
# Games of several boards give the turn at which each was solved, and run out of keycaps at ten.
TURNS: dict[str, int | None] = {f"{turn}{KEYCAP}": turn for turn in range(1, 10)}
TURNS |= dict(zip("🔟🕚🕛🕐⓮⓯⓰", range(10, 17), strict=True)) | {"🟥": None}
TURN = re.compile("|".join(TURNS))
TWO_SCORES = re.compile(r"\s([1-9x])&([1-9x])/", re.I)  # Dordle writes them so.


def _pattern(game: NamedGame) -> re.Pattern[str]:
    """People mention a game of one board in passing, so its heading needs a number and a score."""
    rest = NUMBER + SCORE if game.rules.boards == 1 else rf"(?:{NUMBER}|(?![\w/]))"
    return re.compile(rf"(?<![\w./@])(?:{game.heading})(?:{rest})", re.I)


PATTERNS = {game: _pattern(game) for game in GAMES.values()}


class Heading(NamedTuple):
    game: NamedGame
    number: int | None
    hard: bool
    solved_in: tuple[int | None, ...]  # A lost board has None. With no score, it is empty.
    end: int  # This is where the heading ends in the text.


def heading_in(text: str) -> Heading | None:
    """Return the first heading with a number, or else the first without. The fullest name wins."""
    found = [(game, match) for game, pattern in PATTERNS.items() if (match := pattern.search(text))]
    if not found:
        return None
    game, match = min(found, key=lambda each: _rank(each[1]))
    number = int(re.sub(r"\D", "", match["number"])) if match["number"] else None
    if "score" not in match.groupdict():
        turns = _turns(text[match.end() :])
        solved_in = turns if len(turns) == game.rules.boards else ()
        return Heading(game, number, hard=False, solved_in=solved_in, end=match.end())
    hard = bool(match["star"]) or "*" in match["between"]
    return Heading(game, number, hard, (_turn(match["score"]),), match.end())


def _rank(match: re.Match[str]) -> tuple[bool, int, int]:
    return not match["number"], match.start(), -match.end()


def _turns(text: str) -> tuple[int | None, ...]:
    if scores := TWO_SCORES.match(text):
        return tuple(map(_turn, scores.groups()))
    return tuple(TURNS[mark] for mark in TURN.findall(text))


def _turn(score: str) -> int | None:
    return int(score) if score.isdecimal() else None
