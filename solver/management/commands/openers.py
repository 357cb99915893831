import json
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from typing import Any

from django.conf import settings

from solver.engine.advice import Strategy, advise
from solver.engine.boards import Boards
from solver.engine.openers.checkpoint import Opener
from solver.engine.openers.playing import SIZES, check_size
from solver.engine.openers.proof import OpenerProof
from solver.engine.openers.ranking import OpenerRanking
from solver.engine.position import Position
from solver.engine.search.planner import Plan
from solver.engine.spelling import capitals
from solver.engine.types import InputError
from solver.english import counted
from solver.runtime.cores import CORES
from solver.wording import percent

from .. import base, solving

MOST_SHOWN = 1000
MOST_SOON_PROVEN = 5000  # answers
TOO_MANY = """\
A proof covers all {answers:,} answers, however rare, so this one may never finish.
Ctrl-C keeps what is done. A shorter list, such as --list original, takes about a minute."""


class Command(solving.Command):
    help = "Rank the best starting words by the guesses that a game is expected to take."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--top", metavar="N", type=int, default=10, help="how many (10)")
        parser.add_argument("--set", type=int, choices=SIZES[1:], help="rank fixed sets of words")
        parser.add_argument("--json", action="store_true", help="print the ranking as JSON")

    def handle(self, **given: Any) -> None:
        boards, top = Boards.new(self.rules(given)), given["top"]
        size = given["set"] or 1
        check_size(boards.rules, size)
        if given["exact"] and (size > 1 or not boards.only):
            raise InputError("--exact proves one word, for one board only.")
        if not 1 <= top <= MOST_SHOWN:
            raise InputError(f"--top is from 1 to {MOST_SHOWN:,}.")
        lexicon = self.lexicon(self.content(given))
        options = self.engine_options(given, lexicon)
        if options.strategy is not Strategy.BEST:
            raise InputError("Starting words are ranked by the look-ahead: leave out --strategy.")
        positions = advise(lexicon, boards, options).planned
        if given["exact"]:
            self._prove(positions[0], top, given["json"])
        else:
            self._rank(OpenerRanking(positions, size, top), top, given["json"])

    def _rank(self, ranking: OpenerRanking, top: int, as_json: bool) -> None:
        is_of_sets = ranking.size > 1
        with base.progress_bar("Searching", "sets" if is_of_sets else "words") as progress:
            ranked = ranking.search(len(CORES), progress)
        best = ranked.openers[:top]
        if as_json:
            name, entry = ("sets", _set_as_json) if is_of_sets else ("openers", _as_json)
            self.stdout.write(json.dumps({name: [*map(entry, best)]}))
            return
        self.stdout.write("\n".join(_table(best)))
        words = counted(len(ranking.positions[0].guesses), "word")
        self.stdout.write(
            f"These are the best found, of {counted(ranked.searched, 'promising set')} played out."
            if is_of_sets
            else f"Searched in depth: the most promising {ranked.searched:,} of {words}."
        )

    def _prove(self, position: Position, top: int, as_json: bool) -> None:
        if len(position.remaining) > MOST_SOON_PROVEN:
            self.stderr.write(TOO_MANY.format(answers=len(position.remaining)), str)
        proof = OpenerProof(position, top, settings.PROOF_DIR)
        if 0 < proof.settled < proof.words:
            self.stderr.write(f"Carrying on after {counted(proof.settled, 'word')}.", str)
        with base.progress_bar("Proving", "words") as progress:
            leaders = proof.finish(len(CORES), progress)
        best, tied = leaders[:top], [each.plan.word for each in leaders[top:]]
        if as_json:
            openers = [_proven_as_json(position, each.plan) for each in best]
            self.stdout.write(json.dumps({"openers": openers, "tied": tied}))
            return
        self.stdout.write("\n".join(_proof_lines(position, best, tied)))


def _as_json(plan: Plan) -> dict[str, Any]:
    return {name: getattr(plan, name) for name in ("word", "expected_guesses", "win_chance")}


def _set_as_json(plan: Plan) -> dict[str, Any]:
    figures = _as_json(plan)
    return {"words": figures.pop("word").split()} | figures


def _proven_as_json(position: Position, plan: Plan) -> dict[str, Any]:
    return _as_json(plan) | {"total_guesses": _total(position, plan), "proven": plan.proven}


def _total(position: Position, plan: Plan) -> int | None:
    """Return the guesses over all answers. With unequal chances, that is not what was minimised."""
    total = round(plan.expected_guesses * len(position.remaining))
    return total if position.equal_chances else None


def _proof_lines(position: Position, best: Sequence[Opener], tied: list[str]) -> Iterator[str]:
    costs = [each.cost for each in best]
    for each in best:
        line, total = _line(costs.index(each.cost) + 1, each.plan), _total(position, each.plan)
        yield f"{line}, {total:,} in all" if total else line
    if tied:
        yield f"Level with the last: {', '.join(map(capitals, tied))}."
    if not all(each.plan.proven for each in best):
        yield "Not proven: these plans play answers that may not be suggested."
    elif others := len(position.guesses) - len(best) - len(tied):
        yield f"Proven, with {counted(others, 'other word')} shown to be worse."
    else:
        yield "Proven, for every word."


def _table(openers: Sequence[Plan]) -> Iterator[str]:
    return (_line(place, plan) for place, plan in enumerate(openers, 1))


def _line(place: int, plan: Plan) -> str:
    can_lose = plan.win_chance < 1 or plan.worst_case is None
    risk = f"wins {percent(plan.win_chance)}" if can_lose else f"at most {plan.worst_case}"
    return f"{place:>4}  {capitals(plan.word)}  {plan.expected_guesses:.4f} guesses, {risk}"
