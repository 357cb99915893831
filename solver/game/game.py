"""A player's game, and the moves that change it. Every move gives a new value."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple, Self

from solver.engine.board import Clue
from solver.engine.boards import Boards, Patterns
from solver.engine.games import NamedGame, game_of, usual_rules
from solver.engine.lazy import lazy
from solver.engine.rules import WORDLE, Rules
from solver.engine.types import InputError
from solver.language import gettext, ngettext

from .daily import Daily
from .rows import Column, Row, Source, boards_of, columns_of, new_key

MOST_REFUSED = 50
CUSTOM = "custom"


class Chosen(NamedTuple):
    """The player's own options. A paste or a link can put others in their place, for one game."""

    hard: bool = False
    past_answers: bool = True
    day: date | None = None


@dataclass(frozen=True)
class Game:
    word_list: str = ""  # This is a slug, or empty for the default list.
    rules: Rules = WORDLE
    rows: tuple[Row, ...] = ()
    refused: frozenset[str] = frozenset()  # The player's game would not take these words.
    day: date | None = None  # This is the puzzle's day, if one was given.
    number: int | None = None  # This is the puzzle's, if a pasted result had one.
    pasted: Daily | None = None  # Progress keeps this, even if its words are never typed.
    pasted_by: str = ""  # This is the key of the press that pasted it.
    chosen: Chosen = Chosen()  # noqa: RUF009
    custom: bool = False  # The player chose to set the list and rules, whatever name they have.
    # A game gets these three when it starts. Its review goes by what the site knew then.
    id: str = ""
    started: date | None = None
    known_through: date | None = None

    @lazy
    def named(self) -> NamedGame | None:
        return game_of(self.word_list, self.rules)

    @property
    def choice(self) -> str:
        """What the picker shows as chosen."""
        return self.named.name if self.named and not self.custom else CUSTOM

    @property
    def title(self) -> str:
        if self.named:
            return self.named.title
        return ngettext("%(count)s board", "%(count)s boards", self.rules.boards)

    @lazy
    def columns(self) -> list[Column]:
        return columns_of(self.rows, self.rules)

    @lazy
    def boards(self) -> Boards:
        return boards_of(self.columns, self.rules)

    @lazy
    def played(self) -> dict[str, Row]:
        """The rows that have their words, by their keys."""
        return {row.key: row for row in self.rows if row.guess}

    @property
    def blanks(self) -> list[int]:
        """The places, from 0, of the pasted rows that wait for their words."""
        return [place for place, row in enumerate(self.rows) if not row.guess]

    @property
    def has_gap(self) -> bool:
        """Whether a pasted row waits for its word above one that has its own."""
        return any(not row.guess for row in self.rows[: len(self.played)])

    @property
    def awaits_a_word(self) -> bool:
        """Whether a pasted row must have its word before there is anything to advise."""
        return self.has_gap or bool(self.blanks and not self.played)

    @lazy
    def missed(self) -> dict[int, list[Row]]:
        """For a board in play, the rows with no colours there, as when it has just appeared."""
        rows = self.played.values()
        by_board = ((b, [row for row in rows if not row.patterns[b]]) for b in self.boards.in_play)
        return {board: missing for board, missing in by_board if missing}

    @lazy
    def awaiting(self) -> list[tuple[Row, int]]:
        """The rows that await their colours, each with its board, in the order of asking."""
        missed = [(row, board) for board, rows in self.missed.items() for row in rows]
        new = (row for row in self.rows if row.source is Source.UNCOLOURED and not self.boards.won)
        return missed + [(row, board) for row in new for board in row.boards]

    @property
    def uncoloured(self) -> Row | None:
        """The first row that awaits its colours. Until it has them, there is no advice or loss."""
        return self.awaiting[0][0] if self.awaiting else None

    @property
    def lacks_given_rows(self) -> bool:
        return len(self.played) < self.rules.given

    @property
    def over(self) -> bool:
        return self.boards.over and not self.has_gap and not self.uncoloured

    @property
    def finished(self) -> Boards | None:
        """The boards, down to the win, if the game is over and can be reviewed."""
        return self.boards.first(self.boards.won_at or self.rules.guesses) if self.over else None

    @property
    def puzzle_day(self) -> date | None:
        return self.day or self.started

    def has(self, source: Source) -> bool:
        return any(row.source is source for row in self.rows)

    def fits(self, length: int) -> bool:
        """Tell whether every row, pasted or typed, suits words of this length."""
        lengths = {len(colours) for row in self.rows for colours in row.patterns if colours}
        return lengths | {len(row.guess) for row in self.played.values()} <= {length}

    def begun(self, name: str, today: date, known_through: date | None) -> Self:
        """Give the game its id and its start, unless it has them."""
        if self.id:
            return self
        return replace(self, id=name, started=today, known_through=known_through or date.min)

    def not_begun(self) -> Self:
        return replace(self, id="", started=None, known_through=None)

    def restart(self) -> "Game":
        chosen = self.chosen._replace(day=None)
        return Game(self.word_list, self.rules, chosen=chosen, custom=self.custom).as_chosen()

    def as_chosen(self) -> Self:
        """Go back to the player's own mode and date."""
        hard, past_answers, day = self.chosen
        return replace(
            self, rules=self.rules.with_mode(hard=hard, past_answers=past_answers), day=day
        )

    def choose_mode(self, *, hard: bool, past_answers: bool) -> Self:
        """Only a switch that has moved is the player's choice: the other may be a link's."""
        chosen = self.chosen
        if hard != self.rules.hard:
            chosen = chosen._replace(hard=hard)
        if past_answers != self.rules.past_answers:
            chosen = chosen._replace(past_answers=past_answers)
        rules = self.rules.with_mode(hard=hard, past_answers=past_answers)
        return replace(self, rules=rules, chosen=chosen)

    def choose_day(self, day: date | None) -> Self:
        return replace(self, day=day, chosen=self.chosen._replace(day=day))

    def as_named(self, named: NamedGame) -> "Game":
        """Start a game of this name, in the player's own mode."""
        return Game(named.word_list, named.rules, chosen=self.chosen).restart()

    def on_list(self, slug: str) -> Self:
        if slug == self.word_list:
            return self
        return replace(self, word_list=slug, rules=usual_rules(slug, self.rules.plain))

    def resized(self, boards: int, guesses: int) -> "Game":
        """Another number of boards starts a new game. Another number of guesses keeps the rows,
        unless they were played under a rule that only their named game has.
        """
        if (boards, guesses) == (self.rules.boards, self.rules.guesses):
            return self
        rules = usual_rules(
            self.word_list,
            Rules.of(boards, guesses, hard=self.rules.hard, past_answers=self.rules.past_answers),
        )
        if boards != self.rules.boards or self.rules.has_a_twist:
            return replace(self, rules=rules).restart()
        if len(self.rows) > guesses:
            raise InputError(
                ngettext(
                    "This game already has %(count)s row, so it keeps its %(guesses)s guesses.",
                    "This game already has %(count)s rows, so it keeps its %(guesses)s guesses.",
                    len(self.rows),
                    guesses=self.rules.guesses,
                )
            )
        return replace(self, rules=rules)

    def add(self, row: Row) -> Self:
        """Put a row in the first blank, or else at the end."""
        if self.boards.won and not self.has_gap:
            raise InputError(gettext("This game is won. Start a new one, or change a tile."))
        if len(self.played) == self.rules.guesses:
            raise InputError(gettext("Every row is played. Remove one, or start a new game."))
        place = min(self.blanks, default=len(self.rows))
        row = row._replace(patterns=self._checked(place, row.guess, row.patterns))
        rows = (*self.rows[:place], row, *self.rows[place + 1 :])
        return replace(self, rows=rows, refused=self.refused - {row.guess})

    def _checked(self, place: int, guess: str, patterns: Patterns) -> Patterns:
        """Refuse patterns that do not go with the boards that were in play at that point."""
        # A board that is not yet seen may have its colours all the same, as from a paste.
        above = boards_of(columns_of(self.rows, self.rules.plain), self.rules).first(place)
        above.add(guess, above.spread(patterns))
        return above.spread(patterns)

    def correct(self, key: str, guess: str, patterns: Patterns = ()) -> Self:
        row = self.played[key]
        if patterns:
            patterns = self._checked([*self.played].index(key), guess, patterns)
            source = Source.TYPED if row.source is Source.UNCOLOURED else row.source
            row = row._replace(patterns=patterns, source=source, unsure=())
        if guess != row.guess:
            row = row._replace(guess=guess, unsure=())
        return self.with_rows([row])

    def recolour(self, key: str, board: int, place: int, colour: int) -> Self:
        clue = self.columns[board].get(key)  # There is none if the board was solved earlier.
        if not clue or clue.colours[place] == colour:
            return self
        row = self.played[key].coloured(board, clue.recoloured(place, colour).colours)
        still_unsure = tuple(tile for tile in row.unsure if tile != (board, place))
        return self.with_rows([row._replace(unsure=still_unsure)])

    def win(self, board: int) -> Self:
        """Turn a board's last row green. That tells the colours of any row that awaits them."""
        if not self.played or board not in self.boards.in_play:
            return self
        *above, last = self.played.values()
        rows = [row for row in above if (row, board) in self.awaiting]
        return self.with_rows(
            row.coloured(board, Clue.against(row.guess, last.guess).colours)
            for row in (*rows, last)
        )

    def confirm(self, key: str) -> Self:
        """Take a row's colours to be right as they stand."""
        row = self.played[key]
        is_waiting = row.source is Source.UNCOLOURED
        return self.with_rows([row._replace(source=Source.TYPED)]) if is_waiting else self

    def confirm_board(self, board: int) -> Self:
        """Take the rows that a board missed to be right as they stand."""
        column = self.columns[board]
        rows = self.missed.get(board, [])
        return self.with_rows(row.coloured(board, column[row.key].colours) for row in rows)

    def checked(self) -> Self:
        """Take the marks off the tiles that a screenshot left in doubt."""
        return self.with_rows(row._replace(unsure=()) for row in self.rows)

    def refuse(self, word: str) -> Self:
        """Take a word out of this game, and off the board if it was put there in hope."""
        if len(self.refused) >= MOST_REFUSED:
            raise InputError(
                gettext(
                    "A game can refuse %(most)s words. Try another word list.", most=MOST_REFUSED
                )
            )
        rows = (row for row in self.rows if (row.guess, row.source) != (word, Source.UNCOLOURED))
        return replace(self, rows=tuple(rows), refused=self.refused | {word})

    def remove(self, key: str) -> Self:
        """Remove a row. A pasted one leaves its colours, for the next word."""
        row = self.played[key]
        place = self.rows.index(row)
        blank = (
            [Row(new_key(), "", row.patterns, row.source)] if row.source is Source.PASTED else []
        )
        return replace(self, rows=(*self.rows[:place], *blank, *self.rows[place + 1 :]))

    def with_rows(self, changed: Iterable[Row]) -> Self:
        """Put each of these in the place of the row with its key."""
        by_key = {row.key: row for row in changed}
        return replace(self, rows=tuple(by_key.get(row.key, row) for row in self.rows))
