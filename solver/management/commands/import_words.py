from argparse import ArgumentParser, BooleanOptionalAction
from dataclasses import replace
from typing import Any

from solver.engine.content import ListContent, Weighing
from solver.engine.spelling import Spelling, check_spelled_out
from solver.models import WordList
from solver.reading.list_file import check_language, check_slug
from solver.wordlists import store
from solver.wordlists.columns import word_fields
from solver.wordlists.imports import compare, read_content
from solver.wordlists.report import Report
from solver.wordlists.space import check_space

from .. import base
from ..importing import matrix_first


class Command(base.Command):
    help = "Create a word list, or replace its words. What is not given stays as it is."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", type=str.lower, metavar="SLUG")
        parser.add_argument("--answers", metavar="FILE", required=True)
        parser.add_argument("--guesses", metavar="FILE", help="words to accept besides the answers")
        parser.add_argument("--counts", metavar="FILE", help="`word count` lines")
        parser.add_argument("--name", help="what players see")
        parser.add_argument("--language", metavar="CODE", help="such as es")
        parser.add_argument("--length", type=int, help="skip words of any other length")
        parser.add_argument("--weighing", type=Weighing, choices=list(Weighing))
        parser.add_argument("--fold-accents", action=BooleanOptionalAction, help="É counts as E")
        parser.add_argument("--spell-out", metavar="LETTERS", help="with äöüß, HÖHE is HOEHE")
        parser.add_argument(
            "--dotless-i", action=BooleanOptionalAction, help="I is ı; default: go by the words"
        )
        base.add_import_arguments(parser)

    def handle(self, slug: str, **given: Any) -> None:
        check_slug(slug)
        stored = WordList.objects.filter(slug=slug).first()
        old = stored.content() if stored else None
        report = Report()
        content = self._read(old, report, given)
        compare(old, content, report)
        usual_name = stored.name if stored else store.free_name(slug, slug)
        name = store.check_name((given["name"] or usual_name)[:60], slug)
        if stored and name != stored.name:
            report.changes.append(("Name", name))
        fields = word_fields(content, earlier=old)
        if given["language"] is not None:
            fields["language"] = check_language(given["language"])
            if stored and fields["language"] != stored.language:
                report.changes.append(("Language", fields["language"] or "None"))
        check_space(fields)
        if given["dry_run"]:
            self.print_report(report, dry_run=True)
            return
        with matrix_first(content), store.noting_default(self.stdout.write):
            if not stored:
                store.create(slug, name, fields)
            elif report.changes:
                store.update(stored, stored.revision, {**fields, "name": name}, by="import_words")
        self.print_report(report)

    def _read(self, old: ListContent | None, report: Report, given: dict[str, Any]) -> ListContent:
        start = old or ListContent(frozenset())
        start = replace(start, spelling=_spelling(start.spelling, given))
        guesses = base.source(given["guesses"]) if given["guesses"] else None
        counts = base.source(given["counts"]) if given["counts"] else None
        length = given["length"] or (old.length if old else None)
        content = read_content(
            start,
            report,
            base.source(given["answers"]),
            guesses,
            counts,
            length=length,
            header=given["header"],
            dotless_i=given["dotless_i"],
        )
        usual = Weighing.COUNTS if content.counts and not old else start.weighing
        return replace(content, weighing=given["weighing"] or usual)


def _spelling(spelling: Spelling, given: dict[str, Any]) -> Spelling:
    if given["fold_accents"] is not None:
        spelling = replace(spelling, fold_accents=given["fold_accents"])
    if given["spell_out"] is not None:
        spelling = replace(spelling, spell_out=check_spelled_out(given["spell_out"]))
    return spelling
