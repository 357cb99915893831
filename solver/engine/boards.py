"""All the boards of a game, be they one or eight.

As text, a row has a pattern for each board, and `-` for one that was solved earlier:
`salet:00000/01020,dimly:22222/00000,crane:-/00101`. In a sequence, a board that cannot be seen yet
has `?` in every row.
"""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Self

from solver.language import gettext, ngettext

from .board import Board, Clue, has_only
from .lazy import lazy
from .patterns import Colours
from .rules import WORDLE, Rules
from .spelling import Spelling, capitals
from .types import InputError

NO_PATTERN = "-"
UNSEEN = "?"

Patterns = tuple[Colours | None, ...]  # They go by board. One that is solved or unseen has None.


def patterns_text(patterns: Patterns, unseen: Container[int] = ()) -> str:
    return "/".join(
        UNSEEN if board in unseen else "".join(map(str, colours)) if colours else NO_PATTERN
        for board, colours in enumerate(patterns)
    )


def row_text(guess: str, patterns: Patterns, unseen: Container[int] = ()) -> str:
    return f"{guess}:{patterns_text(patterns, unseen)}"


def split_patterns(text: str) -> list[str | None]:
    """Return what a person wrote for each board, or None for one of several that is passed over."""
    parts = text.split("/")
    passed_over = (NO_PATTERN, UNSEEN) if len(parts) > 1 else ()
    return [None if part.strip() in passed_over else part for part in parts]


def parse_row(text: str, length: int, spelling: Spelling) -> tuple[str, Patterns]:
    word, colon, parts = text.partition(":")
    patterns = tuple(
        None if digits is None else Clue.parse(word + colon + digits, length, spelling).colours
        for digits in split_patterns(parts)
    )
    return spelling.typed_word(word, length), patterns


@dataclass(frozen=True)
class Boards:
    rules: Rules
    each: tuple[Board, ...]

    @classmethod
    def new(cls, rules: Rules = WORDLE) -> Self:
        return cls(rules, (Board(max_guesses=rules.guesses),) * rules.boards)

    @classmethod
    def parse(cls, texts: Iterable[str], length: int, spelling: Spelling, rules: Rules) -> "Boards":
        boards: Boards = cls.new(rules)
        for text in texts:
            boards = boards.add(*parse_row(text, length, spelling))
        boards._check_seen()
        return boards

    def _check_seen(self) -> None:
        for number, board in enumerate(self.each):
            if number in self.unseen and board.clues:
                raise InputError(
                    gettext(
                        "Board %(board)s cannot be seen until board %(earlier)s is solved, "
                        "so give it ? in every row.",
                        board=number + 1,
                        earlier=self.unseen.start,
                    )
                )
            if number in self.in_play and board.guesses != self.guesses:
                raise InputError(_has_appeared(number))

    @lazy
    def unseen(self) -> range:
        return self.rules.unseen([board.won for board in self.each])

    @property
    def as_seen(self) -> "Boards":
        """The game as its player knows it, with nothing on the boards that are still to appear."""
        to_come = (Board(max_guesses=self.rules.guesses),) * len(self.unseen)
        return Boards(self.rules, self.each[: self.unseen.start] + to_come) if to_come else self

    @lazy
    def unsolved(self) -> list[int]:
        return [n for n, board in enumerate(self.each) if not board.won or n in self.unseen]

    @property
    def in_play(self) -> list[int]:
        """The boards, from 0, on which the next guess will show."""
        return [number for number in self.unsolved if number not in self.unseen]

    @property
    def only(self) -> Board | None:
        """The game's board, if it has just one."""
        return self.each[0] if self.rules.boards == 1 else None

    @property
    def won_at(self) -> int | None:
        """The number, from 1, of the row that solved the last board."""
        return None if self.unsolved else max(board.won_at or 0 for board in self.each)

    @property
    def won(self) -> bool:
        return not self.unsolved

    @lazy
    def guesses(self) -> list[str]:
        return max((board.guesses for board in self.each), key=len)

    @property
    def rows(self) -> list[tuple[str, Patterns]]:
        columns = ([clue.colours for clue in board.clues] for board in self.each)
        return list(zip(self.guesses, zip_longest(*columns), strict=True))

    @property
    def guesses_left(self) -> int:
        return self.rules.guesses - len(self.guesses)

    @property
    def over(self) -> bool:
        return self.won or not self.guesses_left

    def spread(self, patterns: Patterns) -> Patterns:
        """Put a player's patterns on their boards, if they gave only those of the ones in play."""
        if len(patterns) != len(self.in_play) or not all(patterns):
            return patterns
        by_board = dict(zip(self.in_play, patterns, strict=True))
        return tuple(map(by_board.get, range(self.rules.boards)))

    def add(self, guess: str, patterns: Patterns) -> "Boards":
        self._check(capitals(guess), patterns)
        each = (
            board.add(Clue(guess, colours)) if colours else board
            for board, colours in zip(self.each, patterns, strict=True)
        )
        return Boards(self.rules, tuple(each))

    def _check(self, word: str, patterns: Patterns) -> None:
        if not self.guesses_left:
            raise InputError(has_only(self.rules.guesses))
        if len(patterns) != self.rules.boards:
            raise InputError(_one_for_each(word, len(patterns), self.rules.boards))
        if self.won and not any(patterns):
            raise InputError(
                gettext("Every board was solved before %(word)s, so leave it out.", word=word)
            )
        for number, (board, colours) in enumerate(zip(self.each, patterns, strict=True)):
            # A win may be a slip of the finger, so the board that ends the game can go on below it.
            goes_on = self.won and board.guesses == self.guesses
            if colours and board.won and not goes_on:
                raise InputError(
                    gettext(
                        "Board %(board)s was solved at row %(row)s, so give %(word)s - there, "
                        "not colours.",
                        board=number + 1,
                        row=board.won_at,
                        word=word,
                    )
                )
            if not board.won and board.guesses != self.guesses:  # It has been unseen so far.
                if colours or number in self.in_play:
                    raise InputError(_has_appeared(number))
            elif not colours and number in self.in_play:
                raise InputError(
                    gettext(
                        "Board %(board)s is not solved yet, so %(word)s needs colours there.",
                        board=number + 1,
                        word=word,
                    )
                )

    def first(self, count: int) -> "Boards":
        return Boards(self.rules, tuple(board.first(count) for board in self.each))

    def played(self, guess: str, answers: Sequence[str]) -> "Boards":
        """Add a guess, coloured by each board's answer."""
        each = (
            board if board.won else board.add(Clue.against(guess, answer))
            for board, answer in zip(self.each, answers, strict=True)
        )
        return Boards(self.rules, tuple(each))

    def __str__(self) -> str:
        return ",".join(row_text(guess, patterns, self.unseen) for guess, patterns in self.rows)


def _has_appeared(board: int) -> str:
    return gettext(
        "Once board %(board)s has appeared, it needs its colours in every row, not ?.",
        board=board + 1,
    )


def _one_for_each(word: str, patterns: int, boards: int) -> str:
    return gettext(
        "%(word)s has %(patterns)s, but this game has %(boards)s. "
        "Give one for each, with / between them.",
        word=word,
        patterns=ngettext("%(count)s pattern", "%(count)s patterns", patterns),
        boards=ngettext("%(count)s board", "%(count)s boards", boards),
    )
