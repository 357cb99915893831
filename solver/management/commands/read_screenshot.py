import json
from argparse import ArgumentParser
from typing import Any

from django.conf import settings

from solver.engine.colour_text import squares
from solver.engine.lexicon import Lexicon
from solver.engine.types import InputError
from solver.screenshot import MAX_BYTES, Lettered, Squares
from solver.screenshot.reader import read_screenshot

from .. import base
from ..terminal import draw, wants_colour


class Command(base.Command):
    help = "Read the rows of a game from a picture of it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a PNG, JPEG or WebP picture")
        parser.add_argument("--list", metavar="SLUG", help="the word list that the game uses")
        parser.add_argument("--json", action="store_true", help="print the result as JSON")

    def handle(self, file: str, **given: Any) -> None:
        data = base.file_bytes(file, MAX_BYTES)
        with base.progress_bar("Building the matrix", "words") as progress:
            content = base.stored_list(given["list"]).content()
            reading = read_screenshot(data, Lexicon(content, settings.MATRIX_DIR, progress))
        if isinstance(reading, Squares):
            grid = " ".join(map(squares, reading.rows))
            raise InputError(f"That picture has only a result's squares, with no letters: {grid}")
        self.stdout.write(_as_json(reading) if given["json"] else _as_text(reading))


def _as_json(reading: Lettered) -> str:
    unsure = [{"row": row + 1, "tile": place + 1} for row, place in reading.unsure]
    return json.dumps({"rows": list(map(str, reading.rows)), "unsure": unsure})


def _as_text(reading: Lettered) -> str:
    lines = [draw(row, wants_colour()) for row in reading.rows]
    lines += [f"Check row {row + 1}, tile {place + 1}." for row, place in reading.unsure]
    lines.append(f"As rows for advise: {' '.join(map(str, reading.rows))}")
    return "\n".join(lines)
