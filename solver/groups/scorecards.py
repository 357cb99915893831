"""All that standings need of one person's games, packed, so that a page reads one row for each.

A person has a scorecard for each game that they play: an array of `ENTRY`, in base 64. A member's
are made again from their kept games after any change to those, so they hold nothing of their own.
"""

import logging
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from django.db import DatabaseError
from django.db.models import BooleanField, Case, ExpressionWrapper, F, Q, QuerySet, Value, When
from numpy.typing import NDArray

from solver.engine.games import GAMES, NamedGame
from solver.models import KeptGame, Member, Sender
from solver.players import scoring
from solver.players.results import dailies

logger = logging.getLogger(__name__)

# Without its first day, nobody can tell which of a game's puzzles is today's.
FOLLOWED = {name: game for name, game in GAMES.items() if game.day_zero}
ENTRY = np.dtype([("number", "<u4"), ("guesses", "u1"), ("skill", "i1")])
NO_SKILL = -1
AT_A_TIME = 10  # members, between requests
PATIENCE = 1  # seconds to wait for reviews, between requests

Score = tuple[str, int, int | None, int | None]  # game, number, solved in, skill


def loss_counts_as(game: NamedGame) -> int:
    return game.rules.guesses + 1


def followed_games() -> QuerySet[KeptGame]:
    return dailies(KeptGame.objects.filter(game__in=FOLLOWED))


def entries(person: Member | Sender, game: NamedGame) -> NDArray[np.void]:
    return np.frombuffer(b64decode(person.scorecards.get(game.name, "")), ENTRY)


def _packed(scores: Iterable[Score]) -> dict[str, str]:
    """Of two scores for one puzzle, the first counts."""
    cards: dict[str, dict[int, tuple[int, int, int]]] = defaultdict(dict)
    for game, number, solved_in, skill in scores:
        guesses = solved_in or loss_counts_as(FOLLOWED[game])
        cards[game].setdefault(number, (number, guesses, NO_SKILL if skill is None else skill))
    arrays = {game: np.array(list(card.values()), ENTRY) for game, card in cards.items()}
    return {game: b64encode(array.tobytes()).decode() for game, array in arrays.items()}


def tally_sender(sender: Sender) -> None:
    scores = sender.results.values_list("game", "number", "solved_in", Value(NO_SKILL))
    Sender.objects.filter(id=sender.id).update(scorecards=_packed(scores))


def tally(members: Iterable[Member]) -> None:
    """Bring these members up to date. A game that changes meanwhile raises the revision again."""
    if not (stale := [member for member in members if member.tallied < member.revision]):
        return
    games = followed_games().filter(player__in=[member.player_id for member in stale])
    waits = ExpressionWrapper(Q(reviewed=False) & ~Q(answer=""), BooleanField())
    skill = Case(When(reviewed=True, then="skill"))  # Until then, it is a spreadsheet's word.
    rows = games.order_by("id").values_list("player", waits, "game", "number", "solved_in", skill)
    scores: dict[str, list[Score]] = defaultdict(list)
    waiting = set()
    for row in rows:
        scores[row[0]].append(row[2:])
        if row[1]:
            waiting.add(row[0])
    for member in stale:
        member.scorecards, member.tallied = _packed(scores[member.player_id]), member.revision
        member.awaits_reviews = member.player_id in waiting
    try:
        Member.objects.bulk_update(stale, ["scorecards", "tallied", "awaits_reviews"])
    except DatabaseError as error:  # A group can still be read on a full disk.
        logger.error("Scorecards were not stored: %s", error)


def keep_up() -> None:
    """Do a little between requests, so that no page waits and no member need open Progress."""
    tally(Member.objects.filter(tallied__lt=F("revision")).order_by("?")[:AT_A_TIME])
    # By chance, each worker takes a different player, and none who cannot be reviewed holds it up.
    waiting = Member.objects.filter(awaits_reviews=True).order_by("?")
    if player := waiting.values_list("player", flat=True).first():
        scoring.score_some(followed_games().filter(player=player), PATIENCE)
