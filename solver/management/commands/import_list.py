from argparse import ArgumentParser
from typing import Any

from solver.wordlists import past_answers, store, whole
from solver.wordlists.report import Report

from .. import base
from ..importing import matrix_first


class Command(base.Command):
    help = "Create or replace a list from a file that export_list or the admin made."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--slug", metavar="SLUG", help="default: the one in the file")
        parser.add_argument("--dry-run", action="store_true", help="only show what would change")

    def handle(self, file: str, slug: str | None, dry_run: bool, **given: Any) -> None:
        whole_list, report = whole.read(base.source(file), slug), Report()
        change = whole.plan(whole_list, report)
        if dry_run or not report.changes:
            self.print_report(report, dry_run)
            return
        with matrix_first(whole_list.content), store.noting_default(self.stdout.write):
            _, stored = whole.apply(change, by="import_list")
            self.print_report(report)
        if note := past_answers.not_stored(len(change["answers"]), stored):
            self.stdout.write(note)
