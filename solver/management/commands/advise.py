import json
from argparse import ArgumentParser
from typing import Any

from ... import lexicons
from ...engine.advice import advise
from ...engine.board import Board
from ...report import as_json
from ...terminal import describe
from .. import base


class Command(base.Command):
    help = "Say which words fit a board, and what to play next."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "rows", nargs="*", metavar="ROW", help="word:digits; 0 grey, 1 yellow, 2 green"
        )
        parser.add_argument("--list", metavar="SLUG", help="the word list")
        parser.add_argument("--json", action="store_true", help="print the API's object")

    def handle(self, rows: list[str], **options: Any) -> None:
        lexicon = lexicons.load(lexicons.find(options["list"]))
        advice = advise(lexicon, Board.parse(rows, lexicon.length, lexicon.spelling))
        lines = [json.dumps(as_json(advice))] if options["json"] else describe(advice)
        self.stdout.write("\n".join(lines))
