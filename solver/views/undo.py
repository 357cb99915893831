"""The offer to undo the latest step, which says what pressing it would bring back."""

from dataclasses import dataclass

from solver.engine.spelling import capitals
from solver.play.game import Game
from solver.play.undo import Move, Step

JUST_DONE = {
    Move.NEW: "New game started.",
    Move.WON: "Marked as the answer.",
    Move.PASTE: "Result pasted.",
    Move.SHARED: "This is the shared board.",
    Move.UNDO: "Your earlier board is back.",
    Move.REDO: "Your later board is back.",
}


@dataclass(frozen=True)
class UndoOffer:
    text: str
    button: str
    recent: bool  # A recent one stands under the board, and an older one at the foot of the page.


def undo_offer(game: Game) -> UndoOffer | None:
    if not game.steps:
        return None
    step = game.steps[-1]
    return UndoOffer(_text(step, game), "Redo" if step.move is Move.UNDO else "Undo", step.recent)


def _text(step: Step, game: Game) -> str:
    words = step.words()
    if step.move is Move.REMOVE:
        removed = ", ".join(word for key, word in words.items() if key not in game.rows)
        return f"{capitals(removed) or 'A row'} was removed."
    if step.recent or not words or step.move in (Move.WON, Move.PASTE):
        return JUST_DONE[step.move]
    return f"Your other board is kept: {capitals(', '.join(words.values()))}."
