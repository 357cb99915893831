"""What the admin's own pages share: permissions, the frame, and preview before confirmation."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.core import signing
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from solver.engine.types import InputError
from solver.models import WordList
from solver.wordlists.report import Report

PREVIEW_LIFE = 24 * 60 * 60  # seconds

View = Callable[..., HttpResponse]


def guarded(view: View, *permissions: str) -> View:
    """An admin view for staff who have any one of these permissions."""

    @wraps(view)
    def checked(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if not any(request.user.has_perm(f"solver.{name}") for name in permissions):
            raise PermissionDenied
        try:
            return view(request, **arguments)
        except InputError as error:
            messages.error(request, str(error))
            return redirect(request.path if request.method == "POST" else "admin:index")

    return admin.site.admin_view(checked)


def page(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    context = {**admin.site.each_context(request), "title": title, **context}
    return render(request, f"admin/solver/{template}.html", context)


def preview(
    request: HttpRequest, word_list: WordList | None, report: Report, change: dict[str, Any]
) -> HttpResponse:
    """The change travels in the page, signed for this address, so no worker has to remember it."""
    signed = signing.dumps(change, salt=request.path, compress=True)
    title = "Check what will change"
    return page(request, "preview", title, word_list=word_list, report=report, change=signed)


def confirmed(request: HttpRequest) -> dict[str, Any]:
    try:
        change: dict[str, Any] = signing.loads(
            request.POST["change"], salt=request.path, max_age=PREVIEW_LIFE
        )
    except signing.BadSignature as error:
        raise InputError("That preview has expired, so nothing was saved. Start again.") from error
    return change


def record(request: HttpRequest, word_list: WordList, message: str) -> None:
    """Tell the admin, and write it in the list's history."""
    LogEntry.objects.log_actions(request.user.pk, [word_list], CHANGE, message)  # type: ignore[arg-type]
    messages.success(request, f"{word_list}: {message}")
