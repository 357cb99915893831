"""The admin's pages for past answers: editing, importing and fetching them."""

from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.forms import DateInput
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path

from solver.data import shipped
from solver.days import last_ended_day
from solver.engine.types import InputError
from solver.models import EARLIEST_DAY, HostChoices, PastAnswer, WordList
from solver.wordlists import past_answers, sync
from solver.wordlists.report import Report

from .base import BaseAdmin
from .forms import PastAnswersForm
from .pages import guarded, page, record
from .previews import Change, ask


def upload(request: HttpRequest) -> HttpResponse:
    return ask(request, "Import past answers", PastAnswersForm, _plan, _apply)


def _plan(form: PastAnswersForm, report: Report) -> Change:
    values = form.cleaned_data
    word_list, source = values["word_list"], form.required_source("answers")
    options = {name: values[name] for name in ("as_of", "header", "date_order")}
    new, corrected = past_answers.read(word_list, source, report, **options)
    return {"list": word_list.id, "answers": past_answers.to_plain(new), "corrected": corrected}


def _apply(request: HttpRequest, change: Change) -> HttpResponse:
    if not (word_list := WordList.objects.filter(id=change["list"]).first()):
        raise InputError("That list has been deleted, so nothing was saved.")
    answers = past_answers.from_plain(change["answers"])
    stored = past_answers.add(word_list, answers, change["corrected"])
    record(request, word_list, f"Past answers imported: {len(stored):,}.")
    if note := past_answers.not_stored(len(answers), len(stored)):
        messages.warning(request, note)
    return redirect("admin:solver_pastanswer_changelist")


def fetch(request: HttpRequest) -> HttpResponse:
    if not (word_list := WordList.objects.filter(slug=shipped.NYT).first()):
        raise InputError(
            f"The NYT's answers go to the list with the slug {shipped.NYT}, and there is none."
        )
    if request.method == "POST":
        if switch := request.POST.get("daily"):
            HostChoices.store(fetch_daily=switch == "on")
        if switch != "off":
            sync.start(word_list)
            messages.info(request, "Fetching is under way. It goes on if you leave this page.")
        return redirect(request.path)
    status = sync.status_of(word_list)
    context = {
        "word_list": word_list,
        "status": status,
        "fetching": status and sync.is_fetching(status),
        "missing": len(sync.missing_days(word_list)),
    }
    return page(request, "fetch", "Fetch past answers from the NYT", **context)


class PastAnswerAdmin(BaseAdmin):
    list_display = ["word", "used", "word_list"]
    list_filter = ["word_list", "dated"]
    search_fields = ["word"]
    date_hierarchy = "day"
    # Each row would otherwise fetch a copy of its whole list.
    list_select_related = ()

    def get_queryset(self, request: HttpRequest) -> QuerySet[PastAnswer]:
        return super().get_queryset(request).prefetch_related("word_list")

    @admin.display(ordering="day")
    def used(self, answer: PastAnswer) -> str:
        return f"{'on' if answer.dated else 'by'} {answer.day}"

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        """Plain fields: the admin's own offer "Today", and adding a list in a pop-up."""
        if db_field.name == "day":
            limits = {"type": "date", "min": EARLIEST_DAY, "max": last_ended_day()}
            return db_field.formfield(widget=DateInput(limits, "%Y-%m-%d"))
        return db_field.formfield(**kwargs)

    def get_urls(self) -> list[URLPattern]:
        return [
            # An import can also correct a day, so it needs both permissions.
            path(
                "import/",
                guarded(guarded(upload, "change_pastanswer"), "add_pastanswer"),
                name="pastanswer_import",
            ),
            path("fetch/", guarded(fetch, "add_pastanswer"), name="pastanswer_fetch"),
            *super().get_urls(),
        ]

    def save_model(self, request: HttpRequest, obj: PastAnswer, form: Any, change: bool) -> None:
        obj.save()
        for word_list in WordList.objects.filter(
            id__in=[obj.word_list_id, form.initial.get("word_list")]
        ):
            word_list.touch()
        if obj.word not in obj.word_list.text("answers").split():
            messages.warning(request, f"{obj.word} is not an answer on {obj.word_list}.")

    def delete_model(self, request: HttpRequest, obj: PastAnswer) -> None:
        self.delete_queryset(request, PastAnswer.objects.filter(id=obj.id))

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[PastAnswer]) -> None:
        for word_list in WordList.objects.filter(id__in=queryset.values("word_list")):
            word_list.touch()
        queryset.delete()
