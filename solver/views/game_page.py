"""All that the game page's templates show, worked out here so that they hold no logic."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.utils.functional import cached_property
from django.utils.http import urlencode

from solver.engine.advice import Strategy, advise_game
from solver.play.colouring import count_coloured_by_player, rows_to_one_word
from solver.play.forms import FORMAT, advice_query, rules_data
from solver.play.game import Game
from solver.play.screen import Screen
from solver.runtime import searches
from solver.runtime.lexicons import Listing
from solver.wording import colour_names, counted, listed
from solver.wordlists import coverage

from .best import Card, card_for
from .board_panel import BoardPanel
from .hints import HintPanel
from .query import PAGE_PATIENCE
from .rows import ShownRow
from .undo import undo_offer

MONTH = timedelta(days=30)


class GamePage:
    """`posted` is the game as the browser has it, and `asked` is the address's query."""

    def __init__(self, screen: Screen, posted: Game, asked: Mapping[str, Any]) -> None:
        self.screen = screen
        self.game = screen.game
        self.boards = screen.game.boards
        self.several = screen.game.rules.several
        self._posted = posted
        self._asked = asked
        # As a hint, only the look-ahead's pick is good enough: another might lose the game.
        strategy = Strategy.BEST if self.game.hiding else self.game.strategy
        options = searches.never_searching(replace(self.game.options, strategy=strategy))
        if "best" in asked:  # No tap waits for a search. Without JavaScript, a link asks for it.
            options = searches.waiting(options, PAGE_PATIENCE)
        self.advice = advise_game(screen.lexicon, self.boards, options)
        self.query = urlencode({**advice_query(self.game), "strategy": strategy.value})
        self.panels = [
            BoardPanel(screen, board, advice, posted, asked)
            for board, advice in enumerate(self.advice.each)
        ]
        self.unsolved = [self.panels[board] for board in self.boards.unsolved]
        stuck = sorted((p for p in self.unsolved if p.dead), key=lambda p: p.awaiting_colours)
        # Where the page speaks of just one board, it is this: for preference, a real dead end.
        self.focus = (stuck or self.unsolved or self.panels)[0]
        self.position = self.focus.position
        longest = max(self.panels, key=lambda panel: len(panel.board.clues))
        self.rows = longest.rows[: len(longest.board.clues)]  # There is one for each guess.
        self.undo = undo_offer(self.game, screen.lexicon.spelling)
        self.colours = colour_names(self.game.contrast)

    @cached_property
    def awaiting_colours(self) -> bool:
        """Whether the last guess has only just been added, to judge by the boards that need it."""
        if self.focus.dead or not self.several:
            return self.focus.awaiting_colours
        waiting = [panel.awaiting_colours for panel in self.unsolved]
        return bool(waiting) and all(waiting)

    @cached_property
    def headline(self) -> tuple[str, str]:
        """The page's lead, and a quieter end to the same sentence."""
        if self.game.has_gap:
            return f"Type row {self.game.awaited[0]}’s word", ""
        if self.boards.won:
            return f"Solved in {self.boards.won_at}!", ""
        if self.awaiting_colours and not self.advice.playable:
            return "Tap the colours", ""
        if self.focus.dead:
            return f"No word fits{f' board {self.focus.number}' if self.several else ''}", ""
        if self.boards.over:
            return "Out of guesses", ""
        if self.several:
            guesses = counted(self.boards.guesses_left, "guess")
            return f"{counted(len(self.unsolved), 'board')} to go, ", f"{guesses} left"
        return self.focus.count

    def shows_all_rows(self, panel: BoardPanel) -> bool:
        """Words that were typed ahead of their colours must not hide behind the newest."""
        coloured = self._coloured_rows
        is_behind = coloured < len(self.rows) - 1 and coloured < rows_to_one_word(panel.position)
        return is_behind or self._asked.get("open") == str(panel.number)

    @cached_property
    def _coloured_rows(self) -> int:
        by_player = count_coloured_by_player([panel.position for panel in self.panels])
        return max(by_player, len(self.game.grid))

    @property
    def status(self) -> str:
        """What a screen reader says after a press: the latest hint, or else the headline."""
        hinting = self.game.hiding and self.advice.playable
        return self.hints.given[-1] if hinting and self.hints.given else "".join(self.headline)

    @cached_property
    def card(self) -> Card:
        return card_for(self.advice, self.query)

    @cached_property
    def hints(self) -> HintPanel:
        return HintPanel(self.advice, self.game.hints_asked, self.query, self._asked.get("idea"))

    @property
    def words_are_the_suggestions(self) -> bool:
        return not self.several and not self.boards.over and not self.card.others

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
        answers = {row.guess for board in self.boards.each for row in board.clues if row.won}
        return [shown for shown in self.rows if shown.unlisted and shown.row.guess not in answers]

    @property
    def unsure_rows(self) -> list[ShownRow]:
        return [shown for shown in self.rows if shown.unsure]

    @cached_property
    def list_with_the_letters(self) -> tuple[Listing, str] | None:
        """Another list for a guess with letters that this one lacks, and those letters."""
        for shown in self.unlisted_rows:
            lacking = set(shown.row.guess) - set(self.screen.lexicon.alphabet.letters)
            if lacking and (listing := self.screen.list_for(shown.row.guess)):
                capitals = self.screen.lexicon.spelling.capitals
                return listing, listed([capitals(letter) for letter in sorted(lacking)])
        return None

    @property
    def played_words(self) -> str:
        return " ".join(self.boards.guesses[: self.boards.won_at])

    @property
    def hidden_fields(self) -> list[tuple[str, object]]:
        """The parts of the game that have no control of their own."""
        game = self.game
        return [
            ("format", FORMAT),
            ("played_on", game.list),
            *rules_data(game.rules).items(),
            ("hints", "on" if game.hints else ""),
            ("hinted", game.hinted),
            ("pasted", game.pasted),
            ("scanned", game.scanned),
            ("pressed", game.pressed),
            *(("step", step) for step in game.steps),
        ]

    @property
    def boards_changed(self) -> bool:
        return self.game.rules.boards != self._posted.rules.boards

    @property
    def has_new_guess(self) -> bool:
        return not self.game.rows.keys() <= self._posted.rows.keys()

    @property
    def length_may_have_changed(self) -> bool:
        """A list of another length leaves no posted row standing."""
        return self._posted.rows.keys().isdisjoint(self.game.rows)

    @property
    def options_changed(self) -> bool:
        """Whether the press changed any option that has a control in the browser."""
        names = "list", "strategy", "hard", "any_word", "no_history", "day", "contrast"
        return any(getattr(self.game, name) != getattr(self._posted, name) for name in names)
