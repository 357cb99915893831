"""The options that advise, solve and replay share."""

from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from django.conf import settings

from solver.api.query import AdviceForm, ContradictionError
from solver.engine.advice import Options, Strategy, Vocabulary
from solver.engine.content import ListContent, Weighing
from solver.engine.games import GAMES
from solver.engine.lexicon import Lexicon
from solver.engine.look_ahead import Opening, Positions, exactly, is_opening, look_ahead
from solver.engine.matrix import matrix_digest
from solver.engine.rules import Rules
from solver.engine.search.planner import Plan
from solver.engine.types import InputError
from solver.runtime import lexicons
from solver.wordlists.imports import read_content
from solver.wordlists.report import Report

from . import base


class Command(base.Command):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--game", metavar="NAME", help=", ".join(GAMES))
        source = parser.add_mutually_exclusive_group()
        source.add_argument("--list", metavar="SLUG", help="a stored word list")
        source.add_argument("--words", metavar="FILE", help="your own file of possible answers")
        parser.add_argument("--guesses", metavar="FILE", help="other accepted words, for --words")
        parser.add_argument("--counts", metavar="FILE", help="`word count` lines, for --words")
        parser.add_argument("--boards", metavar="N", type=int, help="how many boards (1)")
        parser.add_argument("--max-guesses", metavar="N", type=int, help="(the boards + 5)")
        parser.add_argument("--hard", action="store_true", help="hard mode")
        parser.add_argument("--strategy", metavar="NAME", help=", ".join(Strategy))
        parser.add_argument("--vocabulary", metavar="|".join(Vocabulary), help="what to suggest")
        parser.add_argument("--date", help="the puzzle's day, or none to ignore past answers")
        parser.add_argument("--exact", action="store_true", help="search until the pick is proven")

    def add_refused(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--refused", action="append", metavar="WORD,WORD", help="words that your game refuses"
        )

    def rules(self, given: dict[str, Any]) -> Rules:
        return _form(given).rules()

    def engine_options(self, given: dict[str, Any], lexicon: Lexicon) -> Options:
        options = _form(given).options(lexicon)
        for note in _ignored(given, self.rules(given), options, lexicon):
            self.stderr.write(note, str)
        return replace(options, planner=partial(self._plan, exact=given["exact"]))

    def _plan(self, positions: Positions, exact: bool) -> Plan | None:
        if not exact and is_opening(positions) and not Opening(positions).stored():
            self.stderr.write("Searching for the best opening, which is done only once...", str)
        return exactly(positions) if exact else look_ahead(positions)

    def content(self, given: dict[str, Any]) -> ListContent:
        if not given["words"]:
            for name in ("guesses", "counts"):
                if given[name]:
                    raise InputError(f"--{name} goes with --words.")
            return base.stored_list(_form(given).word_list()).content_with_history()
        report = Report()
        answers = base.source(given["words"])
        guesses = base.source(given["guesses"]) if given["guesses"] else None
        counts = base.source(given["counts"]) if given["counts"] else None
        content = read_content(ListContent(frozenset()), report, answers, guesses, counts)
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


def _form(given: dict[str, Any]) -> AdviceForm:
    return checked_form({**given, "hard": int(given["hard"]), "rows": ""})


def checked_form(given: dict[str, Any]) -> AdviceForm:
    """Refuse an option that contradicts the game, by the name that it has in a command."""
    form = AdviceForm(given)
    try:
        if (game := form.named_game()) and given.get("words"):
            raise ContradictionError("words", f"{game.title} has its own words.")
    except ContradictionError as error:
        raise ContradictionError(f"--{error.option.replace('_', '-')}", error.reason) from error
    return form


def _ignored(
    given: dict[str, Any], rules: Rules, options: Options, lexicon: Lexicon
) -> Iterator[str]:
    """Say which of the options that were given can have no effect, and why."""
    if given["hard"] and not rules.hard:
        yield "--hard is ignored: hard mode does not apply to several boards."
    if given["date"] and not rules.past_answers:
        yield "--date is ignored: past answers do not apply to several boards."
    elif given["date"] and options.day and not lexicon.model.history.answers:
        yield "--date is ignored: this list has no past answers."
    if options.vocabulary is Vocabulary.FAMILIAR and not lexicon.has_unfamiliar_words:
        yield "--vocabulary is ignored: every word on this list is familiar."
    if given["exact"] and options.strategy is not Strategy.BEST:
        yield f"--exact is ignored: the strategy {options.strategy} does not look ahead."
    elif given["exact"] and rules.boards > 1:
        yield "--exact is ignored until only one board is unsolved."
    if unknown := sorted(options.refused - lexicon.index.keys()):
        yield f"--refused is ignored for words that are not on this list: {', '.join(unknown)}."
