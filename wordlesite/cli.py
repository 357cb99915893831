"""The `wordlesite` console script: Django's commands, on a data folder that is ready."""

import atexit
import gc
import os
import sqlite3
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands
from django.db import DatabaseError

from solver.wording import sentence

# These look at the database as it is, or need none.
UNPREPARED = {"check", "makemigrations", "migrate", "showmigrations", "sqlmigrate"}
INTERRUPTED = 130

USAGE = """\
usage: wordlesite COMMAND [--help]

  serve             run the site
  advise            say what fits a board and what to play next
  solve             play a game in the terminal
  replay            play every answer, and count the guesses
  import_words      create a word list, or replace its words
  export_words      print a word list
  import_answers    add past answers from a file
  sync_answers      fetch missing past answers from the NYT
  backup, restore   everything stored, in one file
  createsuperuser   make an account for the admin

`wordlesite help` lists Django's own commands too."""


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "wordlesite.settings"
    arguments = sys.argv[1:]
    if arguments in ([], ["-h"], ["--help"]):
        print(USAGE)
        return
    # Imports and requests make many objects but few cycles, so looking for those seldom pays.
    gc.set_threshold(10_000)
    atexit.register(gc.freeze)
    try:
        _run(arguments)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:  # as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except ImproperlyConfigured as error:
        sys.exit(f"wordlesite: {error}")
    except (DatabaseError, OSError, sqlite3.Error) as error:
        sys.exit(f"wordlesite: {sentence(error)} {_storage_advice(error)}")


def _storage_advice(error: Exception) -> str:
    if isinstance(error, DatabaseError) and os.environ.get("DATABASE_URL"):
        return "Check DATABASE_URL, and that PostgreSQL is running."
    return f"Check that the data folder, {settings.DATA_DIR}, has room and can be written to."


def _run(arguments: list[str]) -> None:
    django.setup()
    if arguments[0] in get_commands().keys() - UNPREPARED and not {"-h", "--help"} & set(arguments):
        from wordlesite.hosting.startup import prepare_database

        prepare_database()
    execute_from_command_line(["wordlesite", *arguments])
    sys.stdout.flush()
