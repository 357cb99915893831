"""The options that advise, solve and replay share."""

from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from django.conf import settings

from solver.engine.advice import Options, Strategy, Vocabulary
from solver.engine.content import ListContent, Weighing
from solver.engine.lexicon import Lexicon
from solver.engine.matrix import matrix_digest
from solver.engine.position import Position
from solver.engine.rules import Rules
from solver.engine.search.plans import exact_plan
from solver.engine.several.plans import JointOpening, JointPlan, is_long_joint_opening, joint_plan
from solver.engine.types import InputError
from solver.play.forms import AdviceForm
from solver.runtime import lexicons
from solver.runtime.cores import CORES
from solver.wordlists.imports import read_content
from solver.wordlists.report import Report

from . import base


class Command(base.Command):
    def add_arguments(self, parser: ArgumentParser) -> None:
        source = parser.add_mutually_exclusive_group()
        source.add_argument("--list", metavar="SLUG", help="a stored word list")
        source.add_argument("--words", metavar="FILE", help="your own file of possible answers")
        parser.add_argument("--counts", metavar="FILE", help="`word count` lines, for --words")
        parser.add_argument("--boards", metavar="N", type=int, help="how many boards (1)")
        parser.add_argument("--max-guesses", metavar="N", type=int, help="(the boards + 5)")
        parser.add_argument("--hard", action="store_true", help="hard mode")
        parser.add_argument("--strategy", metavar="NAME", help=", ".join(Strategy))
        parser.add_argument("--vocabulary", metavar="|".join(Vocabulary), help="what to suggest")
        parser.add_argument("--date", help="the puzzle's day, or none to ignore past answers")
        parser.add_argument("--exact", action="store_true", help="search until the pick is proven")

    def engine_options(self, given: dict[str, Any]) -> Options:
        options = AdviceForm({**given, "hard": int(given["hard"]), "rows": ""}).options()
        options = replace(options, joint_planner=self._joint_plan)
        on_all_cores = partial(exact_plan, threads=len(CORES))
        return replace(options, planner=on_all_cores) if given["exact"] else options

    def _joint_plan(self, positions: Sequence[Position]) -> JointPlan | None:
        if is_long_joint_opening(positions) and not JointOpening(positions).stored():
            self.stderr.write("Searching for the best opening, which is done only once...", str)
        return joint_plan(positions)

    def rules(self, given: dict[str, Any]) -> Rules:
        rules = Rules.of(given["boards"], given["max_guesses"])
        if rules.several and given["hard"]:
            self.stderr.write("Hard mode does not apply to several boards.", str)
        return rules

    def content(self, given: dict[str, Any]) -> ListContent:
        if not given["words"]:
            if given["counts"]:
                raise InputError("--counts goes with --words.")
            return base.stored_list(given["list"]).content_with_history()
        report = Report()
        counts = base.source(given["counts"]) if given["counts"] else None
        content = read_content(
            ListContent(frozenset()), report, base.source(given["words"]), None, counts
        )
        self.print_notes(report)
        return replace(content, weighing=Weighing.COUNTS if content.counts else Weighing.EQUAL)

    def lexicon(self, content: ListContent) -> Lexicon:
        # Of the matrices for people's own files, only the latest is kept.
        lexicons.remove_unused_matrices(but=matrix_digest(content.words, len(content.answers)))
        with base.progress_bar("Building the matrix", "words") as progress:
            return Lexicon(content, settings.MATRIX_DIR, progress)

    def print_notes(self, report: Report) -> None:
        for line in report.notes():
            self.stderr.write(line, str)
