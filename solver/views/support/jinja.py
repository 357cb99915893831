"""What the players' templates can call. The admin keeps Django's own template language."""

import json
from collections.abc import MutableMapping
from functools import cache
from typing import Any, NamedTuple

from django.templatetags.static import static
from django.urls import reverse
from django_htmx.jinja import htmx_script
from jinja2 import Environment
from jinja2.ext import i18n

from solver import language, wording
from solver.engine.board import Clue
from solver.engine.games import NamedGame
from solver.engine.patterns import COLOUR_NAMES
from solver.engine.rules import MOST_BOARDS, MOST_GUESSES
from solver.game.game import Game
from solver.groups import limits, membership
from solver.language import formats, pgettext_lazy
from solver.runtime.languages import own_name

from ..board.list_choice import game_groups, list_groups
from . import translated
from .request import Request, saved_or_first
from .spelled import capital_letters, capitals

# Each part of the site has a name, which is also its icon's, a route and a title.
SECTIONS = [
    ("solve", "home", pgettext_lazy("navigation", "Solve")),
    ("practice", "practice", pgettext_lazy("navigation", "Practice")),
    ("words", "words", pgettext_lazy("navigation", "Words")),
    ("progress", "progress", pgettext_lazy("navigation", "Progress")),
]
HTMX_CONFIG = {
    "includeIndicatorStyles": False,  # The content security policy forbids this and the next.
    "allowEval": False,
    "historyEnabled": False,
    "defaultSettleDelay": 0,
    "timeout": 10_000,
}
# A search that answers each key keeps its query in the address, and shows a refusal as it comes.
LIVE_SEARCH_CONFIG = HTMX_CONFIG | {
    "historyEnabled": True,
    "historyCacheSize": 0,
    "refreshOnHistoryMiss": True,
    "responseHandling": [{"code": "...", "swap": True}],
}


class Tile(NamedTuple):
    letter: str
    plain: str  # This is the letter as it is typed: A for the Ã of AVIÃO.
    digit: int

    @property
    def colour(self) -> str:
        """This is for stylesheets and scripts."""
        return COLOUR_NAMES[self.digit]

    @property
    def spoken_colour(self) -> str:
        return wording.colour_names()[self.digit]

    @property
    def spoken(self) -> str:
        return f"{self.letter} {self.spoken_colour}"


def tiles(clue: Clue) -> list[Tile]:
    blank = [""] * len(clue.colours)  # A pasted row may have no word yet.
    letters, plain = capitals(clue.guess) or blank, capital_letters(clue.guess) or blank
    return list(map(Tile._make, zip(letters, plain, clue.colours, strict=True)))


def palette(request: Request, shown: Game | None = None, named: NamedGame | None = None) -> str:
    """The body's class: high contrast, or else the colours of the game shown or chosen."""
    state = saved_or_first(request).state
    if state.preferences.contrast:
        return "contrast"
    named = named or (shown or state.game).named
    return named.palette if named else ""


def url(name: str, *args: str | int) -> str:
    return reverse(name, args=args) if args else _fixed_url(name)


_fixed_url = cache(reverse)


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Jinja's own ChainMap is walked at every include and import, which is slow."""
        return {**self.globals, **(d or {})}

    # Jinja's own is slower, and shows nothing for a misspelt attribute or a fault inside one.
    getattr = staticmethod(getattr)  # type: ignore[assignment]


def environment(**options: Any) -> Environment:
    """Django's `options` turn escaping on."""
    extensions = [i18n, translated.SpaceAfterMessages]
    env = _Environment(trim_blocks=True, lstrip_blocks=True, extensions=extensions, **options)
    env.policies["ext.i18n.trimmed"] = True
    env.newstyle_gettext = True  # type: ignore[attr-defined]
    env.globals.update(translated.FUNCTIONS)
    env.globals.update(
        colour_names=COLOUR_NAMES,
        board_counts=range(1, MOST_BOARDS + 1),
        game_groups=game_groups,
        group_limits=limits,
        groups_of=membership.groups_of,
        groups_owned_by=membership.groups_owned_by,
        guess_counts=range(1, MOST_GUESSES + 1),
        htmx_config=json.dumps(HTMX_CONFIG),
        htmx_script=htmx_script,
        language=language.active,
        languages={
            each.tag: own_name(each.tag.partition("-")[0]) for each in language.TAGS.values()
        },
        list_groups=list_groups,
        live_search_config=json.dumps(LIVE_SEARCH_CONFIG),
        palette=palette,
        sections=SECTIONS,
        static=cache(static),
        url=url,
    )
    env.filters.update(
        caps=capitals,
        capital_letters=capital_letters,
        figure=formats.figure,
        as_percent=formats.as_percent,
        day=formats.written_day,
        listed=formats.listed,
        ordinal=wording.ordinal,
        percent=wording.percent,
        tiles=tiles,
        whole_percent=wording.whole_percent,
    )
    env.tests.update(risky=wording.is_risky, worth_naming=wording.is_worth_naming)
    return env
