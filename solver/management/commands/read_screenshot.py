import json
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.conf import settings

from solver.engine.boards import row_text
from solver.engine.colour_text import squares
from solver.engine.games import GAMES
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import GREEN
from solver.engine.rules import Rules
from solver.engine.types import InputError
from solver.english import counted
from solver.screenshot import MAX_BYTES, Lettered, Squares
from solver.screenshot.reader import read_screenshot

from .. import base
from ..solving import checked_form
from ..terminal import draw, wants_colour


class Command(base.Command):
    help = "Read the rows of a game from a picture of it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a PNG, JPEG or WebP picture")
        parser.add_argument("--game", metavar="NAME", help=", ".join(GAMES))
        parser.add_argument("--boards", metavar="N", type=int, help="(as many as it shows)")
        parser.add_argument("--list", metavar="SLUG", help="the word list that the game uses")
        parser.add_argument("--json", action="store_true", help="print the result as JSON")

    def handle(self, file: str, **given: Any) -> None:
        form = checked_form(given)
        rules = form.rules()
        data = base.file_bytes(file, MAX_BYTES)
        with base.progress_bar("Building the matrix", "words") as progress:
            content = base.stored_list(form.word_list()).content()
            lexicon = Lexicon(content, settings.MATRIX_DIR, progress)
            reading = _lettered(read_screenshot(data, lexicon, rules.boards), rules)
        if given["game"] or given["boards"]:
            self._check_boards(reading, rules, "--game" if given["game"] else "--boards")
        self.stdout.write(_as_json(reading) if given["json"] else "\n".join(_as_text(reading)))

    def _check_boards(self, reading: Lettered, rules: Rules, option: str) -> None:
        shown = f"That picture shows {counted(reading.boards, 'board')}"
        if reading.boards > rules.boards:
            raise InputError(f"{option}: {shown}, and that game has {rules.boards}.")
        if reading.boards < rules.boards:
            self.stderr.write(f"{shown} of the game's {rules.boards}.", str)


def _lettered(reading: Lettered | Squares, rules: Rules) -> Lettered:
    if isinstance(reading, Squares):
        grid = " ".join(map(squares, reading.rows))
        raise InputError(f"That picture has only a result's squares, with no letters: {grid}")
    if reading.is_cut and len(reading.rows) < max(rules.guesses, Rules.of(reading.boards).guesses):
        raise InputError("A row is cut off in that picture. It should show every guess.")
    return reading.as_a_sequence() if rules.in_sequence else reading


def _rows(reading: Lettered) -> Iterator[str]:
    """A board that is not solved, and yet shows no colours for a row, is unseen there."""
    unsolved = set(range(reading.boards))
    for guess, patterns, _ in reading.rows:
        yield row_text(guess, patterns, {board for board in unsolved if not patterns[board]})
        unsolved -= {b for b, colours in enumerate(patterns) if colours and min(colours) == GREEN}


def _unsure(reading: Lettered) -> Iterator[dict[str, int]]:
    for number, row in enumerate(reading.rows, 1):
        for board, place in row.unsure:
            which = {"board": board + 1} if reading.boards > 1 else {}
            yield which | {"row": number, "tile": place + 1}


def _as_json(reading: Lettered) -> str:
    return json.dumps({"rows": list(_rows(reading)), "unsure": list(_unsure(reading))})


def _as_text(reading: Lettered) -> Iterator[str]:
    for board in range(reading.boards):
        if reading.boards > 1:
            yield f"Board {board + 1}"
        yield from (draw(clue, wants_colour()) for clue in reading.clues(board))
    for tile in _unsure(reading):
        yield f"Check {', '.join(f'{part} {number}' for part, number in tile.items())}."
    yield f"As rows for advise: {' '.join(_rows(reading))}"
