"""The NYT's puzzle numbers. Other games count in their own ways, so other lists have none."""

from datetime import date, timedelta

from solver.data.shipped import NYT
from solver.days import FIRST_PUZZLE, today

from .game import Game


def number_of(slug: str, day: date | None) -> int | None:
    return (day - FIRST_PUZZLE).days if day and _has_a_puzzle(slug, day) else None


def puzzle_number(game: Game) -> int | None:
    """Return the number that a game was given or, for a Wordle, that of its day."""
    if game.number is None and game.boards.only:
        return number_of(game.word_list, game.puzzle_day)
    return game.number


def day_of(slug: str, number: int | None) -> date | None:
    day = None if number is None else FIRST_PUZZLE + timedelta(number)
    return day if day and _has_a_puzzle(slug, day) else None


def _has_a_puzzle(slug: str, day: date) -> bool:
    return slug == NYT and FIRST_PUZZLE <= day <= today() + timedelta(1)  # Some zones are ahead.
