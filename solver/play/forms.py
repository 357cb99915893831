"""What requests may say, checked before the engine sees it."""

import re
from datetime import date
from typing import Any

from django import forms

from solver.days import today
from solver.engine.advice import Options, Strategy
from solver.engine.board import MAX_ROWS, Board, Row
from solver.engine.lexicon import Lexicon
from solver.engine.spelling import Spelling
from solver.engine.types import InputError

from .game import Game, Rows, Undo

LARGEST_LIMIT = 20_000
FURTHEST_ZONE = 15 * 60
KEY = r"[0-9a-f]{1,8}"
KEYED_ROW = re.compile(rf"({KEY}):([^:]{{1,8}}:([012]{{1,8}}))")


class Form(forms.Form):
    def values(self) -> dict[str, Any]:
        """The cleaned data. No page shows these forms' errors, so the first is an InputError."""
        for name, errors in self.errors.items():
            raise InputError(f"{name}: {errors[0]}")
        return self.cleaned_data


class RowsField(forms.Field):
    """Rows as `key:word:digits`."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> Rows:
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


class StrategyField(forms.CharField):
    def clean(self, value: Any) -> Strategy:
        try:
            return Strategy(str(value or Strategy.BEST).lower())
        except ValueError as error:
            raise forms.ValidationError(f"Choose one of {', '.join(Strategy)}.") from error


class DayField(forms.CharField):
    """A date picker's value. While a date is being typed it can be odd, which counts as unset."""

    def clean(self, value: Any) -> date | None:
        try:
            return date.fromisoformat(str(value))
        except ValueError:
            return None


class DateField(forms.CharField):
    """The API's `date`: a day, `none`, or nothing for today."""

    def clean(self, value: Any) -> date | None:
        text = str(value or "").strip().lower()
        try:
            return None if text == "none" else date.fromisoformat(text) if text else today()
        except ValueError as error:
            raise forms.ValidationError("Give a day as YYYY-MM-DD, or none.") from error


class GameForm(Form):
    """A whole game, as the page posts it and as the session stores it. `game_data` writes it."""

    list = forms.SlugField(required=False, max_length=40)
    row = RowsField(required=False)
    hard = forms.BooleanField(required=False)
    strategy = StrategyField()
    day = DayField()
    no_history = forms.BooleanField(required=False)
    contrast = forms.BooleanField(required=False)
    hints = forms.BooleanField(required=False)
    hinted = forms.RegexField(r"^[1-9]:", required=False, max_length=200)
    pasted = forms.RegexField(r"^[012]+(,[012]+){0,5}\Z", required=False, max_length=60)
    undo = forms.SlugField(required=False, max_length=10)
    undo_row = RowsField(required=False)
    undo_list = forms.SlugField(required=False, max_length=40)
    undo_day = DayField()
    undo_hard = forms.NullBooleanField(required=False)
    undo_no_history = forms.NullBooleanField(required=False)

    def game(self) -> Game:
        values = dict(self.values())
        undo = Undo(
            *map(
                values.pop,
                ["undo", "undo_row", "undo_list", "undo_day", "undo_hard", "undo_no_history"],
            )
        )
        return Game(rows=values.pop("row"), undo=undo if undo.move else None, **values)


def game_data(game: Game) -> dict[str, Any]:
    undo = game.undo or Undo("", {})
    return {
        "list": game.list,
        "row": [f"{key}:{row}" for key, row in game.rows.items()],
        "hard": game.hard,
        "strategy": game.strategy.value,
        "day": str(game.day or ""),
        "no_history": game.no_history,
        "contrast": game.contrast,
        "hints": game.hints,
        "hinted": game.hinted,
        "pasted": game.pasted,
        "undo": undo.move,
        "undo_row": [f"{key}:{row}" for key, row in undo.rows.items()],
        "undo_list": undo.list,
        "undo_day": str(undo.day or ""),
        "undo_hard": str(undo.hard),
        "undo_no_history": str(undo.no_history),
    }


class PressForm(Form):
    """What the player pressed, and when."""

    # The browser's clock, in milliseconds since 1970, and the minutes that it is behind UTC.
    sent = forms.IntegerField(required=False, min_value=0, max_value=2**53)
    zone = forms.IntegerField(required=False, min_value=-FURTHEST_ZONE, max_value=FURTHEST_ZONE)
    press = forms.CharField(required=False, max_length=60)
    guess = forms.Field(required=False)  # checked against the word list, with its own messages
    editing = forms.CharField(required=False, max_length=8)
    key = forms.RegexField(rf"^{KEY}\Z", required=False)


class AdviceForm(Form):
    """A board and its options, as the API, the terminal and the page's own links give them."""

    list = forms.CharField(required=False, max_length=200)
    rows = forms.CharField(required=False, max_length=400)
    hard = forms.RegexField(r"^[01]\Z", required=False, error_messages={"invalid": "Give 1 or 0."})
    strategy = StrategyField()
    date = DateField()
    limit = forms.IntegerField(required=False, min_value=0, max_value=LARGEST_LIMIT)

    def board(self, lexicon: Lexicon) -> Board:
        rows = [row for row in self.values()["rows"].split(",") if row.strip()]
        return Board.parse(rows, lexicon.length, lexicon.spelling)

    def options(self) -> Options:
        values = self.values()
        return Options(values["hard"] == "1", values["strategy"], values["date"])


def game_options(game: Game) -> Options:
    return Options(game.hard, game.strategy, None if game.no_history else game.day or today())


def advice_query(game: Game) -> dict[str, str]:
    """The game, for an AdviceForm."""
    return {
        "list": game.list,
        "rows": str(game.board),
        "hard": str(int(game.hard)),
        "strategy": game.strategy.value,
        "date": "none" if game.no_history else str(game.day or ""),
    }
