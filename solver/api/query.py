"""A game and its options, checked before the engine sees them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from enum import StrEnum
from typing import Any

from django import forms
from django.utils.functional import lazystr

from solver.days import today
from solver.engine.advice import Options, Strategy, Vocabulary
from solver.engine.boards import Boards
from solver.engine.games import NamedGame, name_for_rules, named
from solver.engine.lexicon import Lexicon
from solver.engine.rules import WORDLE, Rules
from solver.engine.spelling import check_letters
from solver.engine.types import InputError
from solver.game.game import MOST_REFUSED
from solver.language import gettext, gettext_lazy, ngettext

LARGEST_LIMIT = 20_000
ONE_OR_NOUGHT = lazystr(gettext_lazy("Give 1 or 0."))  # Django fills in only its own lazy strings.
LONGEST_ROWS = 2000  # characters, which are enough for the largest game


class ContradictionError(InputError):
    """An option that does not go with the named game."""

    def __init__(self, option: str, reason: str) -> None:
        remedy = gettext("Leave out that option, or the game.")
        super().__init__(f"{option}: {reason} {remedy}")
        self.option = option
        self.reason = reason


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
            raise forms.ValidationError(
                gettext("Choose one of %(choices)s.", choices=", ".join(choices))
            ) from error


def puzzle_day(text: str) -> date | None:
    """Read a day, `none`, or nothing for today."""
    text = text.strip().lower()
    try:
        return None if text == "none" else date.fromisoformat(text) if text else today()
    except ValueError as error:
        raise InputError(
            "date: " + gettext("Give a day as YYYY-MM-DD, or %(no_day)s.", no_day="none")
        ) from error


class AdviceForm(forms.Form):
    game = forms.CharField(required=False, max_length=200)
    list = forms.CharField(required=False, max_length=200)
    rows = forms.CharField(required=False, max_length=LONGEST_ROWS)
    boards = forms.IntegerField(required=False)
    max_guesses = forms.IntegerField(required=False)
    hard = forms.RegexField(r"^[01]\Z", required=False, error_messages={"invalid": ONE_OR_NOUGHT})
    strategy = OptionField(Strategy.BEST)
    vocabulary = OptionField(Vocabulary.ANY)
    date = forms.CharField(required=False)
    refused = forms.Field(required=False, widget=forms.MultipleHiddenInput)  # It may be repeated.
    limit = forms.IntegerField(required=False, min_value=0, max_value=LARGEST_LIMIT)

    def values(self) -> dict[str, Any]:
        """The cleaned data. No page shows this form's errors, so the first is an InputError."""
        for name, errors in self.errors.items():
            raise InputError(f"{name}: {errors[0]}")
        return self.cleaned_data

    def named_game(self) -> NamedGame | None:
        values = self.values()
        if not values["game"]:
            return None
        game = named(values["game"])
        for option, reason in _contradictions(game, values):
            raise ContradictionError(option, reason)
        return game

    def word_list(self) -> str:
        game = self.named_game()
        return game.word_list if game else str(self.values()["list"])

    def rules(self) -> Rules:
        values = self.values()
        if game := self.named_game():
            return replace(game.rules, hard=values["hard"] == "1")
        return Rules.of(values["boards"], values["max_guesses"], hard=values["hard"] == "1")

    def parsed_boards(self, lexicon: Lexicon) -> Boards:
        rows = [row for row in self.values()["rows"].split(",") if row.strip()]
        return Boards.parse(rows, lexicon.length, lexicon.spelling, self.rules())

    def options(self, lexicon: Lexicon) -> Options:
        values = self.values()
        return Options(
            strategy=values["strategy"],
            vocabulary=values["vocabulary"],
            day=puzzle_day(values["date"]),
            refused=_refused(",".join(values["refused"] or ()), lexicon),
        )


def _contradictions(game: NamedGame, values: dict[str, Any]) -> Iterator[tuple[str, str]]:
    rules, title = game.rules, game.title
    if values["list"].lower() not in ("", game.word_list):
        yield (
            "list",
            gettext("%(game)s is played on the list %(list)s.", game=title, list=game.word_list),
        )
    if values["boards"] not in (None, rules.boards):
        yield (
            "boards",
            ngettext(
                "%(game)s has %(count)s board.",
                "%(game)s has %(count)s boards.",
                rules.boards,
                game=title,
            ),
        )
    if values["max_guesses"] not in (None, rules.guesses):
        yield (
            "max_guesses",
            gettext("%(game)s has %(guesses)s guesses.", game=title, guesses=rules.guesses),
        )
    if values["hard"] == "1" and not rules.with_mode(hard=True, past_answers=False).hard:
        yield "hard", gettext("%(game)s has no hard mode.", game=title)
    if values["date"] and puzzle_day(values["date"]) and not rules.past_answers:
        yield (
            "date",
            gettext("%(game)s has no past answers, so its date changes nothing.", game=title),
        )


def _refused(text: str, lexicon: Lexicon) -> frozenset[str]:
    words = {lexicon.spelling.clean(word) for word in re.split(r"[\s,;]+", text) if word}
    if len(words) > MOST_REFUSED:
        raise InputError("refused: " + gettext("Give at most %(most)s words.", most=MOST_REFUSED))
    return frozenset(check_letters(word, lexicon.length) for word in words)


def as_query(word_list: str, boards: Boards, options: Options) -> dict[str, object]:
    """Write what an AdviceForm reads."""
    rules = boards.rules
    query: dict[str, object] = {
        "list": word_list,
        "rows": boards,
        "hard": int(rules.hard),
        "strategy": options.strategy.value,
        "vocabulary": options.vocabulary.value,
        "date": options.day if rules.past_answers else "none",
    }
    if name := name_for_rules(word_list, rules):
        query |= {"game": name}
    elif (rules.boards, rules.guesses) != (WORDLE.boards, WORDLE.guesses):
        query |= {"boards": rules.boards, "max_guesses": rules.guesses}
    return query | ({"refused": ",".join(sorted(options.refused))} if options.refused else {})
