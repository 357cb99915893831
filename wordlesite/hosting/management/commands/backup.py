import os
import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils import timezone

from solver.engine.types import InputError
from solver.management import base
from wordlesite.hosting.backups import back_up


class Command(base.Command):
    help = (
        "Copy the lists, past answers, games and accounts to one file. The site can keep running."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "name", nargs="?", default=".", metavar="FILE", help="default: a dated name"
        )
        parser.add_argument("--overwrite", action="store_true", help="replace FILE if it exists")

    def handle(self, name: str, **given: Any) -> None:
        file = Path(name)
        if name.endswith(("/", os.sep)) and not file.is_dir():
            raise InputError(f"There is no folder {name}.")
        if file.is_dir():
            file /= f"wordlesite-{timezone.now():%Y%m%d-%H%M%S}.backup"
        if file.resolve() == settings.DATABASES["default"]["NAME"]:
            raise InputError("That is the database itself. Name another file.")
        if file.exists() and file.stat().st_size and not given["overwrite"]:
            raise InputError(f"{file} exists. Name another file, or add --overwrite.")
        try:
            back_up(file)
        except (OSError, sqlite3.Error) as error:
            raise InputError(
                f"Cannot write {file}: {getattr(error, 'strerror', error)}."
            ) from error
        self.stdout.write(f"Backed up to {file}")
