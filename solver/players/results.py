"""Keeping games that come as results, with no words. A day's puzzle is kept only once."""

from collections.abc import Iterable
from datetime import date
from itertools import islice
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
from .kinds import Kind
from .room import check_room

AT_A_TIME = 500  # Each batch takes SQLite's write lock, which taps need too.


class Kept(NamedTuple):
    added: int
    known: int  # These puzzles were there already.


def dailies(games: QuerySet[KeptGame]) -> QuerySet[KeptGame]:
    """The games that are some day's puzzle. Of two for one puzzle, the earlier id counts."""
    return games.filter(number__isnull=False).exclude(source=KeptGame.Source.PRACTICE)


def keep_results(
    player: Player, results: Iterable[Daily], source: KeptGame.Source, today: date
) -> Kept:
    """A result with no number is taken for today's. Its colours fill in a score that had none."""
    games = [_as_kept(player, result, source, today) for result in results]
    columns = ("game", "number", "solved_in", "colours", "link")
    rows = dailies(player.games.all()).values_list(*columns)
    known = {(game, number): rest for game, number, *rest in rows}
    new = [game for game in games if (game.game, game.number) not in known]
    if new:
        check_room(player, len(new))
        cookie.store(player)
    batches = iter(new)
    while batch := list(islice(batches, AT_A_TIME)):
        KeptGame.objects.bulk_create(batch, ignore_conflicts=True)
    for game in games:
        if game.colours and known.get((game.game, game.number)) == [game.solved_in, "", ""]:
            player.games.filter(game=game.game, number=game.number).update(colours=game.colours)
    return Kept(len(new), len(games) - len(new))


def forget_pasted(player: Player, result: Daily, today: date) -> None:
    """Take back a paste, unless its game has been given its words since."""
    game_id = _as_kept(player, result, KeptGame.Source.PASTED, today).game_id
    player.games.filter(game_id=game_id, source=KeptGame.Source.PASTED, link="").delete()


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
