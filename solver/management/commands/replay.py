import json
from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

import numpy as np

from solver.api.query import puzzle_day
from solver.engine.content import ListContent
from solver.engine.history import UsedWord
from solver.engine.lexicon import Lexicon
from solver.engine.replay import Follower, Scorecard, begun, seeded_answers
from solver.engine.rules import Rules
from solver.engine.types import InputError
from solver.reading import DateOrder, read_past_answers
from solver.wordlists.report import Report

from .. import base, solving
from ..terminal import histogram

Puzzle = tuple[str, date | None]  # the answer, and its day if it has one
Deal = tuple[Sequence[str], date | None]  # the same, with an answer for each board
GAMES = 1000
MOST_GAMES = 100_000


class Command(solving.Command):
    help = "Play every answer of a list or a file, or games drawn at random, and count the guesses."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--opener", metavar="WORD", help="your first guess in every game")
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
        parser.add_argument(
            "--games", metavar="N", type=int, help=f"play so many drawn at random ({GAMES:,})"
        )
        parser.add_argument("--seed", metavar="N", type=int, help="for drawing them (0)")
        parser.add_argument("--json", action="store_true", help="print the result as JSON")

    def handle(self, **given: Any) -> None:
        rules, content = self.rules(given), self.content(given)
        opener = None
        if given["opener"]:
            opener = content.spelling.typed_word(given["opener"], content.length)
        is_drawn = rules.boards > 1 or given["games"] is not None or given["seed"] is not None
        lexicon, games = (self._drawn if is_drawn else self._listed)(content, given)
        for name in ("stored_history", "date_order"):
            if not given["answers"] and given[name] not in (False, DateOrder.AUTO):
                self.stderr.write(f"--{name.replace('_', '-')} is ignored without --answers.", str)
        follower = Follower(lexicon, self.engine_options(given, lexicon), opener)
        record = _play_all(follower, rules, games, given["seed"] or 0)
        if given["json"]:
            self.stdout.write(json.dumps(_as_json(record)))
        else:
            self.stdout.write("\n".join(histogram(record)))

    def _drawn(self, content: ListContent, given: dict[str, Any]) -> tuple[Lexicon, list[Deal]]:
        count, seed = GAMES if given["games"] is None else given["games"], given["seed"] or 0
        if given["answers"] or given["since"]:
            raise InputError("--answers and --since go with one board, and not with --games.")
        if not 1 <= count <= MOST_GAMES or seed < 0:
            raise InputError(f"--games is from 1 to {MOST_GAMES:,}, and --seed is 0 or more.")
        lexicon, day = self.lexicon(content), puzzle_day(given["date"] or "")
        rules = self.rules(given)
        draws = seeded_answers(lexicon, rules.boards, count, seed, rules.pool)
        return lexicon, [(words, day) for words in draws]

    def _listed(self, content: ListContent, given: dict[str, Any]) -> tuple[Lexicon, list[Deal]]:
        puzzles = self._puzzles(content, given)
        if not given["stored_history"]:
            dated = (UsedWord(day, word) for word, day in puzzles if day)
            content = replace(content, history=(*content.history, *dated))
        if given["since"]:
            puzzles = _since(puzzles, given["since"])
        # A puzzle is played on its own day, unless it has none or --date overrides it.
        other_day = puzzle_day(given["date"] or "")
        games = [([word], other_day if given["date"] or not day else day) for word, day in puzzles]
        return self.lexicon(content), [*games]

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


def _play_all(follower: Follower, rules: Rules, games: list[Deal], seed: int) -> Scorecard:
    played = []
    random = np.random.default_rng([seed, 1])  # The answers were drawn with the seed alone.
    with base.progress_bar("Playing", "games") as progress:
        for answers, day in games:
            start = begun(follower.lexicon, rules, answers, random)
            played.append(follower.play(answers, start, day))
            progress(len(played), len(games))
    return Scorecard.of(played)


def _as_json(record: Scorecard) -> dict[str, Any]:
    return {
        name: getattr(record, name)
        for name in ("games", "total_guesses", "mean", "lost", "distribution")
    }
