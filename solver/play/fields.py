"""The form fields that a game and a request for advice are made of."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from enum import StrEnum
from typing import Any

from django import forms

from solver.days import today
from solver.engine.types import InputError

from .undo import MOST_STEPS, Step, Steps

FURTHEST_ZONE = 15 * 60


class Form(forms.Form):
    def __init__(self, data: Mapping[str, Any]) -> None:
        """Django copies every field in case a form changes one. None does, and it slows a tap."""
        self.base_fields = {}  # type: ignore[misc]
        super().__init__(data)
        self.fields = type(self).base_fields

    def values(self) -> dict[str, Any]:
        """The cleaned data. No page shows these forms' errors, so the first is an InputError."""
        for name, errors in self.errors.items():
            raise InputError(f"{name}: {errors[0]}")
        return self.cleaned_data


class RowsField(forms.Field):
    widget = forms.MultipleHiddenInput

    def clean(self, value: Any) -> list[object]:
        """They are parsed later, when the game's rules are known."""
        if isinstance(value, list | None):
            return value or []
        raise forms.ValidationError("These are not the rows of a game.")


class StepsField(forms.Field):
    widget = forms.MultipleHiddenInput

    def clean(self, value: Any) -> Steps:
        if isinstance(value, list | None) and len(value or []) <= MOST_STEPS:
            with suppress(InputError):
                return tuple(Step.parse(str(text)) for text in value or [])
        raise forms.ValidationError("These are not steps to undo.")


class OptionField(forms.Field):
    """One of an enumeration's members, in any letter case."""

    def __init__(self, default: StrEnum) -> None:
        super().__init__()
        self.default = default

    def clean(self, value: Any) -> StrEnum:
        choices = type(self.default)
        try:
            return choices(str(value or self.default).lower())
        except ValueError as error:
            raise forms.ValidationError(f"Choose one of {', '.join(choices)}.") from error


class PickedDayField(forms.Field):
    """A date picker's value. While a date is being typed it can be odd, which counts as unset."""

    def clean(self, value: Any) -> date | None:
        try:
            return date.fromisoformat(str(value))
        except ValueError:
            return None


class PuzzleDayField(forms.Field):
    """The API's `date`: a day, `none`, or nothing for today."""

    def clean(self, value: Any) -> date | None:
        text = str(value or "").strip().lower()
        if text == "none":
            return None
        try:
            return date.fromisoformat(text) if text else today()
        except ValueError as error:
            raise forms.ValidationError("Give a day as YYYY-MM-DD, or none.") from error


class ZoneField(forms.IntegerField):
    """The minutes that a browser's clock is behind UTC."""

    def __init__(self, required: bool = True) -> None:
        super().__init__(required=required, min_value=-FURTHEST_ZONE, max_value=FURTHEST_ZONE)
