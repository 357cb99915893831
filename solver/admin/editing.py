"""The ways to change a list's words. Each ends in the same preview, and the same confirmation."""

from dataclasses import replace
from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from solver.data import shipped
from solver.engine.content import ListContent, Weighing
from solver.engine.spelling import Spelling
from solver.engine.types import InputError
from solver.models import WordList
from solver.wordlists import store
from solver.wordlists.columns import word_fields
from solver.wordlists.imports import compare, edit_content, read_content
from solver.wordlists.report import Report
from solver.wordlists.space import check_space

from .forms import BY_COUNT_IF_ANY, FewWordsForm, NewListForm, WordsForm
from .once import once
from .pages import page, record
from .previews import Change, ask, confirm, preview


def create(request: HttpRequest) -> HttpResponse:
    def plan(form: NewListForm, report: Report) -> Change:
        names = {name: form.cleaned_data[name] for name in ("slug", "name", "published")}
        report.new_list(names["name"], names["published"])
        change = _plan(None, _read(form, report, None), report)
        change["fields"]["language"] = form.cleaned_data["language"]
        return change | names

    return ask(request, "Add a word list", NewListForm, plan, partial(_apply, None))


def edit_all(request: HttpRequest, list_id: int) -> HttpResponse:
    word_list = get_object_or_404(WordList, id=list_id)
    initial = {**word_list.word_fields(), "revision": word_list.revision}
    initial |= {
        part: word_list.exported(part, with_accents=True) for part in ("answers", "guesses")
    }
    initial["dotless_i"] = "true" if word_list.dotless_i else ""
    if word_list.weighing == Weighing.EQUAL and not initial["counts"]:
        initial["weighing"] = BY_COUNT_IF_ANY

    def plan(form: WordsForm, report: Report) -> Change:
        return _plan(word_list, _read(form, report, word_list), report)

    apply = partial(_apply, word_list)
    return ask(request, "Edit or import words", WordsForm, plan, apply, word_list, initial)


def edit_few(request: HttpRequest, list_id: int) -> HttpResponse:
    word_list = get_object_or_404(WordList, id=list_id)

    def plan(form: FewWordsForm, report: Report) -> Change:
        sources = map(form.source, ["answers", "guesses", "remove"])
        return _plan(word_list, edit_content(word_list.content(), report, *sources), report)

    apply = partial(_apply, word_list)
    return ask(request, "Add or remove a few words", FewWordsForm, plan, apply, word_list)


def versions(request: HttpRequest, list_id: int) -> HttpResponse:
    word_list = get_object_or_404(WordList, id=list_id)
    earlier = word_list.versions.defer("answers", "guesses", "counts", "spellings")
    context = {"versions": earlier, "shipped": word_list.resets_to}
    return page(request, "versions", "Earlier versions", word_list=word_list, **context)


def restore(request: HttpRequest, list_id: int, version_id: int) -> HttpResponse:
    word_list = get_object_or_404(WordList, id=list_id)
    return _offer(
        request, word_list, get_object_or_404(word_list.versions, id=version_id).content()
    )


def reset(request: HttpRequest, list_id: int) -> HttpResponse:
    word_list = get_object_or_404(WordList, id=list_id)
    if not word_list.resets_to:
        raise Http404
    return _offer(request, word_list, shipped.content(word_list.resets_to))


def duplicate(request: HttpRequest, list_id: int) -> HttpResponse:
    if request.method != "POST":
        return redirect("admin:solver_wordlist_change", list_id)
    original = get_object_or_404(WordList, id=list_id)

    def save() -> HttpResponse:
        copy = store.duplicate(original)
        record(request, copy, f"Copied from {original.slug}. It is hidden until you publish it.")
        return redirect("admin:solver_wordlist_change", copy.id)

    try:
        return once(request, save)
    except InputError as error:  # This address has no page of its own to go back to.
        messages.error(request, str(error))
        return redirect("admin:solver_wordlist_change", list_id)


def _read(form: WordsForm, report: Report, word_list: WordList | None) -> ListContent:
    values = form.cleaned_data
    if word_list and values["revision"] != word_list.revision:
        raise store.ConflictError
    # A box left as it was is no source: its words carry over, and yield to those in a file.
    kept = [name for name in ("guesses", "counts") if form.unchanged(name)]
    old = word_list.content() if word_list else ListContent(frozenset())
    base = replace(
        old,
        guesses=old.guesses if "guesses" in kept else frozenset(),
        counts=old.counts if "counts" in kept else {},
        spelling=Spelling(values["fold_accents"], values["keep_letters"], values["spell_out"]),
    )
    guesses = None if "guesses" in kept else form.source("guesses")
    counts = None if "counts" in kept else form.source("counts")
    options = {name: values[name] for name in ("length", "header", "dotless_i")}
    answers = form.required_source("answers")
    content = read_content(base, report, answers, guesses, counts, **options)
    return replace(content, weighing=_weighing(values["weighing"], content))


def _weighing(choice: str, content: ListContent) -> Weighing:
    if choice != BY_COUNT_IF_ANY:
        return Weighing(choice)
    return Weighing.COUNTS if content.counts.keys() & content.answers else Weighing.EQUAL


def _offer(request: HttpRequest, word_list: WordList, content: ListContent) -> HttpResponse:
    """Preview a change that needs no form."""
    if "change" in request.POST:
        return confirm(request, partial(_apply, word_list), word_list)
    report = Report()
    return preview(request, word_list, report, _plan(word_list, content, report))


def _plan(word_list: WordList | None, content: ListContent, report: Report) -> Change:
    old = word_list.content() if word_list else None
    compare(old, content, report)
    fields = word_fields(content, earlier=old)
    check_space(fields)
    revision = word_list.revision if word_list else None
    return {"fields": fields, "revision": revision, "summary": report.summary()}


def _apply(word_list: WordList | None, request: HttpRequest, change: Change) -> HttpResponse:
    if word_list:
        by = f"{request.user.get_username()}: {change['summary']}"
        store.update(word_list, change["revision"], change["fields"], by)
    else:
        with store.noting_default(partial(messages.warning, request)):
            word_list = store.create(
                change["slug"], change["name"], change["fields"], published=change["published"]
            )
    record(request, word_list, change["summary"])
    return redirect("admin:solver_wordlist_changelist")
