"""The offer to undo the latest step, which says what pressing it would bring back."""

from dataclasses import dataclass

from solver.engine.spelling import Spelling
from solver.play.game import Game
from solver.play.undo import Move, Step

JUST_DONE = {
    Move.NEW: "New game started.",
    Move.WON: "Marked as the answer.",
    Move.PASTE: "Result pasted.",
    Move.FORGET: "Pasted result forgotten.",
    Move.SCREENSHOT: "Read from your screenshot, which was not kept.",
    Move.SHARED: "This is the shared board.",
    Move.EDIT: "Word changed.",
}


@dataclass(frozen=True)
class UndoOffer:
    text: str
    button: str
    under_board: bool  # Otherwise it stands at the foot of the page.


def undo_offer(game: Game, spelling: Spelling) -> UndoOffer | None:
    if not game.steps:
        return None
    step = game.steps[-1]
    button = "Redo" if step.move is Move.UNDO else "Undo"
    text = _text(step, game, spelling)
    return UndoOffer(text, button, step.recent or _may_be_a_slip(step, game))


def _may_be_a_slip(step: Step, game: Game) -> bool:
    """A game was left unfinished, and the player may notice only after the next word."""
    if step.move is not Move.NEW or len(game.rows) > 1:
        return False
    return not Game(rules=step.rules, rows=step.rows()).boards.over


def _text(step: Step, game: Game, spelling: Spelling) -> str:
    words, capitals = step.words(), spelling.capitals
    if step.move is Move.REMOVE:
        removed = ", ".join(word for key, word in words.items() if key not in game.rows)
        return f"{capitals(removed) or 'A row'} was removed."
    another_board = words and words.keys().isdisjoint(game.rows)
    if step.move in JUST_DONE and (step.recent or not another_board):
        return JUST_DONE[step.move]
    return f"Bring back {capitals(', '.join(words.values())) or 'the empty board'}?"
