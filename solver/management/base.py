"""What the commands have in common."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from solver.engine.matrix import Progress
from solver.engine.types import InputError
from solver.models import WordList
from solver.reading import MAX_FILE_BYTES, Header
from solver.runtime import lexicons
from solver.wordlists.report import Input, Report


class Command(BaseCommand):
    """Bad input ends in one message. Django's own options work, but stay out of the help."""

    requires_system_checks: Any = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except InputError as error:
            raise CommandError(error) from error

    def print_report(self, report: Report, dry_run: bool = False) -> None:
        self.stdout.write("\n".join(report.lines()))
        if dry_run:
            self.stdout.write("This was a dry run: nothing was saved.")


def add_import_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--header",
        type=Header,
        choices=list(Header),
        default=Header.AUTO,
        help="is line 1 a header?",
    )
    parser.add_argument("--dry-run", action="store_true", help="only show what would change")


def source(path: str) -> Input:
    return Input(path, file_bytes(path, MAX_FILE_BYTES))


def file_bytes(path: str, limit: int) -> bytes:
    """Read a file to one byte past a limit, by which its reader can tell that it is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def stored_list(slug: str | None) -> WordList:
    """Any list, hidden or not; the default if none is named."""
    listings = lexicons.every_list()
    return WordList.objects.get(id=lexicons.find(slug or next(iter(listings)), listings).id)


@contextmanager
def progress_bar(label: str, unit: str) -> Iterator[Progress]:
    """A bar on standard error, which appears only if there turns out to be work."""
    bars: list[Any] = []

    def report(done: int, total: int) -> None:
        if not bars:
            bars.append(
                tqdm(desc=label, total=total, initial=done, unit=f" {unit}", mininterval=0.25)
            )
        bars[0].update(done - bars[0].n)

    try:
        yield report
    finally:
        for bar in bars:
            bar.close()
