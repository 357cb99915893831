"""Starting, joining and leaving a group. Each is done once, however often it is asked for."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F, QuerySet

from solver.engine.types import InputError
from solver.language import gettext
from solver.models import Group, Member, Player
from solver.players import cookie

from . import names
from .limits import MOST_GROUPS, MOST_MEMBERS


def groups_of(player: Player) -> list[Group]:
    if player.is_new:
        return []
    return list(Group.objects.filter(members__player=player).order_by("members__id"))


def groups_owned_by(player: Player) -> list[Group]:
    own = player.memberships.select_related("group").defer("scorecards")
    return [member.group for member in own if is_owner(member)]


def members_of(group: Group) -> QuerySet[Member]:
    """The owner comes first."""
    return group.members.defer("scorecards")


def is_owner(member: Member) -> bool:
    return not Member.objects.filter(group=member.group_id, id__lt=member.id).exists()


def invited_to(invitation: str) -> Group | None:
    """A group whose last member has gone is no longer there to be joined."""
    return Group.objects.filter(invitation=invitation, members__isnull=False).first()


@contextmanager
def holding(row: Player | Group) -> Iterator[None]:
    """Make others wait who count against this row's limits. Hold a player before a group."""
    with transaction.atomic():
        if not row.__class__.objects.select_for_update(no_key=True).filter(pk=row.pk).first():
            raise InputError(gettext("That has just been deleted, so nothing was changed."))
        yield


def start(player: Player, group_name: str, own_name: str) -> Group:
    group_name, own_name = names.group_name(group_name), names.own_name(own_name)
    cookie.store(player)
    with holding(player):
        namesakes = player.memberships.filter(group__name=group_name, name=own_name)
        if started := next(filter(is_owner, namesakes), None):
            return started.group
        _check_room_for_a_group(player)
        group = Group.objects.create(name=group_name, invitation=_new_invitation())
        group.members.create(player=player, name=own_name)
    return group


def join(player: Player, group: Group, name: str) -> None:
    """To pick a name that is in the group's chat is to claim it."""
    name = names.own_name(name)
    cookie.store(player)
    with holding(player), holding(group):
        if group.members.filter(player=player).exists():
            return
        _check_room_for_a_group(player)
        if group.members.count() >= MOST_MEMBERS:
            raise InputError(
                gettext("This group is full: the limit is %(limit)s members.", limit=MOST_MEMBERS)
            )
        _check_is_free(name, group.members.all())
        unclaimed = group.senders.filter(member=None).defer("scorecards")
        alike = (each for each in unclaimed if names.likeness(each.name) == names.likeness(name))
        group.members.create(player=player, name=name, claim=next(alike, None))


def set_choices(member: Member, name: str, shows_words: bool) -> None:
    name = names.own_name(name)
    with holding(member.group):
        _check_is_free(name, member.group.members.exclude(id=member.id))
        Member.objects.filter(id=member.id).update(name=name, shows_words=shows_words)


def remove(member: Member) -> None:
    """Their games go with them, and so do the names that they have claimed."""
    group = member.group
    with holding(group):
        group.members.filter(id=member.id).delete()
        if not group.members.exists():
            group.delete()


def hand_over(giver: Player, taker: Player) -> None:
    """Two players have become one. Where both are in a group, the earlier member stays."""
    both = Member.objects.filter(player__in=[giver, taker]).defer("scorecards")
    staying: dict[int, Member] = {}
    for member in both.order_by("id"):
        if (earlier := staying.setdefault(member.group_id, member)) is not member:
            member.senders.update(member=earlier)
            # Words that were hidden on either side stay hidden.
            shows_words = earlier.shows_words and member.shows_words
            claim = earlier.claim_id or member.claim_id
            both.filter(id=earlier.id).update(shows_words=shows_words, claim=claim)
            member.delete()
    if len(staying) > MOST_GROUPS:
        raise InputError(
            gettext(
                "Together you would be in more than %(limit)s groups, which is the limit. "
                "Leave some first.",
                limit=MOST_GROUPS,
            )
        )
    both.update(player=taker, revision=F("revision") + 1)


def rename(group: Group, name: str) -> None:
    Group.objects.filter(id=group.id).update(name=names.group_name(name))


def change_link(group: Group) -> None:
    Group.objects.filter(id=group.id).update(invitation=_new_invitation())


def clear_empty() -> None:
    """Delete the groups whose members have all expired."""
    Group.objects.filter(members=None).delete()


def _new_invitation() -> str:
    return secrets.token_hex(12)


def _check_room_for_a_group(player: Player) -> None:
    if player.memberships.count() >= MOST_GROUPS:
        raise InputError(
            gettext(
                "You are in %(limit)s groups, which is the limit. Leave one first.",
                limit=MOST_GROUPS,
            )
        )


def _check_is_free(name: str, others: QuerySet[Member]) -> None:
    if names.likeness(name) in map(names.likeness, others.values_list("name", flat=True)):
        raise InputError(
            gettext(
                "Somebody in this group has that name, or one like it. Pick another. "
                "If it is you, choose “Use on another device” in Progress where you joined."
            )
        )
