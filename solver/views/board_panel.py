"""All that the game page shows of one board."""

from collections.abc import Mapping
from typing import Any

from django.utils.functional import cached_property
from django.utils.http import urlencode

from solver.engine.advice import Advice
from solver.engine.board import Clue
from solver.play.forms import advice_query
from solver.play.game import Game
from solver.play.screen import Screen
from solver.wording import listed, words_fit

from .repair import Repairs
from .rows import posted_ids, shown_lines, shown_rows
from .words import KINDS, WordRun, word_run


class BoardPanel:
    """`posted` is the game as the browser has it, and `asked` is the address's query."""

    def __init__(
        self, screen: Screen, board: int, advice: Advice, posted: Game, asked: Mapping[str, Any]
    ) -> None:
        self._game = screen.game
        self._asked = asked
        self._in_browser = posted_ids(posted, board)
        self.number = board + 1
        self.on = f":{self.number}" if board else ""  # A press on this board ends with this.
        self.position = advice.position
        self.board = advice.position.board
        self.remaining = len(advice.position.remaining)
        self.rows = shown_rows(screen.game, board, advice.position, posted)
        self.lines = shown_lines(screen.game, board, self.rows, self._in_browser)
        self.dead = next((shown for shown in self.rows if shown.dead), None)
        self.repairs = Repairs(screen, advice, board, self.on)

    @property
    def awaiting_colours(self) -> bool:
        """Whether the last row has only just been added. It is then no mistake yet, and no loss."""
        if self.board.won or self._game.has_gap or not self.rows:
            return False
        return (self.dead or self.rows[-1]).uncoloured

    @property
    def count(self) -> tuple[str, str]:
        """How many words fit, as a lead and a quieter end to the same sentence."""
        likely = self.position.likely
        if not likely:
            return words_fit(self.remaining, "rare word"), ""
        if self.rows and self.remaining > likely:
            return f"{likely:,} likely, ", f"and {self.remaining - likely:,} rare"
        if self.position.prior.rare.any():
            return f"{likely:,} likely ", "word" if likely == 1 else "words"
        return words_fit(likely), ""

    @property
    def folded_word(self) -> str:
        """The answer, once play has moved on. Sooner, the board would fold away under a finger."""
        moved_on = len(self.rows) < len(self._game.rows)
        return self.board.guesses[-1] if moved_on else ""

    @property
    def may_be_solved(self) -> bool:
        """Whether the last guess, which is yet to be coloured, agrees with the rows above it."""
        if len(self.rows) < 2 or not self.awaiting_colours:
            return False
        *above, last = self.board.clues
        return all(Clue.against(row.guess, last.guess) == row for row in above)

    @cached_property
    def query(self) -> str:
        """One of several boards, as a game by itself."""
        return urlencode(advice_query(self._game, self.number - 1) | {"board": self.number})

    @cached_property
    def word_runs(self) -> list[WordRun]:
        name = str(self.number) if self._game.rules.several else ""
        asked = self._asked if self._asked.get("board", "") == name else {}
        runs = (word_run(self.position, kind, asked, name) for kind in KINDS)
        return [run for run in runs if run.total]

    @property
    def named_words(self) -> int:
        """How many words a lost game names. A rare one is not named beside a likely one."""
        return min(len(self.position.in_the_running), 3)

    @property
    def likeliest_words(self) -> str:
        ranks = self.position.in_the_running[: self.named_words]
        capitals = self.position.lexicon.spelling.capitals
        return listed([capitals(word.word) for word in self.position.words(ranks)], "or")

    @property
    def gone_ids(self) -> list[str]:
        standing = {line.id for line in self.lines}
        return [name for name in self._in_browser if name not in standing]
