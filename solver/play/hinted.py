"""The hints that a player has asked for.

As text it is `board2,vowels,first:rows`, so any change to the rows hides the hints.
"""

from dataclasses import dataclass, replace
from typing import Self

from solver.engine.analysis.hints import Ask
from solver.engine.boards import Boards

# Before format 3, hints were numbered steps. Only the last, which showed the words, is still here.
ASKS = {ask.value: ask for ask in Ask} | {"4": Ask.WORDS}


@dataclass(frozen=True)
class Hinted:
    board: int  # The hints are about this board, from 0.
    asks: tuple[Ask, ...] = ()

    @classmethod
    def read(cls, text: str, boards: Boards) -> Self:
        """Unless another is named, the hints are about the first board that is not solved."""
        listed, _, rows = text.partition(":")
        names = listed.split(",") if listed and rows == str(boards) else []
        named = (board for board in boards.unsolved if f"board{board + 1}" in names)
        board = next(named, min(boards.unsolved, default=0))
        return cls(board, tuple(ASKS[name] for name in names if name in ASKS))

    def text(self, boards: Boards) -> str:
        return f"{','.join([f'board{self.board + 1}', *self.asks])}:{boards}"

    def asking(self, ask: Ask) -> Self:
        return replace(self, asks=tuple(dict.fromkeys([*self.asks, ask])))

    def at(self, board: int) -> Self:
        """Turn to a board, of whose answer nothing is told unasked. A guess is for all of them."""
        if board == self.board:
            return self
        return replace(self, board=board, asks=tuple(a for a in self.asks if a is Ask.GUESS))
