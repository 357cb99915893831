"""The offers to undo and to redo, each of which names the one move that it is about."""

from dataclasses import dataclass

from solver.engine.spelling import Spelling
from solver.game.history import Move, Step
from solver.game.screen import Screen

WHAT_HAPPENED = {
    Move.ADD: "Added {word}.",
    Move.COLOUR: "Coloured {word}.",
    Move.KEYS: "Colours typed.",
    Move.MEND: "Mended a tile of {word}.",
    Move.WON: "Marked {word} as the answer.",
    Move.EDIT: "Changed {word}.",
    Move.REMOVE: "{word} was removed.",
    Move.REFUSE: "Left {word} out of this game.",
    Move.NEW: "New game started.",
    Move.GAME: "Game changed.",
    Move.PASTE: "Result pasted.",
    Move.FORGET: "Pasted result forgotten.",
    Move.SCREENSHOT: "Read your screenshot.",
    Move.CHECK: "Marked the tiles as right.",
    Move.SHARED: "This is the shared board.",
    Move.LIST: "Word list changed.",
    Move.GUESSES: "Number of guesses changed.",
    Move.MODE: "Mode changed.",
    Move.DATE: "Date changed.",
}
# These take no row away, so their offer stays out of the way, and moves nothing under a finger.
EVERYDAY = {Move.ADD, Move.COLOUR, Move.MEND, Move.REFUSE, Move.CHECK, Move.MANY}
EVERYDAY |= {Move.LIST, Move.GUESSES, Move.MODE, Move.DATE, Move.KEYS, Move.GAME}


@dataclass(frozen=True)
class UndoOffer:
    undo: str  # This and the next are empty if there is no such step.
    redo: str
    under_board: bool  # Otherwise it stands at the foot of the page.


def undo_offer(screen: Screen) -> UndoOffer:
    earlier, undone = screen.history.earlier, screen.history.undone
    spelling = screen.lexicon.spelling
    return UndoOffer(
        undo=_named(earlier[-1], spelling) if earlier else "",
        redo=_named(undone[-1], spelling, lead="Taken back: ") if undone else "",
        under_board=bool(undone or (earlier and _stands_out(earlier[-1]))),
    )


def _stands_out(step: Step) -> bool:
    is_another_empty_game = step.move is Move.NEW and not step.game.rows
    return step.move not in EVERYDAY and not is_another_empty_game


def _named(step: Step, spelling: Spelling, lead: str = "") -> str:
    if step.move is Move.MANY:
        words = spelling.capitals(", ".join(step.game.boards.guesses))
        return f"Bring back {words or 'the empty board'}?"
    return lead + WHAT_HAPPENED[step.move].format(word=spelling.capitals(step.word))
