import shlex
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from solver.management import base
from wordlesite.hosting.backups import restore


class Command(base.Command):
    help = "Replace everything stored with a backup, and keep a copy. The site can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, file: Path, **given: Any) -> None:
        replaced = shlex.quote(str(restore(file)))
        self.stdout.write(f"Restored from {file}")
        self.stdout.write(
            f"What it replaced is kept. To bring it back: wordlesite restore {replaced}"
        )
