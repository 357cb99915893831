"""The admin's overview of the word lists, and each list's settings."""

from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import filesizeformat
from django.urls import URLPattern, path

from solver.engine.matrix import matrix_bytes
from solver.english import counted
from solver.models import WordList
from solver.runtime import lexicons
from solver.runtime.lexicons import Listing
from solver.wordlists import deleting, store

from . import editing, viewing, whole_list
from .base import BaseAdmin
from .forms import SettingsForm
from .pages import guarded

SETTINGS = ["name", "language", "published", "is_default", "weighing", "blocked"]
OVERVIEW = ["ready", "size", "length", "opening", "matrix_size"]


class WordListAdmin(BaseAdmin):
    """The form holds a list's settings. Its words have pages of their own, in `editing`."""

    form = SettingsForm
    list_display = ["name", "published", "is_default", *OVERVIEW]
    readonly_fields = ["slug", *OVERVIEW]

    def get_fields(self, request: HttpRequest, obj: WordList | None = None) -> Any:
        seen = ["seen_revision"] if self.has_change_permission(request, obj) else []
        return [*SETTINGS, *self.readonly_fields, *seen]

    def get_urls(self) -> list[URLPattern]:
        change, view = ["change_wordlist"], ["view_wordlist", "change_wordlist"]
        routes: list[tuple[str, Any, list[str]]] = [
            ("words/", editing.edit_all, change),
            ("few/", editing.edit_few, change),
            ("versions/", editing.versions, view),
            ("versions/<int:version_id>/", editing.restore, change),
            ("reset/", editing.reset, change),
            ("duplicate/", editing.duplicate, ["add_wordlist"]),
            ("look-up/", viewing.look_up, view),
            ("export/<slug:part>.<slug:kind>", viewing.export, view),
            ("export/", whole_list.export_whole, view),
        ]
        of_a_list = [
            path(f"<int:list_id>/{route}", guarded(page, *needs), name=f"wordlist_{page.__name__}")
            for route, page, needs in routes
        ]
        importing = guarded(whole_list.import_whole, "add_wordlist")
        return [
            path("import/", importing, name="wordlist_import_whole"),
            *of_a_list,
            *super().get_urls(),
        ]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return guarded(editing.create, "add_wordlist")(request)

    def render_change_form(
        self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        return super().render_change_form(
            request, context | {"parts": viewing.PARTS}, *args, **kwargs
        )

    def save_model(self, request: HttpRequest, obj: WordList, form: Any, change: bool) -> None:
        fields = {name: getattr(obj, name) for name in SETTINGS}
        by = f"{request.user.get_username()}: settings changed."
        with store.noting_default(partial(messages.warning, request)):
            store.update(obj, form.cleaned_data["seen_revision"], fields, by)
        content = obj.content()
        if unlisted := content.blocked - content.answers - content.guesses:
            messages.warning(
                request, f"Never suggested, but not on the list: {', '.join(sorted(unlisted))}."
            )
        if content.weighing.by_count and not content.counts:
            messages.warning(request, "The list has no word counts, so its answers weigh the same.")
        if "is_default" in form.changed_data and obj.published and not obj.is_default:
            messages.warning(
                request, "The oldest published list is the default until you tick another."
            )

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """A list's thousands of past answers go with it, unlisted."""
        names = [
            f"{doomed}, with {counted(doomed.past_answers.count(), 'past answer')}"
            for doomed in objs
        ]
        others = WordList.objects.filter(published=True).exclude(
            id__in=[doomed.id for doomed in objs]
        )
        protected = [] if others.exists() else ["The last published list, which players need"]
        return names, {"word lists": len(names)}, set(), protected

    def delete_model(self, request: HttpRequest, obj: WordList) -> None:
        self.delete_queryset(request, WordList.objects.filter(id=obj.id))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[WordList]) -> None:
        with store.noting_default(partial(messages.warning, request)):
            list_ids = list(queryset.values_list("id", flat=True))
            deleting.delete(list_ids, tell=partial(messages.info, request))

    @admin.display(description="answers + guesses")
    def size(self, word_list: WordList) -> str:
        return f"{word_list.answer_count:,}\xa0+\xa0{word_list.guess_count:,}"

    @admin.display(description="best opening")
    def opening(self, word_list: WordList) -> str:
        lexicon = lexicons.current(Listing.of(word_list))
        leaders = lexicons.opening_bits(lexicon).suggestions if lexicon else ()
        capitals = word_list.spelling.capitals
        return f"{capitals(leaders[0].word)}, {leaders[0].bits:.2f} bits" if leaders else "-"

    @admin.display(description="matrix")
    def matrix_size(self, word_list: WordList) -> str:
        words = word_list.answer_count + word_list.guess_count
        return filesizeformat(matrix_bytes(word_list.answer_count, words, word_list.length))

    def ready(self, word_list: WordList) -> str:
        listing = Listing.of(word_list)
        if listing.published and listing.hidden:
            return "Hidden by WORDLESITE_HIDDEN_LISTS"
        if not listing.wanted:
            return "Built when first picked"
        if lexicons.current(listing):
            return "Ready"
        failure = lexicons.failure(listing)
        lexicons.start_build(listing)
        return f"Could not be built: {failure}" if failure else "Being built; reload to see"
