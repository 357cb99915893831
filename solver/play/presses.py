"""What each press does to the game page."""

import re
from dataclasses import dataclass, replace

from solver.engine.colour_text import parse_guess
from solver.engine.patterns import COLOUR_NAMES
from solver.engine.rules import Rules
from solver.engine.types import InputError
from solver.wording import counted

from .colouring import starting_patterns
from .game import Game
from .going_back import step_put_off, undone
from .hinted import ASKS
from .results import is_a_result, read_result
from .screen import Screen

BETWEEN_GUESSES = re.compile(r"(?<![:/\s])[\s,;]+(?![/\s])")


@dataclass(frozen=True)
class Press:
    value: str  # This is the button's value, such as `remove:1f3a`.
    typed: str = ""
    editing: str = ""
    key: str = ""  # The browser names each press, so that one sent again is done once.
    boards: int | None = None  # The options show this, and the next.
    guesses: int | None = None


def apply(screen: Screen, press: Press) -> Screen:
    if press.key and (press.key == screen.game.pressed or press.key in screen.game.rows):
        return screen  # A page of release 1 gave its press's key to the row that it added.
    screen = _with_chosen_rules(screen, press)
    editing = press.editing if press.editing in screen.game.rows else ""
    screen = _apply(replace(screen, typed=press.typed, editing=editing), press.value)
    return screen if screen.error else replace(screen, game=replace(screen.game, pressed=press.key))


def _with_chosen_rules(screen: Screen, press: Press) -> Screen:
    """Another game brings its own number of guesses, unless that was changed too."""
    own = screen.game.rules
    boards, guesses = press.boards or own.boards, press.guesses or own.guesses
    if (boards, guesses) == (own.boards, own.guesses):
        return screen
    try:
        rules = Rules.of(boards, None if guesses == own.guesses else guesses)
        return replace(screen, game=screen.game.with_rules(rules))
    except InputError as error:
        return screen.noting(str(error))


def _apply(screen: Screen, value: str) -> Screen:
    game = screen.game
    emptied = replace(screen, typed="", editing="")
    match value.split(":"):
        case ["" | "sync" | "close"]:
            return screen
        case ["add" | "enter"] if is_a_result(screen.typed):
            return paste(emptied, screen.typed)
        case ["add" | "enter"]:
            return _enter(screen, screen.typed)
        case ["play", word]:
            return _enter(emptied, word, advised=True)
        case ["edit", key, _] if key in game.rows:
            return replace(screen, editing=key, typed=game.rows[key].guess)
        case ["cancel"] | ["edit", _, _]:
            return emptied
        case ["options"]:
            return replace(screen, options_open=True)
        case ["today"]:
            return replace(screen, game=replace(game, day=None), options_open=True)
        case ["list" | "switch", slug] if slug not in screen.listings:
            return screen
        case ["list", slug]:
            return Screen.of(replace(game, list=slug), game.list)
        case ["switch", slug]:
            switched = Screen.of(replace(game, list=slug), game.list)
            switched = replace(switched, typed=screen.typed)
            return switched if switched.game.next_list else _enter(switched, screen.typed)
        case ["undo"]:
            return _undo(screen)
        case ["new" | "remove", *_]:
            return replace(emptied, game=_moved(game, value))
    return replace(screen, game=_moved(game, value))


def _undo(screen: Screen) -> Screen:
    """Rows whose list has gone, or has changed its length, come back on any list that fits them."""
    game = undone(screen.game, screen.lexicon.length, screen.lexicon.spelling)
    back = Screen.of(game)
    if game.fits(back.lexicon.length):
        return back
    for listing, lexicon in back.other_lists():
        if game.fits(lexicon.length):
            moved = Screen.of(replace(game, list=listing.slug))
            return moved.noting(f"Those rows are now on {listing.name}, which fits them.")
    waiting = replace(screen, game=step_put_off(screen.game))
    return waiting.noting("No list has words of that length now. Undo keeps them until one does.")


def _moved(game: Game, value: str) -> Game:
    """A press on a row that has gone is passed over; one that no page offers is refused."""
    match value.split(":"):
        case ["tap" | "fix" | "remove", key, *_] if key not in game.rows:
            return game
        case ["tap", key, tile, *on]:
            place = _number(tile, range(len(game.rows[key].guess)))
            return game.tap(key, place, _board(game, on))
        case ["fix", key, tile, colour, *on]:
            place = _number(tile, range(1, len(game.rows[key].guess) + 1)) - 1
            new_colour = _number(colour, range(len(COLOUR_NAMES)))
            return game.recolour(key, place, new_colour, _board(game, on))
        case ["remove", key]:
            return game.remove(key)
        case ["won", *on]:
            return game.win(_board(game, on))
        case ["about", *on]:
            return game.hint_at(_board(game, on))
        case ["new"]:
            return game.restart()
        case ["show", "words" | "hints" as shown]:
            return replace(game, hints=shown == "hints", hinted="")
        case ["hint", name] if name in ASKS:
            return game.hint(ASKS[name])
        case ["hint", "1" | "2" | "3"]:  # A tab from before format 3 sent this, and now reloads.
            return game
        case ["checked"]:
            return game.checked()
        case ["unpaste"]:
            return game.forget_paste()
    raise InputError("That is not something the page can do.")


def paste(screen: Screen, text: str) -> Screen:
    try:
        result = read_result(text, screen.lexicon.length, screen.game.rules)
        return replace(screen, game=screen.game.paste(result))
    except InputError as error:
        return replace(screen, error=str(error))


def _enter(screen: Screen, text: str, advised: bool = False) -> Screen:
    """Add every guess in the text, or correct a row's. If one is refused, nothing changes."""
    game, lexicon = screen.game, screen.lexicon
    texts = [text] if screen.editing else _split(text, lexicon.length)
    try:
        guesses = [parse_guess(text, lexicon.length, lexicon.spelling) for text in texts]
    except InputError as error:
        word = texts[0].partition(":")[0]
        better_list = None if screen.editing else screen.list_for(word)
        return replace(screen, error=str(error), better_list=better_list)
    try:
        if len(guesses) > 1 and len(game.rows) + len(guesses) > game.rules.guesses:
            guesses_allowed = counted(game.rules.guesses, "guess")
            raise InputError(f"That is too many words: this game has only {guesses_allowed}.")
        for guess, patterns in guesses:
            if screen.editing:
                game = game.correct(screen.editing, guess, patterns)
            elif patterns or game.awaited:
                game = game.add(guess, patterns)
            else:
                game = game.add(guess, starting_patterns(lexicon, game.boards, guess, advised))
    except InputError as error:
        return replace(screen, error=str(error))
    return replace(screen, game=game, typed="", editing="")


def _split(text: str, length: int) -> list[str]:
    """The guesses in a line. A line no longer than one word is one word, perhaps mistyped."""
    parts = [part for part in BETWEEN_GUESSES.split(text.strip()) if part]
    return parts if parts and len(text) > length else [text]


def _board(game: Game, named: list[str]) -> int:
    """A press on any board but the first ends with that board's number."""
    return _number(":".join(named) or "1", range(1, game.rules.boards + 1)) - 1


def _number(text: str, allowed: range) -> int:
    if text not in map(str, allowed):
        raise InputError("That number is out of range.")
    return int(text)
