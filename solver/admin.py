from django.contrib import admin
from django.http import HttpRequest

from .models import WordList


@admin.register(WordList)
class WordListAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["name", "slug", "length", "weighing", "is_default"]
    fields = ["name", "slug", "length", "weighing", "answers", "guesses"]
    readonly_fields = ["slug", "length", "weighing", "answers", "guesses"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: WordList | None = None) -> bool:
        return False
