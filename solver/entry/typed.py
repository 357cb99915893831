"""What the guess field takes: a word, several, or words with their colours."""

import re
from dataclasses import replace

from solver.engine.boards import Patterns
from solver.engine.colour_text import parse_guess
from solver.engine.lexicon import Lexicon
from solver.engine.types import InputError
from solver.game.colouring import new_row
from solver.game.game import Game
from solver.game.history import Move
from solver.game.rows import Row, Source
from solver.game.screen import Screen
from solver.wording import counted

from .paste import filling

BETWEEN_GUESSES = re.compile(r"(?<![:/\s])[\s,;]+(?![/\s])")

Guess = tuple[str, Patterns]  # It has no patterns unless they were typed with it.


def enter(screen: Screen, text: str) -> Screen:
    """Add every guess in the text, or correct a row's. If one is refused, nothing changes."""
    lexicon = screen.lexicon
    texts = [text] if screen.editing else _split(text, lexicon.length)
    try:
        guesses = [parse_guess(text, lexicon.length, lexicon.spelling) for text in texts]
    except InputError as error:
        word = texts[0].partition(":")[0]
        listing = None if screen.editing else screen.list_for(word)
        # A list of another length would clear the board, which mends nothing.
        mends_it = listing and (not screen.game.rows or listing.length == lexicon.length)
        return replace(screen, error=str(error), better_list=listing if mends_it else None)
    try:
        entered = _corrected(screen, *guesses) if screen.editing else _added(screen, guesses)
    except InputError as error:
        return replace(screen, error=str(error))
    return replace(entered, typed="", editing="")


def _split(text: str, length: int) -> list[str]:
    """The guesses in a line. A line no longer than one word is one word, perhaps mistyped."""
    parts = [part for part in BETWEEN_GUESSES.split(text.strip()) if part]
    return parts if parts and len(text) > length else [text]


def _corrected(screen: Screen, guess: Guess) -> Screen:
    was = screen.game.played[screen.editing].guess
    return screen.after(Move.EDIT, screen.game.correct(screen.editing, *guess), was)


def _added(screen: Screen, guesses: list[Guess]) -> Screen:
    game = screen.game
    if len(guesses) > 1 and len(game.played) + len(guesses) > game.rules.guesses:
        guesses_allowed = counted(game.rules.guesses, "guess")
        raise InputError(f"That is too many words: this game has only {guesses_allowed}.")
    for number, guess in enumerate(guesses):
        key = f"{screen.key}{number}"  # The page's script works out the same.
        if key not in game.played:  # Otherwise this press has been done already.
            game = game.add(_row(screen.lexicon, game, key, *guess))
    return screen.after(Move.ADD, game, ", ".join(word for word, _ in guesses))


def _row(lexicon: Lexicon, game: Game, key: str, guess: str, patterns: Patterns) -> Row:
    if game.blanks:
        return filling(game.rows[game.blanks[0]], key, guess, patterns)
    if patterns:
        return Row(key, guess, patterns, Source.TYPED)
    return new_row(lexicon, game, key, guess)
