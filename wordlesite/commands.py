"""Django's commands, on a data folder that is ready. A failure ends in one message."""

import atexit
import gc
import io
import os
import sqlite3
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands
from django.db import DatabaseError

from solver.english import sentence

from . import environment

# These look at the database as it is, or need none.
UNPREPARED = {"check", "makemigrations", "migrate", "showmigrations", "sqlmigrate"}
# These would seem to succeed on the wrong site.
NAMING_THE_SITE = {"backup", "restore", "createsuperuser", "changepassword"}
OUT_OF_MEMORY = "That needs more memory than there is. If you gave --exact, leave it out."
NOT_TEXT = "An argument is not text in this locale. Use one with UTF-8, such as LC_ALL=C.UTF-8."


def run(arguments: list[str]) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "wordlesite.settings"
    # Imports and requests make many objects but few cycles, so looking for those seldom pays.
    gc.set_threshold(10_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # The locale may lack a word's letters.
    try:
        _run(arguments)
    except BrokenPipeError:  # as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except ImproperlyConfigured as error:
        sys.exit(f"wordlesite: {error}")
    except MemoryError:
        sys.exit(f"wordlesite: {OUT_OF_MEMORY}")
    except UnicodeEncodeError:
        sys.exit(f"wordlesite: {NOT_TEXT}")
    except (DatabaseError, OSError, sqlite3.Error) as error:
        sys.exit(f"wordlesite: {sentence(error)} {_storage_advice(error)}")


def _run(arguments: list[str]) -> None:
    django.setup()
    if arguments[0] in get_commands().keys() - UNPREPARED and not {"-h", "--help"} & set(arguments):
        _prepare_for(arguments[0])
    execute_from_command_line(["wordlesite", *arguments])
    sys.stdout.flush()


def _prepare_for(command: str) -> None:
    from wordlesite.hosting import startup

    if command != "serve":
        startup.open_even_if_full()
    if command in NAMING_THE_SITE:
        is_new = not startup.site_exists()
        if is_new and command == "backup":
            raise ImproperlyConfigured(
                f"There is no site in {_storage()}, so there is nothing to back up. "
                "Run this with the server's user, WORDLESITE_DATA_DIR and DATABASE_URL."
            )
        print(f"{'Making a new' if is_new else 'Using the'} site in {_storage()}", flush=True)
    startup.prepare_database()


def _storage() -> str:
    folder = f"the data folder {settings.DATA_DIR}"
    if environment.text("DATABASE_URL"):
        return f"the database {settings.DATABASES['default']['NAME']}, with {folder}"
    return folder


def _storage_advice(error: Exception) -> str:
    if isinstance(error, DatabaseError) and environment.text("DATABASE_URL"):
        return "Check DATABASE_URL, and that PostgreSQL is running."
    return f"Check that the data folder, {settings.DATA_DIR}, has room and can be written to."
