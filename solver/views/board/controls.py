"""The controls in Options: what they show, which of them to offer, and what a change does."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Self

import msgspec
from django.http import QueryDict

from solver.engine.advice import Strategy, Vocabulary
from solver.engine.games import named
from solver.engine.lexicon import Lexicon
from solver.engine.rules import Rules
from solver.engine.types import InputError
from solver.game.game import CUSTOM, Game
from solver.game.history import Move
from solver.game.screen import Screen
from solver.game.state import State

SWITCHES = ("hard", "no_history", "any_word", "contrast")


@dataclass(frozen=True)
class Controls:
    """Each field has the name of its control."""

    chosen_game: str
    list: str
    chosen_boards: int
    chosen_guesses: int
    strategy: Strategy
    day: date | None
    hard: bool
    no_history: bool
    any_word: bool
    contrast: bool

    @classmethod
    def of(cls, state: State) -> Self:
        game, preferences = state.game, state.preferences
        return cls(
            chosen_game=game.choice,
            list=game.word_list,
            chosen_boards=game.rules.boards,
            chosen_guesses=game.rules.guesses,
            strategy=preferences.strategy,
            day=game.day,
            hard=game.rules.hard,
            no_history=not game.rules.past_answers,
            any_word=preferences.vocabulary is Vocabulary.ANY,
            contrast=preferences.contrast,
        )

    @classmethod
    def posted(cls, data: QueryDict, state: State) -> Self:
        """A form that has no controls leaves the options as they are."""
        if "list" not in data:
            return cls.of(state)
        values = {name: name in data for name in SWITCHES} | {"day": _day(data.get("day", ""))}
        return msgspec.convert(data.dict() | values, cls, strict=False)


def _day(text: str) -> date | None:
    """While a date is being typed it can be odd, which counts as unset."""
    with suppress(ValueError):
        return date.fromisoformat(text)
    return None


def offered(game: Game, lexicon: Lexicon) -> set[str]:
    """Name those of the switches, and the date, that would change something in this game."""
    allowed = game.rules.with_mode(hard=True, past_answers=True)
    has_history = allowed.past_answers and bool(lexicon.model.history.answers)
    counts = {
        "contrast": True,
        "hard": allowed.hard,
        "no_history": has_history,
        # Besides choosing the past answers, the date is the one under which a game is kept.
        "day": (has_history and game.rules.past_answers)
        or (game.over and game.boards.only)
        or game.day,
        "any_word": lexicon.has_unfamiliar_words,
    }
    return {name for name, has_effect in counts.items() if has_effect}


def changed(screen: Screen, was: Controls, now: Controls) -> Screen:
    """Apply the controls that the player has changed since the page was drawn."""
    if now == was:
        return screen
    if now.chosen_game != was.chosen_game:
        screen = picked(screen, now.chosen_game)
    if now.list != was.list:
        screen = screen.on_list(now.list)
    if (now.hard, now.no_history) != (was.hard, was.no_history):
        mode = screen.game.choose_mode(hard=now.hard, past_answers=not now.no_history)
        screen = screen.after(Move.MODE, mode)
    if (now.chosen_boards, now.chosen_guesses) != (was.chosen_boards, was.chosen_guesses):
        screen = _resized(screen, was, now)
    if now.day != was.day:
        screen = screen.after(Move.DATE, screen.game.choose_day(now.day))
    preferences = screen.state.preferences._replace(
        strategy=now.strategy,
        vocabulary=Vocabulary.ANY if now.any_word else Vocabulary.FAMILIAR,
        contrast=now.contrast,
    )
    return screen.having(preferences=preferences)


def picked(screen: Screen, name: str) -> Screen:
    if name == CUSTOM:
        custom = replace(screen.game, custom=True)
        return replace(screen.after(Move.GAME, custom), options_open=True)
    return screen.playing(named(name))


def _resized(screen: Screen, was: Controls, now: Controls) -> Screen:
    """Another game brings its own number of guesses, unless that was changed too."""
    guesses = None if now.chosen_guesses == was.chosen_guesses else now.chosen_guesses
    try:
        rules = Rules.of(now.chosen_boards, guesses)
        game = screen.game.resized(rules.boards, rules.guesses)
    except InputError as error:
        return screen.noting(str(error))
    return screen.after(Move.GUESSES if rules.boards == was.chosen_boards else Move.NEW, game)
