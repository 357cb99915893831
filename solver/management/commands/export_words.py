from argparse import ArgumentParser
from typing import Any

from .. import base


class Command(base.Command):
    help = "Print a list's answers, sorted, one a line."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--part", choices=["answers", "guesses", "counts"], default="answers")

    def handle(self, slug: str, part: str, **given: Any) -> None:
        self.stdout.write(getattr(base.stored_list(slug), part), ending="")
