"""Which day's puzzle a game is. Only a named game whose first day is known has such numbers."""

from datetime import date, timedelta

from solver.days import today
from solver.engine.games import NamedGame

from .game import Game


def latest_day() -> date:
    """No puzzle is later than this. Some time zones are ahead of the site's."""
    return today() + timedelta(1)


def day_of(named: NamedGame, number: int) -> date | None:
    day = named.day_of(number)
    return day if day and day <= latest_day() else None


def puzzle_number(game: Game) -> int | None:
    """Return the number that a game was given, or else that of its day.

    A player who turns the past answers off is not playing that day's puzzle.
    """
    named, day = game.named, game.puzzle_day
    if game.number is not None or not named or not day or day > latest_day():
        return game.number
    return named.number_on(day) if game.rules.past_answers == named.rules.past_answers else None
