"""How many games a player may keep."""

from solver.engine.types import InputError
from solver.language import gettext_lazy
from solver.models import Player

MOST_GAMES = 100_000  # This is three a day for ninety years.
FULL = gettext_lazy(
    "That is not kept, as Progress is full: it holds %(limit)s games. "
    "Download them there, and delete some.",
    limit=MOST_GAMES,
)


class FullError(InputError):
    pass


def is_full(player: Player, adding: int = 1) -> bool:
    return player.games.count() + adding > MOST_GAMES


def check_room(player: Player, adding: int = 1) -> None:
    if is_full(player, adding):
        raise FullError(str(FULL))
