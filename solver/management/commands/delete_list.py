from argparse import ArgumentParser
from typing import Any

from solver.reading.list_file import check_slug
from solver.runtime import lexicons
from solver.wording import counted
from solver.wordlists import store

from .. import base


class Command(base.Command):
    help = "Delete a list, with its past answers and versions. export_list keeps a copy."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")

    def handle(self, slug: str, **given: Any) -> None:
        word_list = base.stored_list(check_slug(slug))  # An empty slug would mean the default.
        past = counted(word_list.past_answers.count(), "past answer")
        with store.noting_default(self.stdout.write):
            with store.changing():
                word_list.delete()
            self.stdout.write(f"Deleted {word_list.name}, with {past}.")
        lexicons.remove_unused_matrices()
