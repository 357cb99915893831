"""All that the game page shows of one board."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.functional import cached_property

from solver.engine.advice import Advice
from solver.engine.board import Clue
from solver.game.colouring import count_coloured, rows_to_one_word
from solver.game.game import Game
from solver.game.rows import Column, Row, Source
from solver.game.screen import Screen
from solver.language.formats import listed

from .posted import Tap
from .repair import Repairs
from .words import KINDS, WordRun, word_run


@dataclass(frozen=True)
class Line:
    """A row as one board shows it."""

    row: Row
    clue: Clue
    number: int
    id: str  # This tells it from the same row on the other boards.
    id_above: str
    new: bool  # The browser does not have it yet.
    changed: bool  # The server changed it: only then may the browser's tiles be replaced.


class BoardPanel:
    """`shown` is the board as the browser has it, and `asked` is the address's query."""

    def __init__(
        self, screen: Screen, advice: Advice, board: int, shown: Column, asked: Mapping[str, Any]
    ) -> None:
        self._game = game = screen.game
        self._advice = advice
        self._asked = asked
        self._coloured = count_coloured(game, board)
        self._in_browser = shown
        self.number = board + 1
        self.is_one_of_several = not game.boards.only
        self.position = advice.each[board]
        self.board = self.position.board
        self.remaining = len(self.position.remaining)
        self.lines = self._lines(_clues(game, board))
        self.played = [line for line in self.lines if line.row.guess]
        self.dead = self._dead_line()
        self.repairs = Repairs(screen, self.position, board)

    def _lines(self, clues: Column) -> list[Line]:
        lines: list[Line] = []
        for number, row in enumerate(self._game.rows, 1):
            if clue := clues.get(row.key):
                was = self._in_browser.get(row.key)
                name, above = f"{row.key}-{self.number}", lines[-1].id if lines else ""
                lines.append(Line(row, clue, number, name, above, new=not was, changed=was != clue))
        return lines

    def _dead_line(self) -> Line | None:
        """The words cannot run out at a row that awaits its colours, or at an unlisted answer."""
        if not (dead_row := self.position.dead_row):
            return None
        line = self.played[dead_row - 1]
        is_unlisted_answer = line.clue.won and line.clue.guess not in self.position.lexicon.index
        return None if is_unlisted_answer or line.number > self._coloured else line

    def differs_from(self, drawn: Game) -> bool:
        board, game = self.number - 1, self._game
        was = _clues(drawn, board), [row.patterns[board] for row in drawn.rows]
        now = _clues(game, board), [row.patterns[board] for row in game.rows]
        return was != now or self._in_browser != now[0]

    @property
    def gone_ids(self) -> list[str]:
        standing = {line.row.key for line in self.lines}
        return [f"{key}-{self.number}" for key in self._in_browser if key not in standing]

    @cached_property
    def untouched(self) -> bool:
        """Whether the last row may still be getting its colours, having had none on this board."""
        if self.board.won or not self.played:
            return False
        last, above = self.played[-1], self.board.first(len(self.played) - 1)
        is_by_hand = last.row.source in (Source.UNCOLOURED, Source.TAPPED)
        return is_by_hand and last.clue == above.starting_clue(last.clue.guess)

    def words_left(self, line: Line) -> tuple[int, str] | None:
        """How many words a row leaves, and of which kind, once its colours are known."""
        place, position = self.played.index(line), self.position
        if line.number > self._coloured or place >= len(position.left_by_row):
            return None
        left, likely = position.left_by_row[place], position.likely_by_row[place]
        if not left or not position.prior.has_rare:
            return left, "any"
        return (likely, "likely") if likely else (left, "rare")

    @property
    def shows_all_rows(self) -> bool:
        """Words that were typed ahead of their colours must not hide behind the newest."""
        if self._game.rules.in_sequence:  # There is room, as the other boards are folded or unseen.
            return bool(self.played) and not self.board.won
        if any(line.row.unsure_on(self.number - 1) for line in self.played[:-1]):
            return True  # Nor may a tile that a screenshot left in doubt.
        is_behind = self._coloured < len(self._game.played) - 1
        return is_behind and self._coloured < rows_to_one_word(self.position)

    @property
    def has_appeared(self) -> bool:
        return bool(self.lines) and not self._in_browser

    @property
    def folded_word(self) -> str:
        """The answer, once play has moved on. Sooner, the board would fold away under a finger."""
        moved_on = self.board.won and len(self.played) < len(self._game.played)
        return self.board.guesses[-1] if moved_on else ""

    @property
    def may_be_solved(self) -> bool:
        """Whether the last guess, which is yet to be coloured, agrees with the rows above it."""
        if len(self.played) < 2 or not self.untouched:
            return False
        *above, last = self.board.clues
        return all(Clue.against(clue.guess, last.guess) == clue for clue in above)

    @property
    def label(self) -> str:
        return str(self.number) if self.is_one_of_several else ""

    @cached_property
    def word_runs(self) -> list[WordRun]:
        asked = self._asked if self._asked.get("board", "") == self.label else {}
        runs = (word_run(self.position, kind, asked, self.label) for kind in KINDS)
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


def in_browser(drawn: Game, taps: Sequence[Tap], board: int) -> Column:
    clues = _clues(drawn, board) if board < drawn.rules.boards else {}
    for tap in taps:
        if tap.board == board and tap.key in clues:
            clues[tap.key] = clues[tap.key].recoloured(tap.place, tap.colour)
    return clues


def _clues(game: Game, board: int) -> Column:
    """What a board shows of each row, with the pasted ones that have no word yet."""
    blanks = {row.key: clue for row in game.rows if not row.guess and (clue := row.on(board))}
    return game.columns[board] | blanks
