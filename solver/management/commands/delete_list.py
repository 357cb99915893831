from argparse import ArgumentParser
from typing import Any

from solver.english import counted
from solver.reading.list_file import check_slug
from solver.runtime import lexicons
from solver.wordlists import deleting, store

from .. import base


class Command(base.Command):
    help = "Delete a list. A whole copy is kept in the data folder, for import_list."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")

    def handle(self, slug: str, **given: Any) -> None:
        word_list = base.stored_list(check_slug(slug))  # An empty slug would mean the default.
        past = counted(word_list.past_answers.count(), "past answer")
        with store.noting_default(self.stdout.write):
            deleting.delete([word_list.id], tell=self.stdout.write)
            self.stdout.write(f"Deleted {word_list.name}, with {past}.")
        lexicons.remove_unused_matrices()
