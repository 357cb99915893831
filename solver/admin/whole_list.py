"""All of a list in one file: exporting it, and importing it."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from solver.engine.types import InputError
from solver.models import WordList
from solver.wordlists import past_answers, store, whole
from solver.wordlists.report import Report

from .forms import WholeListForm
from .pages import download, record
from .previews import Change, ask

TO_REPLACE = ["solver.change_wordlist", "solver.add_pastanswer", "solver.change_pastanswer"]


def export_whole(request: HttpRequest, list_id: int) -> HttpResponse:
    word_list = get_object_or_404(WordList, id=list_id)
    return download(whole.export(word_list), "application/json", f"{word_list.slug}.wordlist.json")


def import_whole(request: HttpRequest) -> HttpResponse:
    return ask(request, "Import a whole list", WholeListForm, partial(_plan, request), _apply)


def _plan(request: HttpRequest, form: WholeListForm, report: Report) -> Change:
    if not (source := form.upload("list")):
        raise InputError("Choose a file to import.")
    change = whole.plan(whole.read(source, form.cleaned_data["slug"]), report)
    if change["revision"] and not request.user.has_perms(TO_REPLACE):
        raise InputError(f"You may not replace the list {change['slug']}. Give another slug.")
    return {**change, "summary": report.summary()}


def _apply(request: HttpRequest, change: Change) -> HttpResponse:
    with store.noting_default(partial(messages.warning, request)):
        word_list, stored = whole.apply(
            change, f"{request.user.get_username()}: whole list imported."
        )
        record(request, word_list, change["summary"])
    if note := past_answers.not_stored(len(change["answers"]), stored):
        messages.warning(request, note)
    return redirect("admin:solver_wordlist_changelist")
