"""What every host of a site shares through the database: log-ins, and the secret key."""

from django.conf import settings
from django.db import models
from django.utils import timezone


class LoginAttempt(models.Model):
    """A log-in that has failed, or that is waiting to be checked."""

    client = models.CharField(max_length=64, db_index=True)
    name = models.CharField(max_length=64, db_index=True)  # a digest of the name and the browser
    at = models.DateTimeField(default=timezone.now, db_index=True)  # when its turn comes

    class Meta:
        db_table = "solver_loginattempt"
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.client} at {self.at}"


class Secret(models.Model):
    """Sessions are signed with this key, so all hosts that share a database must share it."""

    key = models.CharField(max_length=200)

    class Meta:
        db_table = "solver_secret"
        default_permissions = ()

    def __str__(self) -> str:
        return "the secret key"

    @classmethod
    def adopt(cls) -> None:
        """The first host to start stores its data folder's key; every host then uses that one."""
        stored, _ = cls.objects.get_or_create(id=1, defaults={"key": settings.SECRET_KEY})
        settings.SECRET_KEY = stored.key
