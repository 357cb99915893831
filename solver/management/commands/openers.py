import json
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from typing import Any

from solver.engine.advice import Strategy, advise
from solver.engine.boards import Boards
from solver.engine.openers.ranking import OpenerRanking
from solver.engine.search.planner import Plan
from solver.engine.spelling import capitals
from solver.engine.types import InputError
from solver.runtime.cores import CORES
from solver.wording import counted, percent

from .. import base, solving

MOST_SHOWN = 1000


class Command(solving.Command):
    help = "Rank the best starting words by the guesses that a game is expected to take."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--top", metavar="N", type=int, default=10, help="how many (10)")
        parser.add_argument("--json", action="store_true", help="print the ranking as JSON")

    def handle(self, **given: Any) -> None:
        boards, top = Boards.new(self.rules(given)), given["top"]
        if not boards.only:
            raise InputError("Starting words are ranked for one board only: leave out --boards.")
        if not 1 <= top <= MOST_SHOWN:
            raise InputError(f"--top is from 1 to {MOST_SHOWN:,}.")
        lexicon = self.lexicon(self.content(given))
        options = self.engine_options(given, lexicon)
        if options.strategy is not Strategy.BEST:
            raise InputError("Starting words are ranked by the look-ahead: leave out --strategy.")
        position = advise(lexicon, boards, options).position
        with base.progress_bar("Searching", "words") as progress:
            ranked = OpenerRanking(position, top, given["exact"]).search(len(CORES), progress)
        if given["json"]:
            self.stdout.write(json.dumps({"openers": [*map(_as_json, ranked.openers[:top])]}))
            return
        self.stdout.write("\n".join(_table(ranked.openers[:top])))
        considered = counted(ranked.considered, "word")
        self.stdout.write(
            f"Searched in depth: the most promising {ranked.searched:,} of {considered}."
        )


def _as_json(plan: Plan) -> dict[str, Any]:
    return {name: getattr(plan, name) for name in ("word", "expected_guesses", "win_chance")}


def _table(openers: Sequence[Plan]) -> Iterator[str]:
    for place, plan in enumerate(openers, 1):
        risk = (
            f"wins {percent(plan.win_chance)}"
            if plan.win_chance < 1
            else f"at most {plan.worst_case}"
        )
        yield f"{place:>4}  {capitals(plan.word)}  {plan.expected_guesses:.4f} guesses, {risk}"
