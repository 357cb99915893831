"""The offers to undo and to redo, each of which names the one move that it is about."""

from dataclasses import dataclass

from solver.engine.spelling import Spelling
from solver.game.history import Move, Step
from solver.game.screen import Screen
from solver.language import gettext, gettext_lazy

WHAT_HAPPENED = {
    Move.KEYS: gettext_lazy("Colours typed."),
    Move.NEW: gettext_lazy("New game started."),
    Move.GAME: gettext_lazy("Game changed."),
    Move.PASTE: gettext_lazy("Result pasted."),
    Move.FORGET: gettext_lazy("Pasted result forgotten."),
    Move.SCREENSHOT: gettext_lazy("Read your screenshot."),
    Move.CHECK: gettext_lazy("Marked the tiles as right."),
    Move.SHARED: gettext_lazy("This is the shared board."),
    Move.LIST: gettext_lazy("Word list changed."),
    Move.GUESSES: gettext_lazy("Number of guesses changed."),
    Move.MODE: gettext_lazy("Mode changed."),
    Move.DATE: gettext_lazy("Date changed."),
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
        redo=_taken_back(undone[-1], spelling) if undone else "",
        under_board=bool(undone or (earlier and _stands_out(earlier[-1]))),
    )


def _stands_out(step: Step) -> bool:
    is_another_empty_game = step.move is Move.NEW and not step.game.rows
    return step.move not in EVERYDAY and not is_another_empty_game


def _taken_back(step: Step, spelling: Spelling) -> str:
    name = _named(step, spelling)
    # Translators: `move` is a whole sentence, such as "Added CRANE."
    return name if step.move is Move.MANY else gettext("Taken back: %(move)s", move=name)


def _named(step: Step, spelling: Spelling) -> str:
    word = spelling.capitals(step.word)
    match step.move:
        case Move.ADD:
            # Translators: this says what the player has just done, beside the Undo button.
            return gettext("Added %(word)s.", word=word)
        case Move.COLOUR:
            return gettext("Coloured %(word)s.", word=word)
        case Move.MEND:
            return gettext("Mended a tile of %(word)s.", word=word)
        case Move.WON:
            return gettext("Marked %(word)s as the answer.", word=word)
        case Move.EDIT:
            return gettext("Changed %(word)s.", word=word)
        case Move.REMOVE:
            return gettext("%(word)s was removed.", word=word)
        case Move.REFUSE:
            return gettext("Left %(word)s out of this game.", word=word)
        case Move.MANY:
            return _bring_back(spelling.capitals(", ".join(step.game.boards.guesses)))
    return str(WHAT_HAPPENED[step.move])


def _bring_back(rows: str) -> str:
    if not rows:
        return gettext("Bring back the empty board?")
    # Translators: `words` are the guesses of an earlier game.
    return gettext("Bring back %(words)s?", words=rows)
