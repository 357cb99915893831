"""The one serialiser. A value is written as JSON, for the page's form and the session alike.

A field's name and type are therefore part of the stored format. A new field needs only a default;
any other change needs a new FORMAT, and an upgrade in players/upgrades.py.
"""

import re
from typing import TypeVar

import msgspec

from solver.engine.games import GAMES
from solver.engine.patterns import COLOUR_NAMES
from solver.engine.spelling import Spelling, check_letters
from solver.engine.types import InputError
from solver.language import gettext_lazy

from .daily import Daily
from .game import MOST_REFUSED, Game
from .rows import Row

T = TypeVar("T")

FORMAT = 5
LAST_PUZZLE = 99_999
KEY = re.compile(r"[0-9a-f]{1,32}")
SLUG = re.compile(r"[-\w]{1,40}", re.ASCII)
COLOURS = re.compile(r"((([012]{1,20}|-)[/,]){0,127}([012]{1,20}|-))?")
DAMAGED = gettext_lazy("That game is damaged.")


def dump(value: object) -> str:
    return msgspec.json.encode(value).decode()


def load(text: str, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=kind)
    except (ValueError, RecursionError) as error:
        raise InputError(DAMAGED) from error


def check(game: Game) -> None:
    """Refuse a game from outside whose parts have the right types, but do not go together."""
    keys = {row.key for row in game.rows}
    lengths = {len(colours) for row in game.rows for colours in row.patterns if colours}
    sound = (
        len(keys) == len(game.rows) <= game.rules.guesses
        and all(map(KEY.fullmatch, keys | {game.id or "0"}))
        and SLUG.fullmatch(game.word_list or "default")
        and (game.named or game.rules == game.rules.plain)
        and len(lengths) <= 1
        and 0 <= (game.number or 0) <= LAST_PUZZLE
        and all(_is_sound(row, game.rules.boards) for row in game.rows)
        and len(game.refused) <= MOST_REFUSED
        and all(map(str.isalpha, game.refused))
    )
    if not sound or (game.pasted and not _is_a_result(game.pasted)):
        raise InputError(DAMAGED)


def _is_a_result(daily: Daily) -> bool:
    return (
        daily.game in GAMES
        and 0 <= (daily.number or 0) <= LAST_PUZZLE
        and 0 <= (daily.solved_in or 0) <= GAMES[daily.game].rules.guesses
        and bool(COLOURS.fullmatch(daily.colours))
    )


def _is_sound(row: Row, boards: int) -> bool:
    if row.covered and not _is_sound(Row(row.key, row.guess, row.covered.patterns), boards):
        return False
    patterns = [*filter(None, row.patterns)]
    if not patterns or len(row.patterns) != boards:
        return False
    length = len(patterns[0])
    if row.guess:
        check_letters(Spelling().clean(row.guess), length)
    return all(
        len(colours) == length and 0 <= min(colours) <= max(colours) < len(COLOUR_NAMES)
        for colours in patterns
    )
