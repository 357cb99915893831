"""The words at the top of a shared result: which game it is of, its number and its score."""

import re
from collections.abc import Iterator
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
TURNS_TOGETHER = re.compile(rf"(?:(?:{TURN.pattern})\s*)+")
SCORES_WITHIN = 80  # characters of the heading
TWO_SCORES = re.compile(r"\s([1-9x])&([1-9x])/", re.I)  # Dordle writes them so.


def _pattern(game: NamedGame) -> re.Pattern[str]:
    """People mention a game of one board in passing, so its heading needs a number and a score."""
    rest = NUMBER + SCORE if game.rules.boards == 1 else rf"(?:{NUMBER}|(?![\w/]))"
    return re.compile(rf"(?:{game.heading})(?:{rest})", re.I)


PATTERNS = [(game, _pattern(game)) for game in GAMES.values()]
# Looking for any name at all, before each game's whole heading, is several times quicker.
NAMES = "|".join(game.heading for game in GAMES.values())
ANY_NAME = re.compile(rf"(?=\w)(?<![\w./@])(?={NAMES})", re.I)


class Heading(NamedTuple):
    game: NamedGame
    number: int | None
    hard: bool
    solved_in: tuple[int | None, ...]  # A lost board has None. With no score, it is empty.
    start: int  # This and the next are places in the text.
    end: int


def heading_in(text: str) -> Heading | None:
    """Return the first heading with a number, or else the first without."""
    return min(headings_in(text), key=lambda heading: heading.number is None, default=None)


def headings_in(text: str) -> Iterator[Heading]:
    """Where several games' names start at one place, the fullest is meant."""
    end = 0
    for name in ANY_NAME.finditer(text):
        at = name.start()
        found = [(game, match) for game, each in PATTERNS if (match := each.match(text, at))]
        if found and at >= end:
            heading = _read(*max(found, key=lambda each: each[1].end()))
            end = heading.end
            yield heading


def _read(game: NamedGame, match: re.Match[str]) -> Heading:
    number = int(re.sub(r"\D", "", match["number"])) if match["number"] else None
    if game.rules.boards == 1:
        hard = bool(match["star"]) or "*" in match["between"]
        return Heading(game, number, hard, (_turn(match["score"]),), *match.span())
    turns = _turns(match.string[match.end() : match.end() + SCORES_WITHIN])[: game.rules.boards]
    solved_in = turns if len(turns) == game.rules.boards else ()
    return Heading(game, number, False, solved_in, *match.span())


def _turns(text: str) -> tuple[int | None, ...]:
    if scores := TWO_SCORES.match(text):
        return tuple(map(_turn, scores.groups()))
    run = TURNS_TOGETHER.search(text)
    return tuple(TURNS[mark] for mark in TURN.findall(run[0])) if run else ()


def _turn(score: str) -> int | None:
    return int(score) if score.isdecimal() else None
