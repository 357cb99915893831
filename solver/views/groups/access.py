"""Who may open a group's pages. To anybody else, a group is not there."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.views.decorators.cache import never_cache

from solver.groups.membership import is_owner
from solver.language import gettext_lazy
from solver.models import Member

from ..support.refusal import refusal
from ..support.request import Request, page_or_form

NOT_IN = gettext_lazy(
    "You are not in that group. You may have left it, or it may have been deleted."
)


class NotInError(Exception):
    pass


def for_members(view: Callable[[Request, Member], HttpResponse]) -> Callable[..., HttpResponse]:
    """The route gives a group's number, and the view gets the visitor as its member."""

    @never_cache
    @page_or_form
    @wraps(view)
    def checked(request: Any, number: int) -> HttpResponse:
        own = request.player.memberships.select_related("group").defer("scorecards")
        try:
            if not (member := own.filter(group__id=number).first()):
                raise NotInError
            return view(request, member)
        except NotInError:
            return refusal(request, 404, str(NOT_IN))

    return checked


def check_owner(member: Member) -> None:
    if not is_owner(member):
        raise PermissionDenied
