"""All that the game page's templates show, worked out here so that they hold no logic."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.utils.functional import cached_property
from django.utils.http import urlencode

from solver.engine.advice import Strategy, advise
from solver.engine.spelling import capitals
from solver.play.forms import FORMAT, advice_query
from solver.play.game import Game
from solver.play.screen import Screen
from solver.runtime import searches
from solver.runtime.lexicons import Listing
from solver.wording import colour_names, listed, words_fit
from solver.wordlists import coverage

from .best import Card
from .hints import HintPanel
from .query import PAGE_PATIENCE
from .repair import Repairs
from .rows import ShownRow, line_ids, shown_lines, shown_rows
from .undo import undo_offer
from .words import KINDS, WordRun, word_run

MONTH = timedelta(days=30)


class GamePage:
    """`posted` is the game as the browser has it, and `asked` is the address's query."""

    def __init__(self, screen: Screen, posted: Game, asked: Mapping[str, Any]) -> None:
        self.screen = screen
        self.game = screen.game
        self.board = screen.game.board
        self._posted = posted
        self._asked = asked
        # No tap waits for a search. Without JavaScript, a link asks for it.
        planner = searches.planner(PAGE_PATIENCE) if "best" in asked else searches.known_plan
        # As a hint, only the look-ahead's pick is good enough: another might lose the game.
        strategy = Strategy.BEST if self.game.hiding else self.game.strategy
        options = replace(self.game.options, strategy=strategy, planner=planner)
        self.advice = advise(screen.lexicon, self.board, options)
        self.position = self.advice.position
        self.remaining = len(self.position.remaining)
        self.query = urlencode({**advice_query(self.game), "strategy": strategy.value})
        self.rows = shown_rows(self.game, self.position, posted)
        self.lines = shown_lines(self.game, self.rows, posted)
        self.dead = next((shown for shown in self.rows if shown.dead), None)
        self.repairs = Repairs(screen, self.advice)
        self.undo = undo_offer(self.game)
        self.colours = colour_names(self.game.contrast)

    @cached_property
    def awaiting_colours(self) -> bool:
        """Whether the last row has only just been added. It is then no mistake yet, and no loss."""
        if self.board.won or self.game.has_gap or not self.rows:
            return False
        return (self.dead or self.rows[-1]).uncoloured

    @cached_property
    def headline(self) -> tuple[str, str]:
        """The page's lead, and a quieter end to the same sentence."""
        if self.game.has_gap:
            return f"Type row {self.game.awaited[0]}’s word", ""
        if self.board.won:
            return f"Solved in {self.board.won_at}!", ""
        if self.awaiting_colours and not self.position.playable:
            return "Tap the colours", ""
        if self.dead:
            return "No word fits", ""
        if self.board.over:
            return "Out of guesses", ""
        likely = self.position.likely
        if not likely:
            return words_fit(self.remaining, "rare word"), ""
        if self.rows and self.remaining > likely:
            return f"{likely:,} likely, ", f"and {self.remaining - likely:,} rare"
        if self.position.prior.rare.any():
            return f"{likely:,} likely ", "word" if likely == 1 else "words"
        return words_fit(likely), ""

    @property
    def status(self) -> str:
        """What a screen reader says after a press: the latest hint, or else the headline."""
        hinting = self.game.hiding and self.position.playable
        return self.hints.given[-1] if hinting and self.hints.given else "".join(self.headline)

    @cached_property
    def card(self) -> Card:
        return Card(self.advice, self.query)

    @cached_property
    def hints(self) -> HintPanel:
        return HintPanel(self.advice, self.game.hints_asked, self.query, self._asked.get("idea"))

    @cached_property
    def word_runs(self) -> list[WordRun]:
        runs = (word_run(self.position, kind, self._asked) for kind in KINDS)
        return [run for run in runs if run.total]

    @property
    def words_are_the_suggestions(self) -> bool:
        return not self.board.over and not self.card.others

    @cached_property
    def history(self) -> coverage.Coverage | None:
        return coverage.behind(self.position.prior, self.screen.lexicon.model)

    @property
    def days_lacking(self) -> int:
        """The days missing among the past answers, or 0 if they are too few to warn of."""
        missing = self.history.missing if self.history else 0
        return missing if missing >= 2 * MONTH.days else 0

    @cached_property
    def months_out_of_date(self) -> int:
        """The age of the past answers, or 0 if they are recent enough not to mention it."""
        day, through = self.position.day, self.position.prior.through
        months = (day - through) // MONTH if day and through else 0
        return months if months > 1 else 0

    @cached_property
    def unlisted_rows(self) -> list[ShownRow]:
        return [shown for shown in self.rows if shown.unlisted and not shown.row.won]

    @property
    def unsure_rows(self) -> list[ShownRow]:
        return [shown for shown in self.rows if shown.unsure]

    @cached_property
    def list_with_the_letters(self) -> tuple[Listing, str] | None:
        """Another list for a guess with letters that this one lacks, and those letters."""
        for shown in self.unlisted_rows:
            lacking = set(shown.row.guess) - set(self.screen.lexicon.alphabet.letters)
            if lacking and (listing := self.screen.list_for(shown.row.guess)):
                return listing, listed([capitals(letter) for letter in sorted(lacking)])
        return None

    @property
    def named_words(self) -> int:
        """How many words a lost game names. A rare one is not named beside a likely one."""
        return min(len(self.position.in_the_running), 3)

    @property
    def likeliest_words(self) -> str:
        ranks = self.position.in_the_running[: self.named_words]
        return listed([capitals(word.word) for word in self.position.words(ranks)], "or")

    @property
    def played_words(self) -> str:
        return " ".join(self.board.guesses[: self.board.won_at])

    @property
    def hidden_fields(self) -> list[tuple[str, object]]:
        """The parts of the game that have no control of their own."""
        game = self.game
        return [
            ("format", FORMAT),
            ("played_on", game.list),
            ("hints", "on" if game.hints else ""),
            ("hinted", game.hinted),
            ("pasted", game.pasted),
            ("scanned", game.scanned),
            ("pressed", game.pressed),
            *(("step", step) for step in game.steps),
        ]

    @property
    def gone_ids(self) -> list[str]:
        standing = {line.id for line in self.lines}
        return [name for name in line_ids(self._posted) if name not in standing]

    @property
    def length_may_have_changed(self) -> bool:
        """A list of another length leaves no posted row standing."""
        return self._posted.rows.keys().isdisjoint(self.game.rows)

    @property
    def options_changed(self) -> bool:
        """Whether the press changed any option that has a control in the browser."""
        names = "list", "strategy", "hard", "any_word", "no_history", "day", "contrast"
        return any(getattr(self.game, name) != getattr(self._posted, name) for name in names)
