"""Keeping games that come as results, with no words. A day's puzzle is kept only once."""

from collections.abc import Iterable
from datetime import date
from itertools import chain
from typing import NamedTuple

from django.db.models import QuerySet

from solver.engine.board import Board, Clue
from solver.engine.boards import Boards
from solver.engine.games import GAMES
from solver.engine.rules import Rules
from solver.game.daily import Daily, colours_in
from solver.game.puzzles import day_of
from solver.models import KeptGame, Player

from . import cookie
from .batches import between_taps
from .kinds import Kind
from .room import check_room


class Kept(NamedTuple):
    added: int
    known: int  # These puzzles were there already.
    differing: int = 0  # Of those, so many had another score, which stays.


def dailies(games: QuerySet[KeptGame]) -> QuerySet[KeptGame]:
    """The games that are some day's puzzle. Of two for one puzzle, the earlier id counts."""
    return games.filter(number__isnull=False).exclude(source=KeptGame.Source.PRACTICE)


def keep_results(
    player: Player, results: Iterable[Daily], source: KeptGame.Source, today: date
) -> Kept:
    """A result with no number is taken for today's. Its colours fill in a score that had none."""
    paced = chain.from_iterable(between_taps(results))
    return _keep(player, [_as_kept(player, result, source, today) for result in paced])


def keep_pasted(player: Player, result: Daily, press: str, today: date) -> Kept:
    """It is kept under the press that pasted it, so that Undo takes out only what that added."""
    game = _as_kept(player, result, KeptGame.Source.PASTED, today)
    game.game_id = _id_from(press)
    return _keep(player, [game])


def forget_pasted(player: Player, press: str) -> None:
    player.games.filter(game_id=_id_from(press)).delete()


def latest_id(player: Player) -> int:
    return player.games.order_by("id").values_list("id", flat=True).last() or 0


def forget_imported(player: Player, after: int, through: int) -> None:
    """Take back the games that one pick of a sender added, which have these ids."""
    player.games.filter(id__gt=after, id__lte=through, source=KeptGame.Source.CHAT).delete()


def _id_from(press: str) -> str:
    """The press's own key may be the id of the game in the solver."""
    return cookie.digest(press)[:16]


def _keep(player: Player, games: list[KeptGame]) -> Kept:
    own = player.games.exclude(source=KeptGame.Source.PRACTICE)
    rows = own.values_list("game", "number", "day", "solved_in")
    scores = {(_puzzle(game, number, day), solved_in) for game, number, day, solved_in in rows}
    known = {puzzle for puzzle, _ in scores}
    agreeing = sum((_puzzle(g.game, g.number, g.day), g.solved_in) in scores for g in games)
    new = [game for game in games if _puzzle(game.game, game.number, game.day) not in known]
    _fill_in_colours(own.filter(colours="", guesses=""), games)
    if new:
        check_room(player, len(new))
        cookie.store(player)
    for batch in between_taps(new):
        KeptGame.objects.bulk_create(batch, ignore_conflicts=True)
    return Kept(len(new), len(games) - len(new), len(games) - len(new) - agreeing)


def _puzzle(game: str, number: int | None, day: date) -> tuple[str, int | date]:
    return game, day if number is None else number


def _fill_in_colours(bare: QuerySet[KeptGame], games: list[KeptGame]) -> None:
    """Joined histories may have two scores for one puzzle, and colours suit only one."""
    told = {(_puzzle(g.game, g.number, g.day), g.solved_in): g.colours for g in games}
    rows = bare.values_list("id", "game", "number", "day", "solved_in")
    for row, game, number, day, solved_in in rows:
        if colours := told.get((_puzzle(game, number, day), solved_in)):
            bare.filter(id=row).update(colours=colours)


def boards_of(kept: KeptGame) -> Boards:
    """Return a result's colours, to be looked at. One that has only its score has no boards."""
    columns = zip(*colours_in(kept.colours), strict=True)
    clues = (tuple(Clue("", colours) for colours in column if colours) for column in columns)
    each = tuple(Board(rows, kept.max_guesses) for rows in clues)
    return Boards(Rules.of(kept.boards, kept.max_guesses), each)


def _as_kept(player: Player, result: Daily, source: KeptGame.Source, today: date) -> KeptGame:
    named = GAMES[result.game]
    number = named.number_on(today) if result.number is None else result.number
    return KeptGame(
        player=player,
        game_id=f"{named.name}-{today if number is None else number}",
        source=source,
        day=(number is not None and day_of(named, number)) or today,
        number=number,
        solved_in=result.solved_in,
        colours=result.colours,
        **Kind.of_named(named)._asdict(),
    )
