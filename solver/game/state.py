"""All that the solver's page carries from one press to the next."""

from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from solver.engine.advice import Options, Strategy, Vocabulary
from solver.engine.analysis.hints import Ask

from .game import Game
from .history import Step

MOST_OPENERS = 30  # games, of which those chosen for last are remembered


class Preferences(NamedTuple):
    """How the player likes to be advised. These outlast a game, and Undo leaves them alone."""

    strategy: Strategy = Strategy.BEST
    vocabulary: Vocabulary = Vocabulary.FAMILIAR
    contrast: bool = False
    hints: bool = False
    openers: tuple[tuple[str, str], ...] = ()  # Each is a kind of game, and the words to start it.

    def opener_for(self, game: Game) -> str:
        return dict(self.openers).get(_kind_of(game), "")

    def with_opener(self, game: Game, opener: str) -> "Preferences":
        """An empty opener forgets the one that there was."""
        others = [each for each in self.openers if each[0] != _kind_of(game)]
        own = [(_kind_of(game), opener)] if opener else []
        return self._replace(openers=tuple(others + own)[-MOST_OPENERS:])


def _kind_of(game: Game) -> str:
    return game.named.name if game.named else f"{game.word_list}:{game.rules.boards}"


class Hinted(NamedTuple):
    """The hints that have been asked for. Any change to the rows hides them again."""

    asks: tuple[Ask, ...] = ()
    board: int | None = None  # Unless one is named, they are about the first that is in play.

    def asking(self, ask: Ask) -> "Hinted":
        return self._replace(asks=tuple(dict.fromkeys([*self.asks, ask])))


@dataclass(frozen=True)
class State:
    game: Game = Game()  # noqa: RUF009
    preferences: Preferences = Preferences()  # noqa: RUF009
    hinted: Hinted = Hinted()  # noqa: RUF009
    awaited: Step | None = None  # This move waits until its game's list has been built.

    @property
    def hiding(self) -> bool:
        shown = Ask.WORDS in self.hinted.asks or self.game.boards.won
        return self.preferences.hints and not shown

    @property
    def hinted_board(self) -> int:
        in_play, named = self.game.boards.in_play, self.hinted.board
        return named if named is not None and named in in_play else min(in_play, default=0)

    def hinting_at(self, board: int) -> Hinted:
        """Turn to a board, of whose answer nothing is told unasked. A guess is for all of them."""
        if board == self.hinted_board:
            return self.hinted
        return Hinted(tuple(ask for ask in self.hinted.asks if ask is Ask.GUESS), board)

    def with_openers_of(self, other: "State") -> "State":
        preferences = self.preferences._replace(openers=other.preferences.openers)
        return self if preferences == self.preferences else replace(self, preferences=preferences)

    def options(self, today: date) -> Options:
        return Options(
            strategy=self.preferences.strategy,
            vocabulary=self.preferences.vocabulary,
            day=self.game.puzzle_day or today,
            refused=self.game.refused,
        )
