"""The owner fills a group's past from the chat whose preview they have open."""

from django.http import HttpResponse
from django.shortcuts import redirect, render

from solver.engine.types import InputError
from solver.groups import membership, past
from solver.language import gettext
from solver.models import Member

from ..players.importing import held_chat
from ..support.request import Request
from .access import check_owner, for_members

PAGE = "groups/fill.html"
UNCLAIMED = "unclaimed"


@for_members
def fill(request: Request, member: Member) -> HttpResponse:
    """The first post asks who is who, and the second has the answers."""
    check_owner(member)
    if request.method != "POST":
        return redirect("import")
    group, chat = member.group, held_chat(request)
    offers, members = past.offers(member, chat), list(membership.members_of(group))
    if "fill" in request.POST:
        kept = past.fill(group, _chosen(request, offers, members))
        return render(request, PAGE, {"group": group, "kept": kept})
    passed_over = sum(map(bool, chat.senders.values())) - len(offers)
    context = {"group": group, "chat": chat, "offers": offers, "members": members}
    return render(request, PAGE, context | {"passed_over": passed_over})


def _chosen(request: Request, offers: list[past.Offer], members: list[Member]) -> list[past.Offer]:
    takers: dict[str, int | None] = {str(member.id): member.id for member in members}
    chosen = []
    for offer in offers:
        choice = request.POST.get(f"sender-{offer.place}")
        if choice in takers or (choice == UNCLAIMED and offer.name):
            chosen.append(offer._replace(member=takers.get(choice)))
        elif choice:
            raise InputError(
                gettext("A member has left meanwhile, so nothing was added. Go back, and retry.")
            )
    return chosen


@for_members
def copy(request: Request, member: Member) -> HttpResponse:
    """A member takes their own results from the chat into their Progress."""
    if request.method == "POST":
        past.copy_to_progress(request.player, member, request.today)
    return redirect("progress")
