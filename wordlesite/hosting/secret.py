"""The secret key. Sessions are signed with it, so all hosts that share a database must share it."""

from django.conf import settings

from solver.models import Secret


def adopt() -> None:
    """The first host to start stores its data folder's key; every host then uses that one."""
    stored, _ = Secret.objects.get_or_create(id=1, defaults={"key": settings.SECRET_KEY})
    settings.SECRET_KEY = stored.key
