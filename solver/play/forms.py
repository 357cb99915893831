"""What requests may say, checked before the engine sees it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django import forms

from solver.engine.advice import Options, Strategy, Vocabulary
from solver.engine.boards import Boards
from solver.engine.lexicon import Lexicon
from solver.engine.rules import WORDLE, Rules

from .fields import (
    Form,
    OptionField,
    PickedDayField,
    PuzzleDayField,
    RowsField,
    StepsField,
    ZoneField,
)
from .game import Game
from .grid import GRID_PATTERN, check_grid
from .rows import KEY_PATTERN, parse_rows, row_texts
from .scan import SCAN_PATTERN
from .undo import Move, Step

FORMAT = 4  # The page posts a game in the same format as the session stores it.
LARGEST_LIMIT = 20_000
LONGEST_ROWS = 2000  # characters, which are enough for the largest game


class RulesForm(Form):
    boards = forms.IntegerField(required=False)
    max_guesses = forms.IntegerField(required=False)

    def rules(self) -> Rules:
        values = self.values()
        return Rules.of(values["boards"], values["max_guesses"])


def rules_data(rules: Rules) -> dict[str, int]:
    return {"boards": rules.boards, "max_guesses": rules.guesses}


class GameForm(RulesForm):
    """A whole game. `game_data` writes it."""

    list = forms.SlugField(required=False, max_length=40)
    row = RowsField()
    hard = forms.BooleanField(required=False)
    strategy = OptionField(Strategy.BEST)
    any_word = forms.BooleanField(required=False)
    day = PickedDayField()
    no_history = forms.BooleanField(required=False)
    contrast = forms.BooleanField(required=False)
    hints = forms.BooleanField(required=False)
    hinted = forms.RegexField(r"^[\w,]+:", required=False, max_length=LONGEST_ROWS)
    pasted = forms.RegexField(rf"^{GRID_PATTERN}\Z", required=False)
    scanned = forms.RegexField(rf"^{SCAN_PATTERN}\Z", required=False)
    step = StepsField()
    next_list = forms.SlugField(required=False, max_length=40)
    pressed = forms.RegexField(rf"^{KEY_PATTERN}\Z", required=False)

    def game(self) -> Game:
        values = dict(self.values())
        rules = Rules.of(values.pop("boards"), values.pop("max_guesses"))
        check_grid(values["pasted"], rules)
        rows = parse_rows(values.pop("row"), rules)
        return Game(rules=rules, rows=rows, steps=values.pop("step"), **values)


class Format1UndoForm(Form):
    """Format 1 had a single step to undo, in fields of its own. An empty one meant no change."""

    undo = OptionField(Move.NEW)
    undo_row = RowsField()
    undo_list = forms.SlugField(required=False, max_length=40)
    undo_day = PickedDayField()
    undo_hard = forms.NullBooleanField(required=False)
    undo_no_history = forms.NullBooleanField(required=False)

    def step(self, game: Game) -> Step:
        values = self.values()
        hard, no_history = values["undo_hard"], values["undo_no_history"]
        return Step(
            move=values["undo"],
            recent=True,
            list=values["undo_list"] or game.list,
            hard=game.hard if hard is None else hard,
            no_history=game.no_history if no_history is None else no_history,
            day=values["undo_day"],
            pasted="",
            rows_text=",".join(row_texts(parse_rows(values["undo_row"], WORDLE))),
        )


def read_game(data: Mapping[str, Any]) -> Game:
    """The game that a page posted or a session holds, in any format."""
    game = GameForm(data).game()
    if data.get("undo"):
        return replace(game, steps=(Format1UndoForm(data).step(game),))
    return game


def game_data(game: Game) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "list": game.list,
        **rules_data(game.rules),
        "row": row_texts(game.rows),
        "hard": game.hard,
        "strategy": game.strategy.value,
        "any_word": game.any_word,
        "day": str(game.day or ""),
        "no_history": game.no_history,
        "contrast": game.contrast,
        "hints": game.hints,
        "hinted": game.hinted,
        "pasted": game.pasted,
        "scanned": game.scanned,
        "step": list(map(str, game.steps)),
        "next_list": game.next_list,
        "pressed": game.pressed,
    }


class PressForm(Form):
    """What the player pressed, and when."""

    press = forms.CharField(required=False, max_length=60)
    guess = forms.Field(required=False)  # It is checked against the list, with better messages.
    editing = forms.CharField(required=False, max_length=8)
    key = forms.RegexField(rf"^{KEY_PATTERN}\Z", required=False)
    # These are the options' controls. The game's own rules change only when the press is applied.
    chosen_boards = forms.IntegerField(required=False)
    chosen_guesses = forms.IntegerField(required=False)
    # This is the browser's clock, in milliseconds since 1970.
    sent = forms.IntegerField(required=False, min_value=0, max_value=2**53)
    zone = ZoneField(required=False)


class PracticeForm(Form):
    """What the player pressed on the practice page, and what that page was showing."""

    press = forms.CharField(required=False, max_length=20)
    guess = forms.Field(required=False)
    game = forms.RegexField(r"^[0-9a-f]{16}\Z")
    turn = forms.IntegerField(min_value=0)


class ZoneForm(Form):
    zone = ZoneField()


class DayForm(Form):
    date = PuzzleDayField()


class AdviceForm(RulesForm):
    """A game and its options, as the API, the terminal and the page's own links give them."""

    list = forms.CharField(required=False, max_length=200)
    rows = forms.CharField(required=False, max_length=LONGEST_ROWS)
    hard = forms.RegexField(r"^[01]\Z", required=False, error_messages={"invalid": "Give 1 or 0."})
    strategy = OptionField(Strategy.BEST)
    vocabulary = OptionField(Vocabulary.ANY)
    date = PuzzleDayField()
    limit = forms.IntegerField(required=False, min_value=0, max_value=LARGEST_LIMIT)

    def game(self, lexicon: Lexicon) -> Boards:
        rows = [row for row in self.values()["rows"].split(",") if row.strip()]
        return Boards.parse(rows, lexicon.length, lexicon.spelling, self.rules())

    def options(self) -> Options:
        values = self.values()
        return Options(
            hard=values["hard"] == "1",
            strategy=values["strategy"],
            day=values["date"],
            vocabulary=values["vocabulary"],
        )


def advice_query(game: Game, board: int | None = None) -> dict[str, str | int]:
    """The game, as an AdviceForm reads it. With `board`, it is that board as a game by itself."""
    several = game.rules.several
    boards = game.boards if board is None else Boards.of(game.boards.each[board])
    return {
        "list": game.list,
        "rows": str(boards),
        "hard": int(game.hard and not several),
        "strategy": game.strategy.value,
        "vocabulary": game.vocabulary.value,
        "date": "none" if game.no_history or several else str(game.day or ""),
        **({} if boards.rules == WORDLE else rules_data(boards.rules)),
    }
