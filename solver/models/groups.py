"""Groups, their members, and the results from their chats."""

from django.db import models
from django.utils import timezone


class Group(models.Model):
    """People who compare their daily games. Its owner is the member who has been in it longest."""

    name = models.CharField(max_length=40)
    invitation = models.CharField(max_length=24, unique=True)  # This is the secret in its link.
    started = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "group of players"
        verbose_name_plural = "groups of players"
        default_permissions = ("view", "change", "delete")

    def __str__(self) -> str:
        return self.name


class Member(models.Model):
    """A player in a group. Ids go by the order of joining, so the lowest is the owner's."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey("solver.Player", models.CASCADE, related_name="memberships")
    name = models.CharField(max_length=30)
    shows_words = models.BooleanField(default=False)
    # They have said that this name in the chat is theirs, and the owner has not yet answered.
    claim = models.ForeignKey("Sender", models.SET_NULL, null=True, related_name="claimants")
    # The scorecards are of the revision `tallied`. Raise the revision if `player` is changed.
    revision = models.PositiveIntegerField(default=1)
    tallied = models.PositiveIntegerField(default=0)
    awaits_reviews = models.BooleanField(default=False)
    scorecards = models.JSONField(default=dict)  # groups/scorecards.py describes these.

    class Meta:
        ordering = ["id"]
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["group", "player"], name="a_member_once")]
        indexes = [
            models.Index(
                fields=["id"], condition=models.Q(tallied__lt=models.F("revision")), name="to_tally"
            ),
            models.Index(fields=["id"], condition=models.Q(awaits_reviews=True), name="to_review"),
        ]

    def __str__(self) -> str:
        return self.name


class Sender(models.Model):
    """A name in a chat that filled a group's past. Once it is a member's, it leaves with them."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="senders", db_index=False)
    name = models.TextField()
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="senders")
    scorecards = models.JSONField(default=dict)

    class Meta:
        ordering = ["id"]
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["group", "name"], name="a_sender_once")]

    def __str__(self) -> str:
        return self.name


class ChatResult(models.Model):
    """A result that a group has from its chat. It is in nobody's Progress."""

    sender = models.ForeignKey(Sender, models.CASCADE, related_name="results", db_index=False)
    game = models.CharField(max_length=40)
    number = models.PositiveIntegerField()
    solved_in = models.PositiveSmallIntegerField(null=True)
    colours = models.TextField(blank=True)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["sender", "game", "number"], name="a_result_once")
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.number}"
