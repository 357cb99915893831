"""Starting a group, and joining one by its link."""

import re

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from solver.engine.types import InputError
from solver.groups import membership
from solver.language import gettext_lazy

from ..support.refusal import refusal
from ..support.request import Request, page_or_form
from ..support.secret import secret_address

INVITATION = re.compile("[0-9a-f]{24}")  # A chat may add a stop or a bracket to a link.
NO_SUCH_LINK = gettext_lazy("That link no longer leads to a group. Ask a member for the new one.")


@never_cache
@page_or_form
def groups(request: Request) -> HttpResponse:
    if request.method != "POST":
        return _form(request, "groups/start.html", {})
    typed = request.POST
    try:
        group = membership.start(request.player, typed.get("group", ""), typed.get("name", ""))
    except InputError as error:
        return render(request, "groups/start.html", {"error": str(error)}, status=400)
    return redirect("group", group.id)


@never_cache
@page_or_form
@secret_address
def join(request: Request, token: str) -> HttpResponse:
    """Whoever has the link sees the group's name, and nothing else of it."""
    found = INVITATION.match(token)
    if not (group := membership.invited_to(found[0]) if found else None):
        return refusal(request, 404, str(NO_SUCH_LINK))
    if group.members.filter(player=request.player).exists():
        return redirect("group", group.id)
    context = {"name": group.name}
    if request.method != "POST":
        return _form(request, "groups/join.html", context)
    try:
        membership.join(request.player, group, request.POST.get("name", ""))
    except InputError as error:
        return render(request, "groups/join.html", context | {"error": str(error)}, status=400)
    return redirect("group", group.id)


def _form(request: Request, template: str, context: dict[str, str]) -> HttpResponse:
    """A newcomer gets their cookie with the form, or two presses would make two people of them."""
    request.device.remember()
    return render(request, template, context)
