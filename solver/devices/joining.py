"""Making two histories one, and taking one away from its other devices. Each is all or nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from solver.engine.types import InputError
from solver.groups import membership
from solver.language import gettext, gettext_lazy
from solver.models import JoinedDevice, JoinKey, Player
from solver.players import cookie, merging
from solver.players.cookie import Device

# Translators: A history is all of a player's kept games and groups.
CHANGED = gettext_lazy(
    "Another device has just changed this history, so nothing was done. Try again."
)


class SpentError(InputError):
    def __init__(self) -> None:
        super().__init__(
            gettext(
                "That link has been used, has run out or was cancelled. "
                "On the device that has your games, choose “Use on another device” for a new one."
            )
        )


@contextmanager
def holding(device: Device, *others: str) -> Iterator[Player]:
    """Give a device's player, with whom nothing else can be joined or cut off meanwhile."""
    with transaction.atomic():
        player = cookie.player_of(device)
        cookie.store(player)
        # Taking them in order keeps two devices that join each other from a deadlock.
        list(Player.objects.select_for_update().filter(id__in=[player.id, *others]).order_by("id"))
        if cookie.player_of(device) != player:
            raise InputError(str(CHANGED))
        # With its row, a device follows its history wherever that is moved.
        JoinedDevice.objects.get_or_create(digest=cookie.digest(device.id), player=player)
        yield player
    device.remember()


def join(device: Device, key: JoinKey) -> None:
    """Bring this device, with its games, groups and other devices, into the key's history."""
    taker = Player(id=key.player_id)
    planned = merging.plan_move(device.player, taker)
    with holding(device, taker.id) as own:
        if own == taker:
            return
        unused = JoinKey.objects.filter(digest=key.digest, player=taker, used=False)
        if not unused.update(used=key.expires is not None):
            raise SpentError
        own.devices.update(player=taker)
        own.keys.update(player=taker)
        _move(own, taker, planned)


def has_joined(device: Device, key: JoinKey) -> bool:
    return cookie.player_of(device).id == key.player_id


def cut_off_others(device: Device) -> None:
    """The first device's cookie is the player's id, so the history must move to a new one."""
    with holding(device) as player:
        new = Player.objects.create(id=cookie.new_id(), expires=cookie.expiry())
        player.devices.filter(digest=cookie.digest(device.id)).update(player=new)
        _move(player, new)


def count_others(device: Device) -> int:
    return device.player.devices.exclude(digest=cookie.digest(device.id)).count()


def _move(giver: Player, taker: Player, planned: merging.Move | None = None) -> None:
    """Whatever devices and keys the giver still has are deleted with them."""
    membership.hand_over(giver, taker)
    merging.move_games(giver, taker, planned)
    Player.objects.filter(id=giver.id).delete()
    Player.objects.filter(id=taker.id).update(expires=cookie.expiry())
