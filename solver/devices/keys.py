"""The links and codes that let a device join a history. Only their digests are stored.

A code's link is made from the code and the site's secret key, so the two are one key, and the only
place where a code can be guessed is the form that takes it.
"""

import re
import secrets
import unicodedata
from datetime import timedelta
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import get_random_string, salted_hmac

from solver.models import JoinKey, Player
from solver.players.cookie import digest

GOOD_FOR = timedelta(minutes=10)
MOST_OPEN = 10  # A player's next link ends their oldest.
# This is Crockford's base 32, which has no two characters that look alike.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("OIL", "011")
CODE_LENGTH = 8
TOKEN = re.compile("[0-9a-f]{32}")  # A chat may add a stop or a bracket to a link.


class Invitation(NamedTuple):
    token: str
    code: str


def invite(player: Player) -> Invitation:
    code = get_random_string(CODE_LENGTH, ALPHABET)
    token = _token_of(code)
    player.keys.create(digest=digest(token), expires=timezone.now() + GOOD_FOR)
    newest_first = player.keys.exclude(expires=None).order_by("-expires")
    player.keys.filter(digest__in=newest_first.values("digest")[MOST_OPEN:]).delete()
    return Invitation(token, f"{code[:4]} {code[4:]}")


def recovery_keys(player: Player) -> QuerySet[JoinKey]:
    return player.keys.filter(expires=None)


def new_recovery_token(player: Player, press: str = "") -> str:
    """Any earlier recovery link stops working. A press that is sent again makes the same one."""
    made_from = f"{player.id} {press or secrets.token_hex(16)}"
    token = salted_hmac("recovery link", made_from, algorithm="sha256").hexdigest()[:32]
    recovery_keys(player).delete()
    player.keys.create(digest=digest(token))
    return token


def token_in(typed: str) -> str | None:
    """Read a code, however it is spaced, or a link, which an app with no address bar needs."""
    if link := TOKEN.search(typed):
        return link[0]
    plain = unicodedata.normalize("NFKC", typed[:100]).upper().translate(LOOK_ALIKES)
    code = "".join(filter(str.isalnum, plain))
    return _token_of(code) if len(code) == CODE_LENGTH else None


def key_to(token: str) -> JoinKey | None:
    """Return the key if it has not expired, though it may have been used."""
    found = TOKEN.match(token)
    current = JoinKey.objects.exclude(expires__lte=timezone.now())
    return current.filter(digest=digest(found[0])).first() if found else None


def _token_of(code: str) -> str:
    return salted_hmac("device code", code, algorithm="sha256").hexdigest()[:32]
