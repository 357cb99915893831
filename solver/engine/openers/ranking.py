"""The best openers by expected guesses: searched a step at a time, and kept as they come."""

import hashlib
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from .. import look_ahead
from ..lazy import lazy
from ..look_ahead import Positions
from ..matrix import Progress
from ..position import Position
from ..search import plans
from ..search.pause import Pause, carry_on
from ..search.planner import Plan, Planner
from ..unseen import Unseen
from .playing import plan_of
from .ranked import Ranked, RankingFile
from .screening import most_promising
from .set_choice import Climber, seeds_for
from .threads import in_threads

VERSION = 2  # part of each file's name: raise it when the ranking would differ
FEWEST_SEARCHED = {1: 20, 2: 10, 3: 10}  # These go by the words in an opener.
WORK_FOR_EACH = {1: 25_000_000, 2: 62_500_000, 3: 62_500_000}  # of an opening's budget
TRIED_FOR_EACH_SEARCHED = 4
IN_A_STEP = 8  # for each thread, unless a lone one is searching in full
WAIT_FOR_ANOTHER = 0.1  # seconds


def standing(position: Position, plan: Plan) -> tuple[bool, float, str]:
    """Return what openers are sorted by. With equal chances a sure win leads, as in the search."""
    return position.equal_chances and plan.win_chance < 1, plan.expected_guesses, plan.word


def quick_figure(position: Position, word: str, pause: Pause = carry_on) -> float:
    """Return the guesses after one narrow pass, on one board, with no rare word as the answer."""
    return Planner(position.without_rare_words(), 0, pause=pause).after(word).expected_guesses


class OpenerRanking:
    """The ranking for an empty game, of openers with `size` words.

    `at_least` asks for more than are usually searched in full.
    """

    def __init__(self, positions: Positions, size: int = 1, at_least: int = 0) -> None:
        self.positions, self.size = positions, size
        first = positions[0]
        usual = max(plans.OPENING_BUDGET // WORK_FOR_EACH[size], FEWEST_SEARCHED[size])
        self._count = max(usual, at_least)
        # The days that follow the same past answers share the ranking of the first of them.
        day = through + timedelta(1) if (through := first.prior.through) else None
        name = look_ahead.plan_name(positions)
        self._file = RankingFile(first.lexicon, self._series(is_dated=bool(day)), day, name)
        self.path = self._file.path

    def _series(self, is_dated: bool) -> str:
        first = self.positions[0]
        boards = [isinstance(position, Unseen) for position in self.positions]
        rules = boards, first.board.guesses_left, first.hard, first.pool, first.vocabulary
        parts = VERSION, first.lexicon.digest, rules, is_dated, self.size, self._count
        return f"openers-{hashlib.sha256(repr(parts).encode()).hexdigest()[:16]}"

    def stored(self) -> Ranked | None:
        """Return the ranking as far as any process has got with it."""
        return self._file.stored()

    def earlier(self) -> tuple[date, Ranked] | None:
        return self._file.earlier()

    def search(self, threads: int = 1, progress: Progress | None = None) -> Ranked:
        """Finish the ranking, from wherever it was left."""
        for _ in self.steps(carry_on, threads):
            if progress and (ranked := self.stored()):
                progress(ranked.searched, ranked.to_search)
        return self.stored() or Ranked()

    def steps(self, pause: Pause, threads: int = 1) -> Iterator[None]:
        """Work towards the finished ranking. Between steps it holds no lock and no search.

        `pause` is called within a step. It may wait, or raise to end the work.
        """
        begun = self.stored() or self._begin(pause)
        while not ((ranked := self.stored()) and ranked.finished):
            with self._file.claimed() as is_ours:
                if is_ours:
                    self._file.store(self._advanced(self.stored() or begun, threads, pause))
            if not is_ours:
                time.sleep(WAIT_FOR_ANOTHER)
            yield

    def _begin(self, pause: Pause) -> Ranked:
        self._file.remove_oldest()  # This cannot wait for the end, which many rankings never reach.
        first = self.positions[0]
        if self.size > 1:
            seeds = seeds_for(first, self.size, self._count)
            return Ranked(seeds=tuple(seeds), to_search=len(seeds))
        shortlist = most_promising(first, TRIED_FOR_EACH_SEARCHED * self._count, pause)
        return Ranked(tuple(shortlist), to_search=min(self._count, len(shortlist)))

    def _advanced(self, ranked: Ranked, threads: int, pause: Pause) -> Ranked:
        """The favourite is searched first, since its figure sets the level of the estimates."""
        shortlist, tried = ranked.shortlist, ranked.tried
        if ranked.seeds:
            return self._climbed(ranked, pause)
        if not ranked.openers:
            return self._with_searched(ranked, [*shortlist[:1]], threads, pause)
        if len(shortlist) > ranked.to_search and len(tried) < len(shortlist):
            words = shortlist[len(tried) :][: IN_A_STEP * threads]
            with in_threads(self._try, words, threads, pause) as figures:
                return replace(ranked, tried=(*tried, *figures))
        by_trial = [word for _, word in sorted(zip(tried, shortlist, strict=False))]
        done = {plan.word for plan in ranked.openers}
        waiting = [opener for opener in by_trial or shortlist if opener not in done]
        count = min(ranked.to_search - ranked.searched, IN_A_STEP * threads if threads > 1 else 1)
        return self._with_searched(ranked, waiting[:count], threads, pause)

    @lazy
    def _climber(self) -> Climber:
        return Climber(self.positions[0], self.size)

    def _climbed(self, ranked: Ranked, pause: Pause) -> Ranked:
        """Climb from the next seed, and keep the most promising of all the sets met so far."""
        self._climber.climb_from(ranked.seeds[0], pause)
        met = dict(zip(ranked.shortlist, ranked.promise, strict=True)) | self._climber.met
        best = tuple(sorted(met, key=lambda each: (-met[each], each))[: self._count])
        promise = tuple(met[each] for each in best)
        return Ranked(best, to_search=len(best), seeds=ranked.seeds[1:], promise=promise)

    def _with_searched(self, ranked: Ranked, more: list[str], threads: int, pause: Pause) -> Ranked:
        with in_threads(self._search, more, threads, pause) as found:
            openers = [*ranked.openers, *found]
        openers.sort(key=lambda plan: standing(self.positions[0], plan))
        return replace(ranked, openers=tuple(openers))

    def _try(self, word: str, pause: Pause) -> float:
        return quick_figure(self.positions[0], word, pause)

    def _search(self, opener: str, pause: Pause) -> Plan:
        return plan_of(self.positions, opener, pause)
