"""A group's past, from its chat. The results are the group's, and enter nobody's Progress."""

from collections.abc import Iterable
from datetime import date
from itertools import chain, count
from typing import NamedTuple

from django.db import IntegrityError

from solver.chats.reader import Chat
from solver.engine.types import InputError
from solver.game.daily import Daily
from solver.language import gettext
from solver.models import ChatResult, Group, KeptGame, Member, Player, Sender
from solver.players.batches import batches
from solver.players.results import Kept, keep_results
from solver.runtime.turns import turns

from . import names
from .limits import MOST_RESULTS, MOST_SENDERS
from .membership import holding, members_of
from .scorecards import tally_sender


class Offer(NamedTuple):
    """A sender in a chat, with the member whom they seem to be."""

    place: int  # This is among the chat's senders.
    name: str
    results: list[Daily]
    member: int | None


def offers(owner: Member, chat: Chat) -> list[Offer]:
    """Those with most games come first. A name that the group has already stays as it is."""
    group = owner.group
    known = dict(group.senders.values_list("name", "member"))
    alike = {names.likeness(member.name): member.id for member in members_of(group)}
    found = []
    for place, (sender, results) in enumerate(chat.senders.items()):
        name = names.cleaned(sender)
        if results:
            member = (
                owner.id if place == chat.own else known.get(name, alike.get(names.likeness(name)))
            )
            found.append(Offer(place, name, results, member))
    return sorted(found, key=lambda offer: -len(offer.results))[:MOST_SENDERS]


def fill(group: Group, chosen: list[Offer]) -> Kept:
    """An import that is cut short is finished by the next, as nothing is added twice."""
    chosen = [
        offer._replace(name=offer.name or _name_for(group, offer, chosen)) for offer in chosen
    ]
    new = _new_results(group, chosen)
    added = sum(map(len, new.values()))
    if ChatResult.objects.filter(sender__group=group).count() + added > MOST_RESULTS:
        raise InputError(
            gettext("A group holds at most %(limit)s results from chats.", limit=MOST_RESULTS)
        )
    try:
        for sender in _named(group, chosen):
            _store(sender, new[sender.name])
    except IntegrityError as error:
        raise InputError(
            gettext("A name or the group was deleted meanwhile. Import it again.")
        ) from error
    return Kept(added, sum(len(offer.results) for offer in chosen) - added)


def _name_for(group: Group, nameless: Offer, chosen: list[Offer]) -> str:
    """Results with no name take their member's, or the next such import would take them over."""
    name = next((each.name for each in members_of(group) if each.id == nameless.member), "")
    whose: dict[str, int | None] = dict(group.senders.values_list("name", "member"))
    whose |= {offer.name: offer.member for offer in chosen}
    options = chain([name], (f"{name} ({number})" for number in count(2)))
    return next(each for each in options if whose.get(each, nameless.member) == nameless.member)


def _new_results(group: Group, chosen: list[Offer]) -> dict[str, list[Daily]]:
    new: dict[str, dict[tuple[str, int | None], Daily]] = {}
    for offer in chosen:
        turns.wait_for_a_gap()
        stored = ChatResult.objects.filter(sender__group=group, sender__name=offer.name)
        known = set(stored.values_list("game", "number"))
        theirs = new.setdefault(offer.name, {})
        for result in offer.results:
            if (puzzle := (result.game, result.number)) not in known:
                theirs.setdefault(puzzle, result)
    return {name: list(theirs.values()) for name, theirs in new.items()}


def _named(group: Group, chosen: list[Offer]) -> list[Sender]:
    """Give the group these names, each with its member."""
    members = {offer.name: offer.member for offer in chosen}
    with holding(group):
        if len({*group.senders.values_list("name", flat=True), *members}) > MOST_SENDERS:
            raise InputError(
                gettext(
                    "A group holds at most %(limit)s names from chats. Leave some out.",
                    limit=MOST_SENDERS,
                )
            )
        Sender.objects.bulk_create(
            [Sender(group=group, name=name, member_id=member) for name, member in members.items()],
            update_conflicts=True,
            unique_fields=["group", "name"],
            update_fields=["member"],
        )
        group.members.filter(claim__member__isnull=False).update(claim=None)
        return list(group.senders.filter(name__in=members).defer("scorecards"))


def _store(sender: Sender, results: Iterable[Daily]) -> None:
    for batch in batches(ChatResult(sender=sender, **result._asdict()) for result in results):
        turns.wait_for_a_gap()
        ChatResult.objects.bulk_create(batch, ignore_conflicts=True)
    tally_sender(sender)


def claim(member: Member, sender: Sender) -> None:
    """Ask the owner for a name. Until they agree, nothing changes."""
    with holding(member.group):
        if not Sender.objects.filter(id=sender.id, member=None).exists():
            raise InputError(gettext("That name has been claimed already."))
        Member.objects.filter(id=member.id).update(claim=sender)


def answer_claim(member: Member, sender: Sender, agrees: bool) -> None:
    """The owner answers the claim that they were shown, and not one that was made since."""
    with holding(member.group):
        if not Member.objects.filter(id=member.id, claim=sender).update(claim=None):
            return
        if agrees:
            Sender.objects.filter(id=sender.id, member=None).update(member=member)
            sender.claimants.update(claim=None)


def copy_to_progress(player: Player, member: Member, today: date) -> Kept:
    """Only the member can ask for this."""
    theirs = ChatResult.objects.filter(sender__member=member).order_by("sender_id", "id")
    results: dict[tuple[str, int | None], Daily] = {}
    for result in map(Daily._make, theirs.values_list(*Daily._fields)):
        results.setdefault((result.game, result.number), result)
    return keep_results(player, results.values(), KeptGame.Source.CHAT, today)
