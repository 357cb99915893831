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

    def handle(self, slug: str, part: str, **given: Any) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")  # The file must be whole in any locale.
        self.stdout.write(base.stored_list(slug).exported(part), ending="")
