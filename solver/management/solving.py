"""The options that advise, solve and replay share."""

from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.conf import settings

from .. import lexicons
from ..engine.advice import Options, Strategy
from ..engine.content import ListContent, Weighing
from ..engine.lexicon import Lexicon
from ..engine.plans import exact_plan
from ..engine.types import InputError
from ..forms import AdviceForm
from ..models import WordList
from ..reading import Reading, read_counts, read_words
from . import base
from .files import read_file


class Command(base.Command):
    def add_arguments(self, parser: ArgumentParser) -> None:
        source = parser.add_mutually_exclusive_group()
        source.add_argument("--list", metavar="SLUG", help="a stored word list")
        source.add_argument("--words", metavar="FILE", help="your own file of possible answers")
        parser.add_argument("--counts", metavar="FILE", help="`word count` lines, for --words")
        parser.add_argument("--hard", action="store_true", help="hard mode")
        parser.add_argument("--strategy", metavar="NAME", help=", ".join(Strategy))
        parser.add_argument("--date", help="the puzzle's day, or none to ignore past answers")
        parser.add_argument("--exact", action="store_true", help="search until the pick is proven")

    def engine_options(self, given: dict[str, Any]) -> Options:
        options = AdviceForm({**given, "hard": int(given["hard"]), "rows": ""}).options()
        return replace(options, planner=exact_plan) if given["exact"] else options

    def content(self, given: dict[str, Any]) -> ListContent:
        if not given["words"]:
            if given["counts"]:
                raise InputError("--counts goes with --words.")
            return WordList.objects.get(id=lexicons.find(given["list"]).id).content()
        words = self.read(given["words"], read_words)
        counts = words.counts
        if given["counts"]:
            counts = self.read(given["counts"], read_counts, length=words.length).counts
        weighing = Weighing.COUNTS if counts else Weighing.EQUAL
        return ListContent(frozenset(words.words), counts=counts, weighing=weighing)

    def lexicon(self, content: ListContent) -> Lexicon:
        with base.progress_bar("Building the matrix", "words") as progress:
            return Lexicon(content, settings.MATRIX_DIR, progress)

    def read(self, path: str, reader: Callable[..., Reading], **options: Any) -> Reading:
        reading = read_file(path, reader, **options)
        for note in reading.notes:
            self.stderr.write(f"{path}: {note}", str)
        return reading
