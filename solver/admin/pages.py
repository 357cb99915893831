"""What the admin's own pages share: permissions, the frame, downloads and the log."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header

from solver.engine.types import InputError
from solver.models import WordList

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
    said_once = {str(message): message for message in messages.get_messages(request)}
    context = {**admin.site.each_context(request), "title": title, **context}
    context["messages"] = list(said_once.values())  # A double click says the same thing twice.
    return render(request, f"admin/solver/{template}.html", context)


def download(data: bytes | str, content_type: str, name: str) -> HttpResponse:
    disposition = content_disposition_header(True, name) or ""
    return HttpResponse(data, content_type, headers={"Content-Disposition": disposition})


def record(request: HttpRequest, word_list: WordList, message: str) -> None:
    """Tell the admin, and write it in the list's history."""
    LogEntry.objects.log_actions(request.user.pk, [word_list], CHANGE, message)  # type: ignore[arg-type]
    messages.success(request, f"{word_list}: {message}")
