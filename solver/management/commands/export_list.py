import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from solver.engine.types import InputError
from solver.reading.list_file import FORMAT, check_slug
from solver.wordlists import whole

from .. import base


class Command(base.Command):
    help = "Write the whole of a list to one file, which import_list reads."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, slug: str, file: Path, **given: Any) -> None:
        word_list = base.stored_list(check_slug(slug))
        try:
            _check_replaceable(file)
            _write(file.resolve(), whole.export(word_list))
        except OSError as error:
            raise InputError(f"Cannot write {file}: {error.strerror}.") from error
        self.stdout.write(f"Exported {word_list.name} to {file}.")


def _check_replaceable(path: Path) -> None:
    """A slip in the file's name must not destroy something else."""
    if not path.exists():
        return
    if path.is_file():
        with path.open("rb") as file:
            start = file.read(100)
        if not start or FORMAT.encode() in start:
            return
    raise InputError(f"{path} exists, and is not an earlier export. Choose another name.")


def _write(path: Path, data: bytes) -> None:
    """An earlier export stays whole if the disk fills."""
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
