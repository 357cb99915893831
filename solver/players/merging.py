"""Adding games to a history that may have some of them already, from another device or a file.

Two games are one if they have the same id, or the same day and guesses, or are the same puzzle with
the same score and one says more than the other. Games that contradict each other are both kept.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, Max, QuerySet

from solver.models import KeptGame, Player

from . import cookie
from .batches import batches, between_taps
from .results import Kept
from .room import check_room

SCORE, COLOURS, WORDS = range(3)  # This is how much a game says.


class Merger:
    """Works out what to add to a history and what to drop from it, and changes nothing."""

    def __init__(self, own: Iterable[KeptGame]) -> None:
        self.known = 0
        self.new_ids: dict[int, str] = {}  # A stored game's id may be taken by a different one.
        # Games that are not stored cannot be hashed, so each goes by its `id()`.
        self._added: dict[int, KeptGame] = {}
        self._replaced: dict[int, int] = {}  # This gives the row whose place a fuller game takes.
        self._by_mark: dict[Hashable, dict[int, KeptGame]] = defaultdict(dict)
        self._game_ids: set[str] = set()
        for game in own:
            self._file(game, [*_marks(game), _words(game)])

    @property
    def added(self) -> list[KeptGame]:
        return list(self._added.values())

    def replaced_by(self, games: Iterable[KeptGame]) -> list[int]:
        return [self._replaced[id(game)] for game in games if id(game) in self._replaced]

    def offer(self, game: KeptGame) -> None:
        twins = (twin for mark in _sought(game) for twin in self._by_mark.get(mark, {}).values())
        if twin := next(twins, None):
            self.known += 1
            if game.guesses:  # The same words may be played twice in a day, so each pairs once.
                self._by_mark[_words(twin)].pop(id(twin), None)
            if _fullness(twin) >= _fullness(game):
                return
            self._replace(twin, game)
        while game.game_id in self._game_ids:
            game.game_id = cookie.digest(f"{game.game_id} {len(self._game_ids)}")[:16]
            if game.pk:
                self.new_ids[game.pk] = game.game_id
        self._added[id(game)] = game
        self._file(game, _marks(game))

    def _file(self, game: KeptGame, marks: list[Hashable]) -> None:
        self._game_ids.add(game.game_id)
        for mark in marks:
            self._by_mark[mark][id(game)] = game

    def _replace(self, game: KeptGame, fuller: KeptGame) -> None:
        self._game_ids.discard(game.game_id)
        for mark in [*_marks(game), _words(game)]:
            self._by_mark[mark].pop(id(game), None)
        was_offered = self._added.pop(id(game), None)
        if row := self._replaced.pop(id(game), None) if was_offered else game.pk:
            self._replaced[id(fuller)] = row


def _detail(game: KeptGame) -> int:
    return WORDS if game.guesses else COLOURS if game.colours else SCORE


def _fullness(game: KeptGame) -> tuple[int, bool, bool, bool]:
    return _detail(game), bool(game.link), bool(game.answer), game.reviewed


def _words(game: KeptGame) -> Hashable:
    return "words", game.word_list, game.boards, game.day, game.guesses


def _puzzle(game: KeptGame, detail: int) -> Hashable:
    which = game.day if game.number is None else game.number
    is_practice = game.source == KeptGame.Source.PRACTICE
    return "puzzle", game.game or game.word_list, which, is_practice, game.solved_in, detail


def _identities(game: KeptGame) -> list[Hashable]:
    """A correction changes a game's day or its words. Another site may have used the same id."""
    if game.guesses:
        return [("id", game.game_id, game.day), ("id", game.game_id, game.guesses)]
    return [(_puzzle(game, _detail(game)), game.colours)]


def _marks(game: KeptGame) -> list[Hashable]:
    return [*_identities(game), _puzzle(game, _detail(game))]


def _sought(game: KeptGame) -> list[Hashable]:
    """These are the marks that another copy of this game may have, the surest first."""
    told_otherwise = [_puzzle(game, n) for n in (WORDS, COLOURS, SCORE) if n != _detail(game)]
    return [*_identities(game), *([_words(game)] if game.guesses else []), *told_otherwise]


def merger_of(own: QuerySet[KeptGame], offered: Iterable[KeptGame]) -> Merger:
    merger = Merger(own.order_by("id"))
    for game in offered:
        merger.offer(game)
    return merger


class Move(NamedTuple):
    """What must be done before one player's games can be another's."""

    stamp: object  # This tells whether either has gained or lost a game since.
    doubles: list[int]
    new_ids: dict[int, str]


def plan_move(giver: Player, taker: Player) -> Move:
    """Long histories take seconds to compare, so do this before taking the write lock."""
    stamp = _stamp(giver, taker)
    if not giver.games.exists() or not taker.games.exists():
        return Move(stamp, [], {})
    offered = list(giver.games.order_by("id"))
    merger = merger_of(taker.games.all(), offered)
    left_out = {game.pk for game in offered} - {game.pk for game in merger.added}
    return Move(stamp, [*merger.replaced_by(merger.added), *left_out], merger.new_ids)


def move_games(giver: Player, taker: Player, planned: Move | None = None) -> None:
    """The caller holds both players, in a transaction."""
    move = planned if planned and planned.stamp == _stamp(giver, taker) else plan_move(giver, taker)
    check_room(taker, giver.games.count() - len(move.doubles))
    for batch in batches(move.doubles):
        KeptGame.objects.filter(id__in=batch).delete()
    for number, game_id in move.new_ids.items():
        giver.games.filter(id=number).update(game_id=game_id)
    giver.games.update(player=taker)


def _stamp(*players: Player) -> object:
    return [(each.id, each.games.aggregate(Count("id"), Max("id"))) for each in players]


def add_games(player: Player, games: list[KeptGame]) -> Kept:
    """An import that is cut short is finished by the next, and one made twice at once adds once."""
    merger = merger_of(player.games.all(), games)
    if added := merger.added:
        check_room(player, len(added) - len(merger.replaced_by(added)))
        cookie.store(player)
    for some in between_taps(added):
        for game in some:
            game.player_id = player.id
        with transaction.atomic():
            player.games.filter(id__in=merger.replaced_by(some)).delete()
            KeptGame.objects.bulk_create(some, ignore_conflicts=True)
    return Kept(len(games) - merger.known, merger.known)
