"""The ways to change a list's words. Each ends in the same preview, and the same confirmation."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from solver.data import shipped
from solver.engine.content import ListContent, Weighing
from solver.engine.spelling import Spelling
from solver.engine.types import InputError
from solver.models import WordList
from solver.wordlists import store
from solver.wordlists.columns import word_fields
from solver.wordlists.imports import compare, edit_content, read_content
from solver.wordlists.report import Report

from .forms import FewWordsForm, NewListForm, SourcesForm, WordsForm
from .pages import confirmed, page, preview, record


def create(request: HttpRequest) -> HttpResponse:
    form = NewListForm(*_posted(request))
    return _ask(request, "Add a word list", None, form, lambda report: _read(form, report, None))


def edit_all(request: HttpRequest, list_id: int) -> HttpResponse:
    word_list = get_object_or_404(WordList, id=list_id)
    initial = {**word_list.word_fields(), "revision": word_list.revision}
    form = WordsForm(*_posted(request), initial=initial)
    return _ask(
        request, "Edit or import words", word_list, form, lambda r: _read(form, r, word_list)
    )


def edit_few(request: HttpRequest, list_id: int) -> HttpResponse:
    word_list = get_object_or_404(WordList, id=list_id)
    form = FewWordsForm(*_posted(request))

    def read(report: Report) -> ListContent:
        return edit_content(
            word_list.content(), report, *map(form.source, ["answers", "guesses", "remove"])
        )

    return _ask(request, "Add or remove a few words", word_list, form, read)


def versions(request: HttpRequest, list_id: int) -> HttpResponse:
    word_list = get_object_or_404(WordList, id=list_id)
    earlier = word_list.versions.defer("answers", "guesses", "counts")
    context = {"versions": earlier, "shipped": word_list.slug in shipped.NAMES}
    return page(request, "versions", "Earlier versions", word_list=word_list, **context)


def restore(request: HttpRequest, list_id: int, version_id: int) -> HttpResponse:
    word_list = get_object_or_404(WordList, id=list_id)
    return _offer(
        request, word_list, get_object_or_404(word_list.versions, id=version_id).content()
    )


def reset(request: HttpRequest, list_id: int) -> HttpResponse:
    word_list = get_object_or_404(WordList, id=list_id)
    if word_list.slug not in shipped.NAMES:
        raise Http404
    return _offer(request, word_list, shipped.content(word_list.slug))


@require_POST
def duplicate(request: HttpRequest, list_id: int) -> HttpResponse:
    original = get_object_or_404(WordList, id=list_id)
    copy = store.duplicate(original)
    record(request, copy, f"Copied from {original.slug}. It is hidden until you publish it.")
    return redirect("admin:solver_wordlist_change", copy.id)


def _posted(request: HttpRequest) -> tuple[Any, Any]:
    return (request.POST, request.FILES) if request.method == "POST" else (None, None)


def _read(form: WordsForm, report: Report, word_list: WordList | None) -> ListContent:
    values = form.cleaned_data
    if word_list and values["revision"] != word_list.revision:
        raise InputError(store.CONFLICT)
    # A box left as it was is no source: its words carry over, and yield to those in a file.
    kept = [name for name in ("guesses", "counts") if form.unchanged(name)]
    old = word_list.content() if word_list else ListContent(frozenset())
    base = replace(
        old,
        guesses=old.guesses if "guesses" in kept else frozenset(),
        counts=old.counts if "counts" in kept else {},
        weighing=Weighing(values["weighing"]),
        spelling=Spelling(values["fold_accents"], values["keep_letters"]),
    )
    guesses = None if "guesses" in kept else form.source("guesses")
    counts = None if "counts" in kept else form.source("counts")
    options = {"length": values["length"], "header": values["header"]}
    return read_content(base, report, form.required_source("answers"), guesses, counts, **options)


def _ask(
    request: HttpRequest,
    title: str,
    word_list: WordList | None,
    form: SourcesForm,
    read: Callable[[Report], ListContent],
) -> HttpResponse:
    if "change" in request.POST:
        return _apply(request, word_list)
    if form.is_valid():
        report = Report()
        try:
            names = {name: form.cleaned_data.get(name) for name in ("slug", "name", "published")}
            return _offer(request, word_list, read(report), report, **names)
        except InputError as error:
            form.add_error(None, str(error))
    return page(request, "form", title, word_list=word_list, form=form)


def _offer(
    request: HttpRequest,
    word_list: WordList | None,
    content: ListContent,
    report: Report | None = None,
    **names: Any,
) -> HttpResponse:
    if "change" in request.POST:
        return _apply(request, word_list)
    report = report or Report()
    compare(word_list.content() if word_list else None, content, report)
    if not word_list:
        state = "Players will see it at once." if names["published"] else "It will be hidden."
        report.changes.insert(0, (f"New list: {names['name']}", state))
    change = {
        "fields": word_fields(content),
        "revision": word_list and word_list.revision,
        "summary": ". ".join(heading for heading, _ in report.changes) + ".",
        **names,
    }
    return preview(request, word_list, report, change)


def _apply(request: HttpRequest, word_list: WordList | None) -> HttpResponse:
    change = confirmed(request)
    if word_list:
        by = f"{request.user.get_username()}: {change['summary']}"
        store.update(word_list, change["revision"], change["fields"], by)
    else:
        word_list = store.create(
            change["slug"], change["name"], change["fields"], published=change["published"]
        )
    record(request, word_list, change["summary"])
    return redirect("admin:solver_wordlist_changelist")
