from collections.abc import Container
from typing import Any

from solver.engine.advice import Advice, advise
from solver.engine.board import Board, Row
from solver.engine.colour_text import parse_colours
from solver.engine.hard import breaches
from solver.engine.spelling import capitals, check_letters
from solver.engine.types import InputError

from .. import solving
from ..terminal import describe, draw, wants_colour

INTRODUCTION = """\
Type the word that you played, or press Enter for the suggestion. Then type its colours:
0 1 2, or - y g, or the game's squares. At either question, /undo takes back and /quit leaves."""


class UndoError(Exception):
    """The player takes something back."""


class Command(solving.Command):
    help = "Play a game in the terminal."

    def handle(self, **given: Any) -> None:
        options = self.engine_options(given)
        lexicon = self.lexicon(self.content(given))
        self.stdout.write(INTRODUCTION)
        board = Board()
        try:
            while True:
                advice = advise(lexicon, board, options)
                rows = [draw(row, wants_colour()) for row in board.rows]
                self.stdout.write("\n".join(["", *rows, *describe(advice)]))
                if board.over:
                    return
                board = self._turn(advice)
        except (EOFError, KeyboardInterrupt):
            self.stdout.write("")

    def _turn(self, advice: Advice) -> Board:
        board = advice.position.board
        try:
            guess = self._ask_guess(advice)
        except UndoError:
            return board.first(max(len(board.rows) - 1, 0))
        try:
            return board.add(self._ask_row(guess))
        except UndoError:
            return board

    def _ask_guess(self, advice: Advice) -> str:
        position, lexicon = advice.position, advice.position.lexicon
        suggestion = advice.best.word if advice.best else ""
        prompt = f"Guess [{capitals(suggestion)}]: " if suggestion else "Guess, or /undo: "
        while True:
            typed = lexicon.spelling.clean(_ask(prompt, lexicon.index))
            try:
                guess = check_letters(typed or suggestion, lexicon.length)
                break
            except InputError as error:
                self.stdout.write(str(error))
        if guess not in lexicon.index:
            self.stdout.write(f"{capitals(guess)} is not on this list, but it will do.")
        if position.hard and (breach := next(breaches(position.board, guess), None)):
            self.stdout.write(f"{capitals(guess)} breaks hard mode: {breach}.")
        return guess

    def _ask_row(self, guess: str) -> Row:
        while True:
            try:
                return Row(
                    guess, parse_colours(_ask(f"Colours of {capitals(guess)}: "), len(guess))
                )
            except InputError as error:
                self.stdout.write(str(error))


def _ask(prompt: str, words: Container[str] = ()) -> str:
    """The commands need no slash, unless they are also words of the list."""
    try:
        text = input(prompt).strip()
    except UnicodeDecodeError:
        return "\N{REPLACEMENT CHARACTER}"
    command = "" if text.lower() in words else text.lower().removeprefix("/")
    if command in ("undo", "u"):
        raise UndoError
    if command in ("quit", "q"):
        raise EOFError
    return text
