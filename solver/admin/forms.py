"""The admin's forms for a list's words, its settings and its past answers."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.core.validators import RegexValidator

from solver.engine.spelling import KEPT_LETTERS, check_spelled_out, normalise
from solver.engine.types import InputError, quoted
from solver.models import WordList
from solver.reading import MAX_FILE_BYTES, MAX_LENGTH, MIN_LENGTH, DateOrder, Header, read_words
from solver.reading.list_file import check_language
from solver.wordlists.columns import lines
from solver.wordlists.report import Input
from solver.wordlists.store import CONFLICT, check_name

from .drafts import KeptFileField

FILE_HELP = (
    f"Text, CSV, JSON or .xlsx, up to {MAX_FILE_BYTES // 10**6} MB. It is used instead of the box."
)
LANGUAGE_HELP = WordList._meta.get_field("language").help_text
BY_COUNT_IF_ANY = "auto"
WEIGHINGS = {BY_COUNT_IF_ANY: "By word count, if there are counts", **WordList.WEIGHINGS}
HEADERS = {Header.AUTO: "Work it out", Header.YES: "Yes", Header.NO: "No"}
DOTLESS = {"": "Work it out", "true": "Yes", "false": "No"}
DATE_ORDERS = {
    DateOrder.AUTO: "Work it out",
    DateOrder.DAY_FIRST: "Day first",
    DateOrder.MONTH_FIRST: "Month first",
}


def words_box(label: str, help_text: str = "", rows: int = 6) -> forms.CharField:
    widget = forms.Textarea({"rows": rows, "spellcheck": "false"})
    # Not stripped, so that line numbers are the ones in the box.
    return forms.CharField(
        label=label, help_text=help_text, widget=widget, required=False, strip=False
    )


def words_file(label: str = "Or upload a file", help_text: str = FILE_HELP) -> forms.FileField:
    # The reader decides whether a part may be empty.
    return KeptFileField(label=label, help_text=help_text, required=False, allow_empty_file=True)


def header_choice() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label="First line is a header",
        choices=HEADERS.items(),
        coerce=Header,
        required=False,
        empty_value=Header.AUTO,
    )


def checked(check: Callable[[str], str], text: str) -> str:
    """Show the fault that a check finds beside the field."""
    try:
        return check(text)
    except InputError as error:
        raise forms.ValidationError(str(error)) from error


class LanguageField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return checked(check_language, super().to_python(value) or "")


class SourcesForm(forms.Form):
    def upload(self, name: str) -> Input | None:
        file = self.cleaned_data.get(f"{name}_file")
        return Input(file.name, file.read(MAX_FILE_BYTES + 1)) if file else None

    def source(self, name: str) -> Input | None:
        if upload := self.upload(name):
            return upload
        text = self.cleaned_data[name]
        label = str(self.fields[name].label)
        return Input(label, text, self.unchanged(name)) if text.strip() else None

    def unchanged(self, name: str) -> bool:
        same = self.cleaned_data[name].split() == self.initial.get(name, "").split()
        return same and not self.cleaned_data.get(f"{name}_file")

    def required_source(self, name: str) -> Input:
        if not (source := self.source(name)):
            raise InputError(f"{self.fields[name].label}: paste some, or upload a file.")
        return source


class WordsForm(SourcesForm):
    revision = forms.IntegerField(widget=forms.HiddenInput, required=False)
    answers = words_box("Answers", "The words that can be the answer.", rows=10)
    answers_file = words_file()
    guesses = words_box("Extra guesses", "Optional: words that can be played, but never win.")
    guesses_file = words_file()
    counts = words_box("Word counts", "Optional: a word and how common it is, on each line.")
    counts_file = words_file()
    weighing = forms.ChoiceField(label="Weigh answers", choices=WEIGHINGS.items())
    length = forms.IntegerField(
        label="Word length",
        min_value=MIN_LENGTH,
        max_value=MAX_LENGTH,
        required=False,
        help_text="Words of other lengths are skipped. Leave it empty to go by the answers.",
    )
    fold_accents = forms.BooleanField(required=False, help_text="É counts as E, here and in play.")
    keep_letters = forms.CharField(
        label="Never fold",
        max_length=40,
        required=False,
        initial=KEPT_LETTERS,
        help_text="Letters in their own right, which keep their mark.",
    )
    spell_out = forms.CharField(
        label="Write as two letters",
        max_length=40,
        required=False,
        help_text="With äöüß, HÖHE is HOEHE and ß is SS, here and in play. Also œ and æ.",
    )
    dotless_i = forms.NullBooleanField(
        label="Capital I is dotless ı",
        required=False,
        widget=forms.Select(choices=DOTLESS.items()),
        help_text="As in Turkish, where İ is the capital of i.",
    )
    header = header_choice()

    def clean_keep_letters(self) -> str:
        return "".join(filter(str.isalpha, normalise(self.cleaned_data["keep_letters"])))[:40]

    def clean_spell_out(self) -> str:
        return checked(check_spelled_out, self.cleaned_data["spell_out"])


class NewListForm(WordsForm):
    name = forms.CharField(max_length=60, help_text="What players see.")
    slug = forms.CharField(
        max_length=40,
        validators=[
            RegexValidator(r"^[-\w]+\Z", "Use a to z, digits and hyphens.", flags=re.ASCII)
        ],
        help_text="Its name in links and commands. It cannot be changed later.",
    )
    language = LanguageField(required=False, help_text=LANGUAGE_HELP)
    published = forms.BooleanField(required=False, initial=True)
    field_order = ["name", "slug", "language", "published"]

    def clean_name(self) -> str:
        return checked(partial(check_name, slug=""), self.cleaned_data["name"])

    def clean_slug(self) -> str:
        slug: str = self.cleaned_data["slug"].lower()
        if WordList.objects.filter(slug=slug).exists():
            raise forms.ValidationError("Another list has that slug.")
        return slug


class WholeListForm(SourcesForm):
    list_file = words_file("File", "One that Export the whole list, or export_list, has made.")
    slug = forms.CharField(
        required=False,
        help_text="Leave it empty to keep the file's own. A list with the same slug is replaced.",
    )


class FewWordsForm(SourcesForm):
    answers = words_box("Add as answers", rows=3)
    guesses = words_box("Add as extra guesses", "An answer named here stops being one.", rows=3)
    remove = words_box("Remove", rows=3)


class PastAnswersForm(SourcesForm):
    word_list = forms.ModelChoiceField(WordList.objects.all(), empty_label=None)
    answers = words_box("Past answers", "A date and a word on each line, or only words.")
    answers_file = words_file()
    as_of = forms.DateField(
        label="Undated ones were used by",
        required=False,
        input_formats=["%Y-%m-%d"],
        widget=forms.DateInput({"type": "date"}),
        help_text="They count for puzzles after this day. Leave it empty for the latest.",
    )
    date_order = forms.TypedChoiceField(
        label="Dates like 01/02/2026",
        choices=DATE_ORDERS.items(),
        coerce=DateOrder,
        required=False,
        empty_value=DateOrder.AUTO,
    )
    header = header_choice()


class SettingsForm(forms.ModelForm):  # type: ignore[type-arg]
    seen_revision = forms.IntegerField(widget=forms.HiddenInput)
    blocked = words_box("Never suggest", "They still count as answers and can be played.", rows=3)

    class Meta:
        model = WordList
        fields = ["name", "language", "published", "is_default", "weighing", "blocked"]
        field_classes = {"language": LanguageField}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["seen_revision"] = self.instance.revision

    def clean_name(self) -> str:
        return checked(partial(check_name, slug=self.instance.slug), self.cleaned_data["name"])

    def clean_blocked(self) -> str:
        text, word_list = self.cleaned_data["blocked"], self.instance
        if not text.strip():
            return ""
        try:
            reading = read_words(
                text, length=word_list.length, spelling=word_list.spelling, header=Header.NO
            )
        except InputError as error:
            raise forms.ValidationError(str(error)) from error
        if bad := [
            f"Line {s.line}: {s.text} ({s.reason})"
            for s in reading.skipped
            if s.reason != "duplicate"
        ]:
            raise forms.ValidationError(bad[:10])
        return lines(reading.words)

    def clean(self) -> None:
        super().clean()
        values = self.cleaned_data
        if values.get("seen_revision") != self.instance.revision:
            self.data = {**dict(self.data.items()), "seen_revision": self.instance.revision}
            raise forms.ValidationError(self._conflict())
        if not values["published"]:
            if not WordList.objects.filter(published=True).exclude(id=self.instance.id).exists():
                self.add_error("published", "The last published list cannot be hidden.")
            elif values["is_default"] and not self.instance.is_default:
                self.add_error("is_default", "The default list must be published.")

    def _conflict(self) -> str:
        """The form comes back as it was typed, so say where it differs from what is stored now."""
        differing = [
            f"{self[name].label} (now {self._stored(name)})"
            for name in self.changed_data
            if name != "seen_revision"
        ]
        replaced = f" That will replace: {'; '.join(differing)}." if differing else ""
        return f"{CONFLICT} What you entered is below, to save again.{replaced}"

    def _stored(self, name: str) -> str:
        value = self.initial[name]
        if isinstance(value, bool):
            return "ticked" if value else "not ticked"
        return quoted(" ".join(value.split()), 200) if value else "empty"
