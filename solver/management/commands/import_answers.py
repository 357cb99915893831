from argparse import ArgumentParser
from datetime import date
from typing import Any

from solver.reading import DateOrder
from solver.wordlists import past_answers
from solver.wordlists.report import Report

from .. import base


class Command(base.Command):
    help = "Add past answers, dated or not, to a list."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--list", metavar="SLUG", help="default: the default list")
        parser.add_argument(
            "--as-of",
            type=date.fromisoformat,
            metavar="DATE",
            help="when undated ones had been used",
        )
        parser.add_argument(
            "--date-order", type=DateOrder, choices=list(DateOrder), default=DateOrder.AUTO
        )
        base.add_import_arguments(parser)

    def handle(self, **given: Any) -> None:
        word_list, report = base.stored_list(given["list"]), Report()
        options = {name: given[name] for name in ("as_of", "header", "date_order")}
        new, corrected = past_answers.read(word_list, base.source(given["file"]), report, **options)
        saving = new and not given["dry_run"]
        stored = past_answers.add(word_list, new, corrected) if saving else new
        self.print_report(report, given["dry_run"])
        if note := past_answers.not_stored(len(new), len(stored)):
            self.stdout.write(note)
