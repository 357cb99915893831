"""A backup is an SQLite file, whatever the site runs on, so migrations can bring it up to date."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor

from solver.engine.types import InputError
from solver.wordlists.deleting import new_copy
from wordlesite import environment

BATCH = 1000


def back_up(target: Path) -> None:
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        partial = Path(scratch) / "backup"
        partial.touch(mode=0o600)  # it holds sessions and the secret key
        if connection.vendor == "sqlite":
            connection.ensure_connection()  # On a full disk, no second connection can be had.
            _copy_database(connection.connection, partial)
        else:
            with _attached(partial) as alias, transaction.atomic():
                connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                _copy_rows(DEFAULT_DB_ALIAS, alias)
        with closing(sqlite3.connect(partial)) as copy:
            copy.execute("PRAGMA journal_mode=DELETE")  # one file, readable anywhere
        partial.replace(target)


def restore(source: Path) -> Path:
    """Replace everything or nothing, and return a backup of what was replaced.

    Running workers notice a restore as they would any other change.
    """
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as scratch:
        copy = Path(scratch) / "restoring"
        _check_and_copy(source, copy)
        with _attached(copy) as alias:
            with new_copy("before-restore", ".backup") as replaced:
                back_up(replaced)
            if connection.vendor == "sqlite":
                _copy_file(copy, Path(connection.settings_dict["NAME"]))
            else:
                _copy_rows(alias, DEFAULT_DB_ALIAS)
    return replaced


def _check_and_copy(source: Path, copy: Path) -> None:
    try:
        _copy_file(source, copy)
        with closing(sqlite3.connect(copy)) as backup:
            whole = backup.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            backup.execute("SELECT 1 FROM solver_wordlist")
            applied = set(backup.execute("SELECT app, name FROM django_migrations"))
    except sqlite3.Error as error:
        raise InputError(
            f"{source} is not a backup of this site ({error}). Nothing changed."
        ) from error
    if not whole:
        raise InputError(f"{source} is damaged. Nothing changed.")
    if applied - MigrationExecutor(connection).loader.graph.nodes.keys():
        raise InputError(f"{source} is from a newer version. Upgrade first. Nothing changed.")


def _copy_file(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as reading:
        _copy_database(reading, target)


def _copy_database(reading: sqlite3.Connection, target: Path) -> None:
    """SQLite's own backup: a consistent copy, with both databases in use meanwhile."""
    with closing(sqlite3.connect(target, timeout=60)) as writing:
        reading.backup(writing)


@contextmanager
def _attached(path: Path) -> Iterator[str]:
    """Attach the file as another database, migrated to this version, and give its alias."""
    alias = path.name
    configured = connections.configure_settings({DEFAULT_DB_ALIAS: environment.sqlite(path)})
    connections.settings[alias] = configured[DEFAULT_DB_ALIAS]
    try:
        call_command("migrate", database=alias, verbosity=0, interactive=False)
        yield alias
    finally:
        connections[alias].close()
        del connections[alias], connections.settings[alias]


def _copy_rows(source: str, target: str) -> None:
    models = apps.get_models(include_auto_created=True)
    tables = [model._meta.db_table for model in models]
    database = connections[target]
    with transaction.atomic(using=target), database.cursor() as cursor:
        for statement in database.ops.sql_flush(no_style(), tables):
            cursor.execute(statement)
        for model in models:
            rows = model._base_manager.using(source).iterator(BATCH)
            while batch := list(islice(rows, BATCH)):
                model._base_manager.using(target).bulk_create(batch)
        for statement in database.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
