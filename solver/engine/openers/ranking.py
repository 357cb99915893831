"""The best openings by expected guesses: searched once, and kept in a file as they come."""

from dataclasses import dataclass, replace
from typing import Any, Self

from ..matrix import Progress
from ..position import Position
from ..search import plans
from ..search.opening_file import OpeningFile
from ..search.pause import Pause, carry_on
from ..search.planner import Plan
from .screening import most_promising
from .threads import in_threads

FEWEST_SEARCHED = 20
WORK_FOR_EACH_WORD = 20_000_000  # At most one word is searched for each this much of the budget.
ONE_IN = 100  # About one guess in this many comes near the best.


@dataclass(frozen=True)
class Ranked:
    """The openings that have been searched in depth so far, best first."""

    openers: tuple[Plan, ...]
    to_search: int  # There will be this many in the end.
    considered: int  # They were chosen from this many words.

    @classmethod
    def from_json(cls, openers: list[dict[str, Any]], to_search: int, considered: int) -> Self:
        return cls(tuple(Plan(**plan) for plan in openers), int(to_search), int(considered))

    @property
    def searched(self) -> int:
        return len(self.openers)

    @property
    def finished(self) -> bool:
        return self.searched == self.to_search


def standing(position: Position, plan: Plan) -> tuple[bool, float]:
    """Return what openings are sorted by. With equal chances a sure win leads, as in the search."""
    return position.equal_chances and plan.win_chance < 1, plan.expected_guesses


def _usual_count(position: Position) -> int:
    """Return how many words to search: from half of what the budget allows to all of it."""
    most = plans.OPENING_BUDGET // WORK_FOR_EACH_WORD
    return max(min(len(position.guesses) // ONE_IN, most), most // 2, FEWEST_SEARCHED)


class OpenerRanking:
    """The ranking for an empty board. Like an `Opening`, it goes by the start of the quarter.

    `at_least` asks for more words than are usually searched.
    """

    def __init__(self, position: Position, at_least: int = 0) -> None:
        self.position = plans.at_start_of_quarter(position)
        usual = _usual_count(self.position)
        self._count = max(usual, at_least)
        name = plans.plan_name(self.position, "openers", at_least if at_least > usual else 0)
        self._file = OpeningFile(position.lexicon, name, Ranked.from_json)
        self.path = self._file.path

    def stored(self) -> Ranked | None:
        """Return the ranking as far as any process has got with it."""
        return self._file.stored()

    def search(
        self, threads: int = 1, progress: Progress | None = None, pause: Pause = carry_on
    ) -> Ranked:
        """Finish the ranking, or wait for the process that is doing so.

        `pause` is called between small pieces of work. It may wait, or raise to end the search,
        which the next call then takes up where it stopped.
        """
        with self._file.locked():
            ranked = self.stored()
            if ranked and ranked.finished:
                return ranked
            return self._finish(ranked.openers if ranked else (), threads, progress, pause)

    def _finish(
        self, found: tuple[Plan, ...], threads: int, progress: Progress | None, pause: Pause
    ) -> Ranked:
        words = most_promising(self.position, self._count, pause)
        ranked = Ranked(found, len(words), len(self.position.guesses))
        self._keep(ranked, progress)
        done = {plan.word for plan in found}
        waiting = [word for word in words if word not in done]
        with in_threads(self._search_word, waiting, threads, pause) as searched:
            for plan in searched:
                openers = sorted([*ranked.openers, plan], key=self._order)
                ranked = replace(ranked, openers=tuple(openers))
                self._keep(ranked, progress)
        return ranked

    def _search_word(self, word: str, pause: Pause) -> Plan:
        return plans.plan_after(self.position, word, pause)

    def _order(self, plan: Plan) -> tuple[bool, float, str]:
        return *standing(self.position, plan), plan.word

    def _keep(self, ranked: Ranked, progress: Progress | None) -> None:
        self._file.store(ranked)
        if progress:
            progress(ranked.searched, ranked.to_search)
