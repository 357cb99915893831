"""What each press does to the game page."""

from dataclasses import replace
from datetime import date

from solver.engine.analysis.hints import Ask
from solver.engine.patterns import COLOUR_NAMES
from solver.engine.spelling import check_letters
from solver.engine.types import InputError
from solver.entry.paste import forgotten, paste
from solver.entry.results import is_a_result
from solver.entry.typed import enter
from solver.game.history import Move
from solver.game.screen import Screen
from solver.game.state import Hinted
from solver.language import gettext, gettext_lazy
from solver.players.session import Saved

from . import controls
from .controls import Controls
from .posted import Posted, Tap

NO_SUCH_PRESS = gettext_lazy("That is not something the page can do.")


def apply(posted: Posted, saved: Saved, today: date) -> Screen:
    """Apply a press to the posted game, so that it needs no session; but only once."""
    press = posted.press
    if press.press != "sync" and press.name == saved.pressed:
        done = replace(Screen.of(saved.state, saved.history, today), key=press.key)
        return _with_changes(done, posted)
    # They are chosen on another page, perhaps since this one was drawn.
    state = posted.state.with_openers_of(saved.state)
    screen = Screen.of(state, saved.history_before(posted.state.game), today)
    if saved.has_ended_beyond(screen.game):  # What this tab plays must not replace that ending.
        screen = screen.having(game=replace(screen.game, id=press.key))
    editing = press.editing if press.editing in screen.game.played else ""
    screen = replace(screen, key=press.key, typed=press.guess, editing=editing)
    if press.press in ("undo", "redo"):
        # Any change that comes with it was made after it, or would have been sent first.
        travelled = screen.undo() if press.press == "undo" else screen.redo()
        return _with_changes(travelled, posted)
    # Without JavaScript, Enter in the date field arrives as Enter in the guess field would.
    is_stray = not press.guess or posted.controls.day != posted.state.game.day
    return _pressed(
        _with_changes(screen, posted),
        "sync" if press.press == "enter" and is_stray else press.press,
    )


def _with_changes(screen: Screen, posted: Posted) -> Screen:
    for tap in posted.taps:
        screen = _tapped(screen, tap)
    return controls.changed(screen, Controls.of(posted.state), posted.controls)


def _tapped(screen: Screen, tap: Tap) -> Screen:
    row = screen.game.played.get(tap.key)
    return screen.after(Move.COLOUR, tap.on(screen.game), row.guess) if row else screen


def _pressed(screen: Screen, value: str) -> Screen:
    game = screen.game
    emptied = replace(screen, typed="", editing="")
    match value.split(":"):
        case ["sync" | "close"]:
            return screen
        case ["add" | "enter"] if is_a_result(screen.typed):
            return paste(emptied, screen.typed)
        case ["add" | "enter"]:
            return enter(screen, screen.typed)
        case ["play", word]:
            return enter(emptied, word)
        case ["refuse", word]:
            return _refused(screen, check_letters(word, len(word)))
        case ["edit", key, _] if key in game.played:
            return replace(screen, editing=key, typed=game.played[key].guess)
        case ["cancel"] | ["edit", _, _]:
            return emptied
        case ["options"]:
            return replace(screen, options_open=True)
        case ["today"]:
            return replace(screen.after(Move.DATE, game.choose_day(None)), options_open=True)
        case ["game", name]:
            return controls.picked(emptied, name)
        case ["list", slug]:
            return emptied.on_list(slug)
        case ["switch", slug]:
            switched = screen.on_list(slug)
            return switched if switched.state.awaited else enter(switched, screen.typed)
        case ["new"]:
            has_begun = game.rows or game.refused or game.pasted
            return emptied.after(Move.NEW, game.restart()) if has_begun else emptied
        case ["checked"]:
            return screen.after(Move.CHECK, game.checked())
        case ["unpaste"]:
            return screen.after(Move.FORGET, forgotten(game))
        case ["rest", board]:
            return screen.after(Move.KEYS, game.confirm_board(_board(screen, board)))
        case ["won", board]:
            word = game.boards.guesses[-1] if game.played else ""
            return screen.after(Move.WON, game.win(_board(screen, board)), word)
        case ["show" | "hint" | "about", _]:
            return _hinted(screen, value)
        case [name, key, *details]:
            return _on_a_row(screen, name, key, details)
    raise InputError(NO_SUCH_PRESS)


def _refused(screen: Screen, word: str) -> Screen:
    lexicon = screen.lexicon
    try:
        game = screen.game.refuse(word)
        if len(game.refused) >= len(lexicon.answers):
            raise InputError(gettext("That would leave too few words on this list."))
    except InputError as error:
        return replace(screen, error=str(error))
    return screen.after(Move.REFUSE, game, word)


def _on_a_row(screen: Screen, name: str, key: str, details: list[str]) -> Screen:
    """A press on a row that has gone is passed over; one that no page offers is refused."""
    game = screen.game
    row = game.played.get(key)
    match name, details:
        case "remove" | "grey" | "fix", _ if not row:
            return screen
        case "remove", [] if row:
            emptied = replace(screen, typed="", editing="")
            return emptied.after(Move.REMOVE, game.remove(key), row.guess)
        case "grey", [] if row:
            return screen.after(Move.COLOUR, game.confirm(key), row.guess)
        case "fix", [board, tile, colour] if row:
            place = _number(tile, range(len(row.guess)))
            mended = game.recolour(
                key, _board(screen, board), place, _number(colour, range(len(COLOUR_NAMES)))
            )
            return screen.after(Move.MEND, mended, row.guess)
    raise InputError(NO_SUCH_PRESS)


def _hinted(screen: Screen, value: str) -> Screen:
    state = screen.state
    match value.split(":"):
        case ["show", "words" | "hints" as shown]:
            preferences = state.preferences._replace(hints=shown == "hints")
            return screen.having(preferences=preferences, hinted=Hinted())
        case ["hint", ask] if ask in Ask.__members__.values():
            return screen.having(hinted=state.hinted.asking(Ask(ask)))
        case ["about", board]:
            return screen.having(hinted=state.hinting_at(_board(screen, board)))
    raise InputError(NO_SUCH_PRESS)


def _board(screen: Screen, number: str) -> int:
    return _number(number, range(1, screen.game.rules.boards + 1)) - 1


def _number(text: str, allowed: range) -> int:
    if text not in map(str, allowed):
        raise InputError(gettext("That number is out of range."))
    return int(text)
