"""What requests may say, checked before the engine sees it."""

import re
from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.http import urlencode

from .engine.board import MAX_ROWS, Board, Row
from .engine.lexicon import Lexicon
from .engine.spelling import Spelling
from .engine.types import InputError
from .game import Game, Undo

MAX_WORDS = 20_000
KEYED_ROW = re.compile(r"([0-9a-f]{1,8}):([^:]{1,8}:([012]{1,8}))")


class Form(forms.Form):
    def checked(self) -> dict[str, Any]:
        """The cleaned values, or the first error as an InputError."""
        for name, errors in self.errors.items():
            raise InputError(f"{name}: {errors[0]}")
        return self.cleaned_data


class RowsField(forms.Field):
    """Rows as `key:word:digits`."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> dict[str, Row]:
        if not isinstance(value or [], list) or len(value or []) > MAX_ROWS:
            raise forms.ValidationError("These are not the rows of a game.")
        rows = dict(map(self._parse, value or []))
        if len({len(row.guess) for row in rows.values()}) > 1:
            raise forms.ValidationError("The rows differ in length.")
        return rows

    @staticmethod
    def _parse(text: object) -> tuple[str, Row]:
        if not (match := KEYED_ROW.fullmatch(str(text))):
            raise forms.ValidationError("A row is damaged.")
        try:
            return match[1], Row.parse(match[2], len(match[3]), Spelling())
        except InputError as error:
            raise forms.ValidationError("A row is damaged.") from error


class GameForm(Form):
    """A whole game, as the page posts it and as the session stores it. `game_data` writes it."""

    list = forms.SlugField(required=False, max_length=40)
    row = RowsField(required=False)
    contrast = forms.BooleanField(required=False)
    undo = forms.CharField(required=False, max_length=2000)

    def game(self) -> Game:
        values = dict(self.checked())
        return Game(rows=values.pop("row"), undo=_read_undo(values.pop("undo")), **values)


def game_data(game: Game) -> dict[str, Any]:
    return {
        "list": game.list,
        "row": [f"{key}:{row}" for key, row in game.rows.items()],
        "contrast": game.contrast,
        "undo": write_undo(game.undo),
    }


def write_undo(undo: Undo | None) -> str:
    return urlencode({**game_data(undo.game), "move": undo.move}, doseq=True) if undo else ""


def _read_undo(text: str) -> Undo | None:
    if not text:
        return None
    data = QueryDict(text, mutable=True)
    data.pop("undo", None)
    return Undo(data.get("move", ""), GameForm(data).game())


class PressForm(Form):
    """What the player pressed, beside the game itself."""

    press = forms.CharField(required=False, max_length=40)
    guess = forms.Field(required=False)  # checked against the word list, with its own messages
    editing = forms.CharField(required=False, max_length=8)
    sent = forms.IntegerField(required=False, min_value=0, max_value=2**53)
    zone = forms.IntegerField(required=False, min_value=-15 * 60, max_value=15 * 60)


class AdviceForm(Form):
    """A board in a query string, as the API, the terminal and the page's own links give it."""

    list = forms.CharField(required=False, max_length=200)
    rows = forms.CharField(required=False, max_length=400)
    limit = forms.IntegerField(required=False, min_value=0, max_value=MAX_WORDS)

    def board(self, lexicon: Lexicon) -> Board:
        rows = [row for row in self.checked()["rows"].split(",") if row.strip()]
        return Board.parse(rows, lexicon.length, lexicon.spelling)


def advice_query(game: Game) -> Mapping[str, str]:
    return {"list": game.list, "rows": str(game.board)}
