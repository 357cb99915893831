"""What the guess field takes: a word, several, words with their colours, or only colours."""

import re
from dataclasses import replace

from solver.engine.boards import Patterns
from solver.engine.colour_text import keys_in, parse_guess
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import Colours
from solver.engine.types import InputError, quoted
from solver.game.colouring import new_row
from solver.game.game import Game
from solver.game.history import Move
from solver.game.keys import coloured_in
from solver.game.rows import Row, Source
from solver.game.screen import Screen
from solver.language import gettext, ngettext

from .paste import filling

BETWEEN_GUESSES = re.compile(r"(?<![:/\s])[\s,;]+(?![/\s])")

Guess = tuple[str, Patterns]  # It has no patterns unless they were typed with it.
Entry = Guess | list[Colours]


def enter(screen: Screen, text: str) -> Screen:
    """Add every guess in the text, or correct a row's. If one is refused, nothing changes."""
    lexicon = screen.lexicon
    texts = [text] if screen.editing else _split(text, lexicon.length)
    try:
        entries = [_read(text, lexicon) for text in texts]
    except InputError as error:
        word = texts[0].partition(":")[0]
        is_the_fault = word.isalpha() and lexicon.spelling.clean(word) not in lexicon.index
        listing = screen.list_for(word) if is_the_fault and not screen.editing else None
        # A list of another length would clear the board, which mends nothing.
        mends_it = listing and (not screen.game.rows or listing.length == lexicon.length)
        return replace(screen, error=str(error), better_list=listing if mends_it else None)
    try:
        entered = _corrected(screen, *entries) if screen.editing else _added(screen, entries)
    except InputError as error:
        return replace(screen, error=str(error))
    return replace(entered, typed="", editing="")


def _split(text: str, length: int) -> list[str]:
    """The guesses in a line. A line no longer than one word is one word, perhaps mistyped."""
    parts = [part for part in BETWEEN_GUESSES.split(text.strip()) if part]
    return parts if parts and len(text) > length else [text]


def _read(text: str, lexicon: Lexicon) -> Entry:
    is_word = lexicon.spelling.clean(text) in lexicon.index
    if not is_word and (line := keys_in(text, lexicon.length)):
        return line
    if ":" not in text and 2 * sum(mark in "012-" for mark in text) > len(text):
        raise InputError(
            gettext(
                "Give %(length)s colours for each board, not %(text)s: "
                "0 or - for grey, 1 or y for yellow, 2 or g for green.",
                length=lexicon.length,
                text=quoted(text),
            )
        )
    return parse_guess(text, lexicon.length, lexicon.spelling)


def _corrected(screen: Screen, entry: Entry) -> Screen:
    was = screen.game.played[screen.editing].guess
    guess = (was, tuple(entry)) if isinstance(entry, list) else entry
    return screen.after(Move.EDIT, screen.game.correct(screen.editing, *guess), was)


def _added(screen: Screen, entries: list[Entry]) -> Screen:
    game, entries = screen.game, _without_a_repeat(screen.game, _joined(entries))
    words = [entry[0] for entry in entries if isinstance(entry, tuple)]
    if len(words) > 1 and len(game.played) + len(words) > game.rules.guesses:
        raise InputError(
            ngettext(
                "That is too many words: this game has only %(count)s guess.",
                "That is too many words: this game has only %(count)s guesses.",
                game.rules.guesses,
            )
        )
    keys: list[str] = []  # Colours that follow words are theirs, and no other row's.
    for number, entry in enumerate(entries):
        key = f"{screen.key}{number}"  # The page's script works out the same.
        if isinstance(entry, list):
            game, keys = coloured_in(screen.lexicon, game, entry, keys), []
            continue
        keys.append(key)
        if key not in game.played:  # Otherwise this press has been done already.
            game = game.add(_row(screen.lexicon, game, key, *entry))
    if not words:
        return screen.after(Move.KEYS, game)
    return screen.after(Move.ADD, game, ", ".join(words))


def _without_a_repeat(game: Game, entries: list[Entry]) -> list[Entry]:
    """The last row's word, typed again with colours, is that row and not another guess."""
    match entries:
        case [tuple((word, ())), list() as line] if [word] == game.boards.guesses[-1:]:
            return [line]
    return entries


def _joined(entries: list[Entry]) -> list[Entry]:
    """Colours with spaces between them are one line."""
    joined: list[Entry] = []
    for entry in entries:
        if joined and isinstance(entry, list) and isinstance(line := joined[-1], list):
            line.extend(entry)
        else:
            joined.append(entry)
    return joined


def _row(lexicon: Lexicon, game: Game, key: str, guess: str, patterns: Patterns) -> Row:
    if game.blanks:
        return filling(game.rows[game.blanks[0]], key, guess, patterns)
    if patterns:
        return Row(key, guess, patterns, Source.TYPED)
    return new_row(lexicon, game, key, guess)
