"""The admin's pages for past answers: editing, importing and fetching them."""

from datetime import date
from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.forms import DateInput
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path

from solver.data import shipped
from solver.days import last_ended_day
from solver.engine import history
from solver.engine.types import InputError
from solver.models import PastAnswer, SyncStatus, WordList
from solver.wordlists import past_answers, sync
from solver.wordlists.report import Report

from .forms import PastAnswersForm
from .pages import confirmed, guarded, page, preview, record


def upload(request: HttpRequest) -> HttpResponse:
    if "change" in request.POST:
        return _apply(request)
    form = PastAnswersForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        values, report = form.cleaned_data, Report()
        word_list = values["word_list"]
        options = {name: values[name] for name in ("as_of", "header", "date_order")}
        try:
            new, corrected = past_answers.read(
                word_list, form.required_source("answers"), report, **options
            )
        except InputError as error:
            form.add_error(None, str(error))
        else:
            answers = [(str(day), word, dated) for day, word, dated in new]
            return preview(
                request,
                word_list,
                report,
                {"list": word_list.id, "answers": answers, "corrected": corrected},
            )
    return page(request, "form", "Import past answers", form=form)


def _apply(request: HttpRequest) -> HttpResponse:
    change = confirmed(request)
    word_list = get_object_or_404(WordList, id=change["list"])
    answers = [history.UsedWord(date.fromisoformat(day), *rest) for day, *rest in change["answers"]]
    past_answers.add(word_list, answers, change["corrected"])
    record(request, word_list, f"Past answers imported: {len(answers):,}.")
    return redirect("admin:solver_pastanswer_changelist")


def fetch(request: HttpRequest) -> HttpResponse:
    if not (word_list := WordList.objects.filter(slug=shipped.NYT).first()):
        raise InputError(
            f"The NYT's answers go to the list with the slug {shipped.NYT}, and there is none."
        )
    if request.method == "POST":
        sync.start(word_list)
        messages.info(request, "Fetching has started. It goes on if you leave this page.")
        return redirect(request.path)
    status = SyncStatus.objects.filter(word_list=word_list).first()
    context = {
        "word_list": word_list,
        "status": status,
        "fetching": status and status.message.startswith("Fetching"),
        "missing": len(sync.missing_days(word_list)),
    }
    return page(request, "fetch", "Fetch past answers from the NYT", **context)


class PastAnswerAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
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
            return db_field.formfield(
                widget=DateInput({"type": "date", "max": last_ended_day()}, "%Y-%m-%d")
            )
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
        if obj.word not in obj.word_list.answers.split():
            messages.warning(request, f"{obj.word} is not an answer on {obj.word_list}.")

    def delete_model(self, request: HttpRequest, obj: PastAnswer) -> None:
        self.delete_queryset(request, PastAnswer.objects.filter(id=obj.id))

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[PastAnswer]) -> None:
        for word_list in WordList.objects.filter(id__in=queryset.values("word_list")):
            word_list.touch()
        queryset.delete()
