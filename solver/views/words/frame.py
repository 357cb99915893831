"""What all the Words pages share: the game that they are about, and its picker."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any, Self
from urllib.parse import urlencode

from django.http import HttpResponse, HttpResponseRedirect
from django.utils.encoding import escape_uri_path
from django_htmx.http import HttpResponseClientRedirect

from solver.api.query import AdviceForm
from solver.engine.advice import Options, Vocabulary, advise
from solver.engine.history import PastAnswers
from solver.engine.position import Position
from solver.game.game import Game
from solver.game.history import History
from solver.game.screen import Screen
from solver.runtime import lexicons
from solver.wordlists.archive import Archive

from ..board.waiting import wait_for_first_game
from ..support.request import Request, saved_or_first
from ..support.spelled import render_words

OVERRIDES = ("game", "list")
View = Callable[..., HttpResponse]


@dataclass(frozen=True)
class Scope:
    """The player's own game, or the one that the address names instead."""

    screen: Screen  # Its game has no rows. It is never to be saved.
    override: dict[str, str]  # Every link and form of these pages carries this on.

    @classmethod
    def of(cls, request: Request) -> Self:
        state = saved_or_first(request).state
        override = {name: request.GET[name] for name in OVERRIDES if request.GET.get(name)}
        own = state.game
        game = _named_in(override, own) if override else own.restart().choose_day(own.chosen.day)
        return cls(Screen.of(replace(state, game=game), History(), request.today), override)

    @property
    def game(self) -> Game:
        return self.screen.game

    @property
    def picked(self) -> str:
        """The value of the picker's option."""
        named = self.game.named
        is_by_list = "list" in self.override or (self.game.custom and not self.override)
        return f"game:{named.name}" if named and not is_by_list else f"list:{self.game.word_list}"

    @property
    def title(self) -> str:
        return self.game.named.title if self.game.named else self.screen.listing.title

    def query(self, **more: object) -> str:
        """The end of an address, with its question mark if it needs one."""
        given = {name: value for name, value in (self.override | more).items() if value}
        return f"?{urlencode(given, safe=',')}" if given else ""

    def start(self) -> Position:
        """An empty board, with the game's chances."""
        return self.positions()[0]

    def positions(self, vocabulary: Vocabulary | None = None) -> list[Position]:
        """The empty game, as a planner takes it."""
        game, screen = self.game, self.screen
        options = Options(
            vocabulary=vocabulary or screen.options.vocabulary, day=game.day or screen.today
        )
        return advise(screen.lexicon, game.boards, options).planned

    def archive(self) -> Archive:
        """A list's past answers are not those of the games with several boards that share it."""
        archive = Archive.of(self.screen.listing, self.screen.lexicon.spelling)
        if self.game.boards.only:
            return archive
        return replace(archive, history=PastAnswers(), is_numbered=False)

    def render(self, request: Request, template: str, context: dict[str, Any]) -> HttpResponse:
        spelling = self.screen.lexicon.spelling
        return render_words(request, template, context | {"scope": self}, spelling)


def _named_in(override: dict[str, str], own: Game) -> Game:
    form = AdviceForm(override)
    listing = lexicons.find(form.word_list())
    lexicons.load(listing)  # A screen would turn to another list if this one could not be had.
    named = form.named_game()
    return own.as_named(named) if named else Game(listing.slug, chosen=own.chosen).restart()


def with_picker(view: View) -> View:
    """Answer the picker, which asks the page that it is on for another game or list.

    With no pick, a new visitor may have to wait for their first game.
    """

    @wraps(view)
    def picking(request: Request, **arguments: str) -> HttpResponse:
        kind, _, name = request.GET.get("pick", "").partition(":")
        if kind not in OVERRIDES:
            return wait_for_first_game(request) or view(request, **arguments)
        query = request.GET.copy()
        for stale in ("pick", *OVERRIDES):
            query.pop(stale, None)
        query[kind] = name
        address = f"{escape_uri_path(request.path)}?{query.urlencode()}"
        return (HttpResponseClientRedirect if request.htmx else HttpResponseRedirect)(address)

    return picking
