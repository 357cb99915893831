"""Which day it is."""

from datetime import UTC, date, datetime, timedelta

FIRST_PUZZLE = date(2021, 6, 19)  # the NYT's number 0
LAST_ZONE = timedelta(hours=12)  # behind UTC


def today() -> date:
    return datetime.now(UTC).date()


def last_ended_day() -> date:
    """The latest day that is over in every time zone: its answer can spoil nobody's game."""
    return (datetime.now(UTC) - LAST_ZONE).date() - timedelta(days=1)


def day_at(moment: float, zone: int = 0) -> date:
    """The day at a time in seconds since 1970, for someone `zone` minutes behind UTC."""
    return datetime.fromtimestamp(moment - 60 * zone, UTC).date()
