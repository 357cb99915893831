"""Starting words on a server: what is known is given at once, and the rest is put on the rota."""

from collections.abc import Iterator
from typing import cast

from django.core.cache import cache

from solver.engine import look_ahead
from solver.engine.look_ahead import Positions
from solver.engine.openers.playing import plan_of
from solver.engine.openers.ranked import Ranked
from solver.engine.openers.ranking import OpenerRanking
from solver.engine.openers.sheet import Branch, second_guess
from solver.engine.openers.table import Table
from solver.engine.position import Position
from solver.engine.search.planner import Plan
from solver.engine.search.plans import plan_name

from .rota import Rota
from .searches import CACHE_VERSION, SearchQueue

rota = Rota()
_studies = SearchQueue(capacity=6, after_taps=True)


def table(positions: Positions, size: int = 1) -> tuple[Table, bool]:
    """Return the best ranking there is now, and whether a better one is on its way."""
    ranking = OpenerRanking(positions, size)
    ranked = ranking.stored() or Ranked()
    if ranked.finished:
        return Table(positions, size, ranked), False
    is_coming = rota.want(ranking.path, ranking.steps)
    made_for, shown = ranking.earlier() or (None, ranked)
    return Table(positions, size, shown, made_for), is_coming


def plan(positions: Positions, opener: str, patience: float) -> Plan:
    name = plan_name(positions[0], "opener", look_ahead.plan_name(positions), opener)
    return _studies.cached(name, lambda: plan_of(positions, opener), patience)


def second_guesses(position: Position, wanted: list[Branch]) -> tuple[list[str], bool]:
    """Return the second guesses that are known so far, and whether more are on their way."""
    name = plan_name(position, "sheet", wanted[0].clue.guess)

    def known() -> list[str]:
        return cast(list[str], cache.get(name, [], version=CACHE_VERSION))

    def steps(_pause: object) -> Iterator[None]:
        found = known()
        for branch in wanted[len(found) :]:
            found.append(second_guess(position, branch.clue))
            if len(found) > len(known()):  # Another worker may be further on.
                cache.set(name, found, version=CACHE_VERSION)
            yield

    found = known()[: len(wanted)]
    return found, len(found) < len(wanted) and rota.want((name, len(wanted)), steps)
