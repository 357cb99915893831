from argparse import ArgumentParser
from typing import Any

from solver.data import shipped
from solver.wordlists import sync
from solver.wordlists.report import Report

from .. import base


class Command(base.Command):
    help = "Fetch the missing days' answers from the NYT's public daily file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--list", metavar="SLUG", default=shipped.NYT, help="default: %(default)s"
        )

    def handle(self, **given: Any) -> None:
        report = Report()
        try:
            with base.progress_bar("Fetching", "days") as progress:
                sync.run(base.stored_list(given["list"]), report, progress)
        finally:
            if report.changes or report.warnings:
                self.print_report(report)
        if not (report.changes or report.warnings):
            self.stdout.write("No day is missing.")
