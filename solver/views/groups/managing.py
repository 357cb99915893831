"""A group's settings: a member's own choices, claims, leaving, and what only the owner can do."""

from typing import Any, TypeVar

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Count, Model, QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from solver.engine.types import InputError
from solver.groups import membership, past
from solver.language import gettext
from solver.models import Group, Member

from ..support.request import Request
from .access import check_owner, for_members

ASKED_FIRST = ("leave", "remove", "forget", "relink", "delete")  # These cannot be undone.

Row = TypeVar("Row", bound=Model)


@for_members
def settings(request: Request, member: Member) -> HttpResponse:
    try:
        if request.method == "POST":
            return _do(request, member)
        if request.GET.get("do") in ASKED_FIRST:
            return _ask(request, member)
    except InputError as error:
        return _page(request, member, str(error))
    return _page(request, member)


def _page(request: Request, member: Member, error: str = "") -> HttpResponse:
    group = member.group
    members = list(membership.members_of(group))
    senders = group.senders.defer("scorecards").annotate(games=Count("results")).order_by("name")
    context = {
        "group": group,
        "me": member,
        "members": {each.id: each for each in members},
        "senders": {each.id: each for each in senders},
        "is_owner": members[:1] == [member],
        "error": error,
    }
    return render(request, "groups/settings.html", context, status=400 if error else 200)


def _ask(request: Request, member: Member) -> HttpResponse:
    asked, group = request.GET, member.group
    context: dict[str, Any] = {"group": group, "do": asked["do"], "subject": None}
    if asked["do"] == "remove":
        context["subject"] = _one_of(membership.members_of(group), asked.get("id"))
    elif asked["do"] == "forget":
        context["subject"] = _one_of(group.senders.all(), asked.get("id"))
    return render(request, "groups/ask.html", context)


def _one_of(rows: QuerySet[Row], posted: str | None) -> Row:
    try:
        return rows.get(id=int(posted or ""))
    except (ValueError, ObjectDoesNotExist) as error:
        raise InputError(gettext("That has been removed already.")) from error


def _do(request: Request, member: Member) -> HttpResponse:
    posted, group = request.POST, member.group
    do = posted.get("do", "")
    match do:
        case "choose":
            membership.set_choices(member, posted.get("name", ""), "shows_words" in posted)
        case "claim":
            sender = _one_of(group.senders.all(), posted.get("id"))
            if sender.member_id != member.id:
                past.claim(member, sender)
            if membership.is_owner(member):
                past.answer_claim(member, sender, agrees=True)
        case "forget":
            sender = _one_of(group.senders.all(), posted.get("id"))
            if sender.member_id != member.id:
                check_owner(member)
            sender.delete()
        case "leave":
            membership.remove(member)
            return redirect("groups")
        case "delete":
            check_owner(member)
            Group.objects.filter(id=group.id).delete()
            return redirect("groups")
        case _:
            check_owner(member)
            _do_as_owner(request, member, do)
    return redirect(reverse("group-settings", args=[group.id], query={"saved": 1}))


def _do_as_owner(request: Request, owner: Member, do: str) -> None:
    posted, group = request.POST, owner.group
    others = membership.members_of(group).exclude(id=owner.id)
    match do:
        case "rename":
            membership.rename(group, posted.get("group", ""))
        case "relink":
            membership.change_link(group)
        case "remove":
            membership.remove(_one_of(others, posted.get("id")))
        case "agree" | "refuse":
            claimant = _one_of(membership.members_of(group), posted.get("id"))
            sender = _one_of(group.senders.all(), posted.get("sender"))
            past.answer_claim(claimant, sender, agrees=do == "agree")
        case _:
            raise InputError(gettext("That is not something that this page does."))
