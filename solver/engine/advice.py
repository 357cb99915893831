"""The one entry to the engine: the page, the API, the terminal and the benchmarks all call it."""

from functools import cached_property

from .board import Board
from .lexicon import Lexicon
from .position import Position
from .repair import Fix, find_fixes
from .suggestions import Ranking, rank_by_bits


class Advice:
    """All that the solver says about a board. Each part is worked out when it is first read."""

    def __init__(self, position: Position) -> None:
        self.position = position

    @cached_property
    def ranking(self) -> Ranking:
        return rank_by_bits(self.position) if self.position.playable else Ranking()

    @cached_property
    def best(self) -> str | None:
        return next((suggestion.word for suggestion in self.ranking.suggestions), None)

    @cached_property
    def fixes(self) -> list[Fix]:
        return find_fixes(self.position) if self.position.dead_row else []


def advise(lexicon: Lexicon, board: Board) -> Advice:
    return Advice(Position(lexicon, board))
