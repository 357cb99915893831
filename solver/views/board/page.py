"""All that the game page's templates show, worked out here so that they hold no logic."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from django.utils.functional import cached_property
from markupsafe import Markup

from solver.api.query import as_query
from solver.engine.advice import Strategy, advise
from solver.engine.hard import breaches
from solver.game import stored
from solver.game.game import Game
from solver.game.rows import Row, Source, new_key
from solver.game.screen import Screen
from solver.language import gettext, ngettext
from solver.language.formats import listed
from solver.links.link import Link
from solver.runtime import searches
from solver.runtime.lexicons import Listing
from solver.wording import colour_names

from ..support.query import PAGE_PATIENCE
from . import controls
from .best import Card
from .controls import Controls
from .headline import fitting, headline
from .hints import HintPanel
from .panel import BoardPanel, in_browser
from .posted import Tap
from .undo import undo_offer


class GamePage:
    """`asked` is the address's query. The browser has the game `drawn`, with `taps` made on it."""

    def __init__(
        self, screen: Screen, asked: Mapping[str, Any], drawn: Game, taps: Sequence[Tap] = ()
    ) -> None:
        self.screen = screen
        self.game = game = screen.game
        self.boards = game.boards
        self.hiding = screen.state.hiding
        self._drawn = drawn
        self._asked = asked
        # No tap waits for a search. Without JavaScript, a link asks for it.
        planner = searches.planner(PAGE_PATIENCE) if "best" in asked else searches.known_plan
        # As a hint, only the look-ahead's pick is good enough: another might lose the game.
        strategy = Strategy.BEST if self.hiding else screen.state.preferences.strategy
        options = replace(screen.options, strategy=strategy, planner=planner)
        self.advice = advise(screen.lexicon, self.boards, options)
        self.panels = [
            BoardPanel(screen, self.advice, board, in_browser(drawn, taps, board), asked)
            for board in range(game.rules.boards)
        ]
        self.in_play = [self.panels[board] for board in self.boards.in_play]
        stuck = sorted((panel for panel in self.in_play if panel.dead), key=lambda p: p.untouched)
        # Where the page speaks of just one board, it is this: for preference, a real dead end.
        self.focus = (stuck or self.in_play or self.panels)[0]
        self.rows = list(game.played.values())
        self.uncoloured = game.uncoloured
        self.undo = undo_offer(screen)
        self.colours = colour_names(screen.state.preferences.contrast)
        self.spoken_colours = colour_names()
        self.controls = Controls.of(screen.state)
        self.offered = controls.offered(game, screen.lexicon)

    @cached_property
    def query(self) -> str:
        return urlencode(as_query(self.game.word_list, self.boards, self.advice.options))

    @cached_property
    def headline(self) -> Markup:
        return headline(self.game, self.focus)

    def words_that_fit(self, panel: BoardPanel) -> Markup:
        return fitting(panel)

    @property
    def leads_with_card(self) -> bool:
        """Whether the best play comes first. Otherwise the headline says why there is none."""
        is_waiting = self.game.awaits_a_word or self.uncoloured or self.game.lacks_given_rows
        return not (is_waiting or self.hiding or self.focus.dead or self.boards.over)

    @property
    def counts_words(self) -> bool:
        """Whether the headline is about one board's words. Otherwise each board has its own."""
        return bool(self.boards.only) and not self.uncoloured

    @property
    def example_keys(self) -> str:
        """A line of keys that would colour what is waiting, or as much of it as makes the point."""
        length, count = self.screen.lexicon.length, min(len(self.game.awaiting), 2)
        return " ".join(keys.ljust(length, "0")[:length] for keys in ["0102", "2001"][:count])

    @property
    def has_carried_colours(self) -> bool:
        """Whether the row that awaits its colours started with some."""
        patterns = self.uncoloured.patterns if self.uncoloured else ()
        return any(any(colours) for colours in patterns if colours)

    @property
    def status(self) -> str:
        """What a screen reader says after a press: the latest hint, or else the headline."""
        hinting = self.hiding and self.advice.playable and not self.uncoloured
        return self.hints.given[-1] if hinting and self.hints.given else self.headline.striptags()

    @cached_property
    def card(self) -> Card:
        return Card(self.advice, self.query)

    @property
    def own_next(self) -> str:
        """The next word of the player's own opener, while the rows so far are its words."""
        words, played = self.screen.own_opener, self.boards.guesses
        if len(words) <= len(played) or words[: len(played)] != played:
            return ""
        word, spelling = words[len(played)], self.screen.lexicon.spelling
        is_illegal = self.game.rules.hard and any(breaches(self.focus.board, word, spelling))
        return "" if is_illegal or word in self.game.refused else word

    @cached_property
    def hints(self) -> HintPanel:
        return HintPanel(self.advice, self.screen.state, self.query, self._asked.get("idea"))

    @property
    def words_are_the_suggestions(self) -> bool:
        return bool(self.advice.alone) and not self.boards.over and not self.card.others

    @cached_property
    def unlisted_rows(self) -> list[Row]:
        known = self.screen.lexicon.index
        answers = {clue.guess for board in self.boards.each for clue in board.clues if clue.won}
        return [row for row in self.rows if row.guess not in known and row.guess not in answers]

    @property
    def unsure_rows(self) -> list[Row]:
        return [row for row in self.rows if row.unsure]

    @property
    def not_pictured(self) -> list[int]:
        """The numbers of the boards that lack colours for a row that came from a screenshot."""
        missed = self.game.missed.items()
        return [b + 1 for b, rows in missed if any(row.source is Source.SCANNED for row in rows)]

    @property
    def breaches(self) -> list[tuple[int, str]]:
        """The number of each row that breaks hard mode, and how it does."""
        board, spelling = self.focus.board, self.screen.lexicon.spelling
        found = (
            (above + 1, next(breaches(board.first(above), guess, spelling), ""))
            for above, guess in enumerate(board.guesses if self.game.rules.hard else [])
        )
        return [(number, breach) for number, breach in found if breach]

    @cached_property
    def list_with_the_letters(self) -> tuple[Listing, str] | None:
        """Another list for a guess with letters that this one lacks, and those letters."""
        lexicon = self.screen.lexicon
        for row in self.unlisted_rows:
            lacking = set(row.guess) - set(lexicon.alphabet.letters)
            if lacking and (listing := self.screen.list_for(row.guess)):
                return listing, listed(list(map(lexicon.spelling.capitals, sorted(lacking))))
        return None

    @property
    def without_refused(self) -> str:
        """A label for the words that the player's game would not take."""
        words = sorted(map(self.screen.lexicon.spelling.capitals, self.game.refused))
        if len(words) <= 2:
            # Translators: this ends a line of labels, as in "Wordle, hard mode, without SALET".
            return gettext("without %(words)s", words=listed(words))
        return ngettext("without %(count)s word", "without %(count)s words", len(words))

    @property
    def played_words(self) -> str:
        return " ".join(self.boards.guesses[: self.boards.won_at])

    @property
    def share_token(self) -> str:
        return Link.to_board(self.game).token

    @property
    def hidden_fields(self) -> dict[str, object]:
        """The key names the next press, unless the page's script gives it one."""
        return {"format": stored.FORMAT, "state": stored.dump(self.screen.state), "key": new_key()}

    @property
    def boards_changed(self) -> bool:
        was, now = self._drawn.rules, self.game.rules
        return (was.boards, was.in_sequence) != (now.boards, now.in_sequence)

    @property
    def changed_panels(self) -> list[BoardPanel]:
        """The boards that a reply must bring up to date. Most taps concern only their own."""
        was, now = self._drawn, self.game
        if _without_colours(was) != _without_colours(now):
            return self.panels
        return [panel for panel in self.panels if panel.differs_from(was)]

    @property
    def has_new_guess(self) -> bool:
        return not self.game.played.keys() <= self._drawn.played.keys()

    @property
    def length_may_have_changed(self) -> bool:
        """A list of another length leaves no row standing."""
        return self._drawn.played.keys().isdisjoint(self.game.played)


def _without_colours(game: Game) -> Game:
    return replace(game, rows=tuple(row._replace(patterns=()) for row in game.rows))
