"""What the commands have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from ..engine.matrix import Progress
from ..engine.types import InputError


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


@contextmanager
def progress_bar(label: str, unit: str) -> Iterator[Progress]:
    """A bar on standard error, which appears only if there turns out to be work."""
    bars: list[Any] = []

    def report(done: int, total: int) -> None:
        if not bars:
            bars.append(tqdm(desc=label, total=total, unit=f" {unit}", mininterval=0.25))
        bars[0].update(done - bars[0].n)

    try:
        yield report
    finally:
        for bar in bars:
            bar.close()
