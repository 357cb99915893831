"""Players, their devices and their kept games."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import models, transaction

from solver.language import pgettext_lazy

from .groups import Member


class Player(models.Model):
    """The owner of a history of games. They are stored once a game is kept.

    Until a device has joined another, the random id in its cookie is its player's id too.
    """

    id = models.CharField(primary_key=True, max_length=32)
    expires = models.DateTimeField(db_index=True)

    # These two last only for a request.
    is_new = False
    was_stored = False

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "a player"


class JoinedDevice(models.Model):
    """A device that shares its history, or has offered to."""

    digest = models.CharField(primary_key=True, max_length=64)  # This is of its cookie's id.
    player = models.ForeignKey(Player, models.CASCADE, related_name="devices")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "a device"


class JoinKey(models.Model):
    """What lets a device join a history. A recovery link's never expires, and is not used up."""

    digest = models.CharField(primary_key=True, max_length=64)  # This is of its link's token.
    player = models.ForeignKey(Player, models.CASCADE, related_name="keys")
    expires = models.DateTimeField(null=True, db_index=True)
    used = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "a key"


@contextmanager
def changing_games_of(players: Iterable[str]) -> Iterator[None]:
    """Put these players' scorecards out of date, together with the change to their games."""
    with transaction.atomic():
        Member.objects.filter(player__in=players).update(revision=models.F("revision") + 1)
        yield


class KeptGames(models.QuerySet["KeptGame"]):
    """Groups hear of every change from here, so no code that keeps a game need think of them."""

    def bulk_create(self, objs: Iterable["KeptGame"], *args: Any, **kwargs: Any) -> Any:
        games = list(objs)
        with changing_games_of({game.player_id for game in games}):
            return super().bulk_create(games, *args, **kwargs)

    def update(self, **columns: Any) -> int:
        taker = columns.get("player_id") or columns.get("player", "")
        with changing_games_of([*self._players(), getattr(taker, "pk", taker)]):
            return super().update(**columns)

    def delete(self) -> tuple[int, dict[str, int]]:
        with changing_games_of(self._players()):
            return super().delete()

    def _players(self) -> list[str]:
        return list(self.order_by().values_list("player", flat=True).distinct())


class KeptGame(models.Model):
    """A finished game. Its scores are added when it has been reviewed.

    One that came as a result has no words, and so no link. It has its colours, or only its score.
    """

    class Source(models.TextChoices):
        SOLVER = "solver"
        SCREENSHOT = "screenshot"
        REVIEW = "review"
        PRACTICE = "practice"
        PASTED = "pasted"
        CHAT = "chat"

    # Django's own labels are part of a migration, so what players read is kept apart from them.
    SOURCE_NAMES = {
        Source.SOLVER: pgettext_lazy("where a kept game came from", "solver"),
        Source.SCREENSHOT: pgettext_lazy("where a kept game came from", "screenshot"),
        Source.REVIEW: pgettext_lazy("where a kept game came from", "review"),
        Source.PRACTICE: pgettext_lazy("where a kept game came from", "practice"),
        Source.PASTED: pgettext_lazy("where a kept game came from", "pasted"),
        Source.CHAT: pgettext_lazy("where a kept game came from", "chat"),
    }

    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    game_id = models.CharField(max_length=32)
    source = models.CharField(max_length=10, choices=Source)
    day = models.DateField()
    word_list = models.CharField(max_length=40)  # This is a slug, as the game outlives its list.
    game = models.CharField(max_length=40, blank=True)  # A custom game has no name.
    boards = models.PositiveSmallIntegerField(default=1)
    max_guesses = models.PositiveSmallIntegerField(default=6)
    number = models.PositiveIntegerField(null=True)  # This is the puzzle's, if it is known.
    opener = models.TextField(blank=True)  # This is the player's own first guess.
    guesses = models.TextField(blank=True)
    colours = models.TextField(blank=True)  # With words, it is the link that has them.
    # Each board has one, with spaces between. It is empty until all are known.
    answer = models.TextField(blank=True)
    solved_in = models.PositiveSmallIntegerField(null=True)
    link = models.TextField(blank=True)  # This is the token of its review.
    reviewed = models.BooleanField(default=False)
    skill = models.PositiveSmallIntegerField(null=True)
    luck = models.PositiveSmallIntegerField(null=True)
    lessons = models.TextField(blank=True)  # There is a name for each weak guess.
    # The solver needed this many guesses for the same answers. A loss is one more than allowed.
    solver_took = models.PositiveSmallIntegerField(null=True)

    objects = KeptGames.as_manager()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["player", "game_id"], name="a_game_is_kept_once")
        ]
        indexes = [
            models.Index(fields=["player", "game", "number"], name="a_players_puzzle"),
            # Progress counts and lists the games of one kind, and looks for those still to review.
            models.Index(
                fields=["player", "game", "word_list", "boards", "max_guesses", "day", "reviewed"],
                name="a_players_kind",
            ),
        ]

    def __str__(self) -> str:
        return self.guesses

    def save(self, *args: Any, **kwargs: Any) -> None:
        with changing_games_of([self.player_id]):
            super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        with changing_games_of([self.player_id]):
            return super().delete(*args, **kwargs)

    @property
    def source_name(self) -> str:
        return str(self.SOURCE_NAMES[self.Source(self.source)])
