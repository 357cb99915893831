"""Bringing a data folder up to date. Any number of processes may do so at once."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from solver.engine.board import Board
from solver.engine.position import Position
from solver.engine.search.planner import Planner
from solver.management.base import progress_bar
from solver.runtime import lexicons

from . import secret


def prepare_database() -> None:
    """Migrate; the first time, that also loads the shipped word lists."""
    with FileLock(settings.DATA_DIR / "startup.lock"), _one_host_at_a_time():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False)
        secret.adopt()


@contextmanager
def _one_host_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(hashtext('wordlesite startup'))")
        yield  # an error ends the process, and the lock with it
        cursor.execute("SELECT pg_advisory_unlock_all()")


def collect_static() -> None:
    """Compressing the files takes seconds, so do it only when one of them has changed."""
    sources = [storage.path(name) for finder in get_finders() for name, storage in finder.list([])]
    digest = hashlib.sha256(b"".join(Path(s).read_bytes() for s in sorted(sources))).hexdigest()
    marker = settings.STATIC_ROOT / f".{digest}"
    with FileLock(settings.DATA_DIR / "startup.lock"):
        if not marker.exists():
            call_command("collectstatic", verbosity=0, interactive=False, clear=True)
            marker.touch()


def warm_up() -> None:
    """Load every list and the compiled search, so that no request waits for them."""
    for listing in lexicons.every_list().values():
        with progress_bar(f"Building the matrix for {listing.slug}", "words") as progress:
            lexicon = lexicons.build_now(listing, progress)
    Planner(Position(lexicon, Board()), budget=0).load()  # One compilation serves every list.
