"""A change in three steps: a form, a preview of what it would do, and its confirmation."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from solver.engine.types import InputError
from solver.models import WordList
from solver.wordlists.report import Report
from solver.wordlists.store import CONFLICT, ConflictError

from . import drafts, stash
from .once import once
from .pages import page

OVERTAKEN = (
    f"{CONFLICT} What you entered is below. Preview it again: that compares it with the list as "
    "it is now, so it shows anything of theirs that you would undo."
)

Change = dict[str, Any]
Apply = Callable[[HttpRequest, Change], HttpResponse]


def ask(
    request: HttpRequest,
    title: str,
    kind: type[drafts.F],
    plan: Callable[[drafts.F, Report], Change],
    apply: Apply,
    word_list: WordList | None = None,
    initial: dict[str, Any] | None = None,
) -> HttpResponse:
    """Take whichever step the request is at."""
    if "change" in request.POST:
        return confirm(request, apply, word_list)
    form = drafts.form_for(request, kind, initial or {})
    if request.method == "POST" and form.is_valid():
        report = Report()
        try:
            change = plan(form, report)
        except ConflictError:
            _catch_up(form, word_list)
        except InputError as error:
            form.add_error(None, str(error))
        else:
            return preview(request, word_list, report, change, drafts.keep(request, {**form.data}))
    return page(request, "form", title, word_list=word_list, form=form)


def _catch_up(form: forms.Form, word_list: WordList | None) -> None:
    form.data = _as_of_now({**form.data}, word_list)
    form.add_error(None, OVERTAKEN)


def _as_of_now(data: dict[str, Any], word_list: WordList | None) -> dict[str, Any]:
    """Once the admin has been told of another's change, it no longer stops theirs."""
    return {**data, "revision": word_list.revision if word_list else None}


def preview(
    request: HttpRequest,
    word_list: WordList | None,
    report: Report,
    change: Change,
    draft: str = "",
) -> HttpResponse:
    """The change travels in the page, signed for this address, so no worker has to remember it."""
    signed = signing.dumps(change, salt=request.path, compress=True)
    context = {"word_list": word_list, "report": report, "change": signed, "draft": draft}
    return page(request, "preview", "Check what will change", **context)


def confirm(request: HttpRequest, apply: Apply, word_list: WordList | None) -> HttpResponse:
    draft = request.POST.get("draft", "")

    def save() -> HttpResponse:
        response = apply(request, _confirmed(request))
        drafts.discard(request, draft)
        return response

    try:
        return once(request, save)
    except InputError as error:
        if not (data := stash.get(request, draft)):
            raise
        overtaken = isinstance(error, ConflictError)
        messages.error(request, OVERTAKEN if overtaken else str(error))
        draft = drafts.keep(request, _as_of_now(data, word_list) if overtaken else data)
        return redirect(f"{request.path}?draft={draft}")


def _confirmed(request: HttpRequest) -> Change:
    try:
        change: Change = signing.loads(
            request.POST["change"], salt=request.path, max_age=stash.LIFE
        )
    except signing.BadSignature as error:
        raise InputError("That preview has expired, so nothing was saved. Start again.") from error
    return change
