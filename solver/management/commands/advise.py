import json
from argparse import ArgumentParser
from typing import Any

from solver.api.reply import as_json
from solver.engine.advice import advise
from solver.engine.boards import Boards

from .. import solving
from ..terminal import describe, describe_suggestions


class Command(solving.Command):
    help = "Say which words fit a board, and what to play next."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "rows",
            nargs="*",
            metavar="ROW",
            help="word:digits; 0 grey, 1 yellow, 2 green; word:digits/digits/- for several boards",
        )
        super().add_arguments(parser)
        self.add_refused(parser)
        parser.add_argument("--json", action="store_true", help="print the API's object")

    def handle(self, **given: Any) -> None:
        rules, lexicon = self.rules(given), self.lexicon(self.content(given))
        boards = Boards.parse(given["rows"], lexicon.length, lexicon.spelling, rules)
        advice = advise(lexicon, boards, self.engine_options(given, lexicon))
        if given["json"]:
            self.stdout.write(json.dumps(as_json(advice)))
        else:
            self.stdout.write("\n".join([*describe(advice), *describe_suggestions(advice)]))
