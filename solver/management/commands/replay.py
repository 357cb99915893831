import json
from argparse import ArgumentParser
from dataclasses import replace
from datetime import date
from typing import Any

from solver.engine.content import ListContent
from solver.engine.history import UsedWord
from solver.engine.replay import Player, Record
from solver.engine.spelling import check_letters
from solver.engine.types import InputError
from solver.reading import DateOrder, read_past_answers
from solver.wordlists.report import Report

from .. import base, solving
from ..terminal import histogram

Puzzle = tuple[str, date | None]  # the answer, and its day if it has one


class Command(solving.Command):
    help = "Play every answer of a list, or of a file, and count the guesses."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--opener", metavar="WORD", help="the first guess of every game")
        parser.add_argument(
            "--answers",
            metavar="FILE",
            help="answers to play; a dated one knows the days before it",
        )
        parser.add_argument(
            "--since", metavar="DATE", type=date.fromisoformat, help="the file's first day to play"
        )
        parser.add_argument(
            "--date-order", type=DateOrder, default=DateOrder.AUTO, metavar="dmy|mdy"
        )
        parser.add_argument(
            "--stored-history", action="store_true", help="know only the list's own past answers"
        )
        parser.add_argument("--json", action="store_true", help="print the result as JSON")

    def handle(self, **given: Any) -> None:
        options = self.engine_options(given)
        content = self.content(given)
        puzzles = self._puzzles(content, given)
        if not given["stored_history"]:
            dated = (UsedWord(day, word) for word, day in puzzles if day)
            content = replace(content, history=(*content.history, *dated))
        if given["since"]:
            puzzles = _since(puzzles, given["since"])
        opener = None
        if given["opener"]:
            opener = check_letters(content.spelling.clean(given["opener"]), content.length)
        # A puzzle is played on its own day, unless it has none or --date overrides it.
        puzzles = [
            (word, options.day if given["date"] or not day else day) for word, day in puzzles
        ]
        record = _play_all(Player(self.lexicon(content), options, opener), puzzles)
        if given["json"]:
            self.stdout.write(json.dumps(_as_json(record)))
        else:
            self.stdout.write("\n".join(histogram(record)))

    def _puzzles(self, content: ListContent, given: dict[str, Any]) -> list[Puzzle]:
        if not given["answers"]:
            return [(word, None) for word in sorted(content.answers)]
        report = Report()
        reading = report.read(
            base.source(given["answers"]),
            read_past_answers,
            length=content.length,
            spelling=content.spelling,
            date_order=given["date_order"],
        )
        report.warn(
            "Not answers on this list, so lost if played", reading.words.keys() - content.answers
        )
        self.print_notes(report)
        dated = set(reading.days.values())
        undated: list[Puzzle] = [(word, None) for word in reading.words if word not in dated]
        return undated + [(word, day) for day, word in sorted(reading.days.items())]


def _since(puzzles: list[Puzzle], first_day: date) -> list[Puzzle]:
    later: list[Puzzle] = [(word, day) for word, day in puzzles if day and day >= first_day]
    if not later:
        raise InputError(f"--since needs --answers with a day on or after {first_day}.")
    return later


def _play_all(player: Player, puzzles: list[Puzzle]) -> Record:
    games = []
    with base.progress_bar("Playing", "games") as progress:
        for word, day in puzzles:
            games.append(player.play(word, day))
            progress(len(games), len(puzzles))
    return Record.of(games)


def _as_json(record: Record) -> dict[str, Any]:
    return {
        name: getattr(record, name)
        for name in ("games", "total_guesses", "mean", "lost", "distribution")
    }
