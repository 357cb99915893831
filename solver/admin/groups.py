"""The admin's pages for groups of players. They show names, and never a game or a group's link."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from solver.engine.types import InputError
from solver.groups import membership, names
from solver.models import Group, Member

from .base import BaseAdmin


class GroupForm(forms.ModelForm):  # type: ignore[type-arg]
    change_link = forms.BooleanField(
        label="Change the link",
        required=False,
        help_text="The old link stops working. Members find the new one on the group's page.",
    )
    remove = forms.ModelMultipleChoiceField(
        Member.objects.none(),
        label="Remove members",
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="The first is the owner, and the next takes over. With the last, the group goes.",
    )

    class Meta:
        model = Group
        fields = ["name"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if isinstance(field := self.fields.get("remove"), forms.ModelMultipleChoiceField):
            field.queryset = membership.members_of(self.instance)

    def clean_name(self) -> str:
        try:
            return names.group_name(self.cleaned_data["name"])
        except InputError as error:
            raise forms.ValidationError(str(error)) from error


class PlayersGroupAdmin(BaseAdmin):
    form = GroupForm
    list_display = ["name", "size", "started"]
    search_fields = ["name"]
    ordering = ["-id"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Group]:
        groups: QuerySet[Group] = super().get_queryset(request).annotate(size=Count("members"))
        return groups

    @admin.display(description="members", ordering="size")
    def size(self, group: Any) -> int:
        return int(group.size)

    def get_fields(self, request: HttpRequest, obj: Group | None = None) -> Any:
        can_change = self.has_change_permission(request, obj)
        return ["name", "change_link", "remove"] if can_change else ["name"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Group, form: Any, change: bool) -> None:
        membership.rename(obj, obj.name)
        if form.cleaned_data["change_link"]:
            membership.change_link(obj)
        form.cleaned_data["remove"].delete()
        membership.clear_empty()

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django would list every result of a group's chat, and ask for the right to delete it."""
        return list(map(str, objs)), {Group._meta.verbose_name_plural: len(objs)}, set(), []
