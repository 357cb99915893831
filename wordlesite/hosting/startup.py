"""Bringing a data folder up to date. Any number of processes may do so at once."""

import hashlib
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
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
from solver.engine.several import plans as several
from solver.english import sentence
from solver.management.base import progress_bar
from solver.models import WordList
from solver.runtime import lexicons

from . import memory
from .models import Secret

logger = logging.getLogger(__name__)

WITHOUT_IT = "The others are served. Make room and it is built by itself, or delete it."


def open_even_if_full() -> None:
    """Open the database for a command that works alone.

    SQLite needs a little room for the index that its connections share. If there is none, then no
    server has that index open, and this connection can keep one in memory by shutting others out.
    """
    if connection.vendor != "sqlite" or not _database_file().exists():
        return
    try:
        with closing(sqlite3.connect(_database_file())) as trial:
            trial.execute("PRAGMA schema_version")
    except sqlite3.Error as error:  # Any other fault is met again, and reported, by the command.
        if error.sqlite_errorcode == sqlite3.SQLITE_IOERR_SHMSIZE:
            alone = f"{_database_file().as_uri()}?vfs=unix-excl"
            connection.settings_dict["OPTIONS"]["database"] = alone


def _database_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def site_exists() -> bool:
    """Tell whether there is a site in the database, without making one."""
    if connection.vendor == "sqlite" and not _database_file().exists():
        return False
    return WordList._meta.db_table in connection.introspection.table_names()


def prepare_database() -> None:
    """Migrate; the first time, that also loads the shipped word lists."""
    with FileLock(settings.DATA_DIR / "startup.lock"), _one_host_at_a_time():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False)
        Secret.adopt()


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
    """Load every wanted list and the compiled search, so that no request waits for them.

    A list that cannot be built stops the start only if players would be left with none.
    """
    memory.give_back_large_blocks()
    listings = [listing for listing in lexicons.every_list().values() if listing.wanted]
    built, failures = [], {}
    for listing in listings:
        try:
            with progress_bar(f"Building the matrix for {listing.slug}", "words") as progress:
                built.append(lexicons.build_now(listing, progress))
        except (OSError, MemoryError) as error:
            failures[listing.slug] = error
    if all(listing.hidden or listing.slug in failures for listing in listings):
        raise next(iter(failures.values()))
    for slug, failure in failures.items():
        logger.error("The list %s cannot be played: %s %s", slug, sentence(failure), WITHOUT_IT)
    Planner(Position(built[-1], Board()), budget=0).load()  # One compilation serves every list.
    several.load(built[-1])
