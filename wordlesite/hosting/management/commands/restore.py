from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from solver.management import base
from wordlesite.hosting.backups import restore


class Command(base.Command):
    help = "Replace everything stored with a backup. The site can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, file: Path, **given: Any) -> None:
        restore(file)
        self.stdout.write(f"Restored from {file}")
