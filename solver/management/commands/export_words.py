import io
import sys
from argparse import ArgumentParser
from typing import Any

from .. import base


class Command(base.Command):
    help = "Print a list's answers, sorted, one a line."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--part", choices=["answers", "guesses", "counts"], default="answers")
        parser.add_argument("--accents", action="store_true", help="as spelt, if it folds them")

    def handle(self, slug: str, part: str, accents: bool, **given: Any) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")  # The file must be whole in any locale.
        self.stdout.write(base.stored_list(slug).exported(part, with_accents=accents), ending="")
