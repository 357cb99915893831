"""What every model's pages in the admin do beyond Django's own."""

from functools import partial
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import ChangeList
from django.http import HttpRequest, HttpResponse

from solver.engine.types import InputError

from .once import once

ODD_FILTER = "The address has a filter or a date that this page cannot use."


class CheckedChangeList(ChangeList):
    def get_queryset(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        """Django lets any date through to its arithmetic, and any lookup to the database."""
        if not self.get_filters_params().keys() <= self._offered():
            raise InputError(ODD_FILTER)
        try:
            return super().get_queryset(request, *args, **kwargs)
        except (IncorrectLookupParameters, ValueError, OverflowError) as error:
            raise InputError(ODD_FILTER) from error

    def _offered(self) -> set[str]:
        """The lookups that the page's own links make."""
        endings = "exact", "id__exact", "isnull"
        filters = {f"{name}__{ending}" for name in self.list_filter for ending in endings}
        return filters | {f"{self.date_hierarchy}__{part}" for part in ("year", "month", "day")}


class BaseAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """An odd filter is refused, and a double click saves or deletes once."""

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return CheckedChangeList

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return once(request, partial(super().changeform_view, request, *args, **kwargs))

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return once(request, partial(super().delete_view, request, *args, **kwargs))

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        view = partial(super().changelist_view, request, *args, **kwargs)
        return once(request, view) if "post" in request.POST else view()  # It confirms an action.
