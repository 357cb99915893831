from argparse import ArgumentParser
from typing import Any

from solver.wordlists import past_answers, store, whole
from solver.wordlists.report import Input, Report

from .. import base
from ..importing import matrix_first

MAX_BYTES = 200_000_000  # The copy of the largest list fits, with all its versions.


class Command(base.Command):
    help = "Create or replace a list from a file that export_list or the admin made."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--slug", metavar="SLUG", help="default: the one in the file")
        parser.add_argument("--dry-run", action="store_true", help="only show what would change")

    def handle(self, file: str, slug: str | None, dry_run: bool, **given: Any) -> None:
        source = Input(file, base.file_bytes(file, MAX_BYTES))
        whole_list, report = whole.read(source, slug, MAX_BYTES), Report()
        change = whole.plan(whole_list, report)
        if dry_run or not report.changes:
            self.print_report(report, dry_run)
            return
        with matrix_first(whole_list.content), store.noting_default(self.stdout.write):
            _, stored = whole.apply(change, by="import_list")
            self.print_report(report)
        if note := past_answers.not_stored(len(change["answers"]), stored):
            self.stdout.write(note)
