"""The ranking of starting words on a server. It is searched only while nothing else waits."""

from pathlib import Path
from typing import NamedTuple

from cachetools import TTLCache

from solver.engine.openers.ranking import OpenerRanking, Ranked
from solver.engine.openers.study import Study, study_opener
from solver.engine.position import Position
from solver.engine.search.plans import plan_name

from .background import Background
from .lexicons import NotReadyError
from .searches import SearchQueue
from .turns import turns

_rankings = Background(capacity=4)  # One that finds no room is asked for again by its page.
_failures: TTLCache[Path, bool] = TTLCache(maxsize=100, ttl=300)
_studies = SearchQueue(capacity=6, after_taps=True)


def ranked_so_far(position: Position) -> Ranked | None:
    """Return at once what is known, and have the rest searched."""
    ranking = OpenerRanking(position)
    ranked = ranking.stored()
    if not (ranked and ranked.finished):
        if _failures.get(ranking.path):
            raise NotReadyError("The ranking could not be worked out. Try again in a few minutes.")
        _rankings.submit(ranking.path, lambda: _search(ranking))
    return ranked


class Rank(NamedTuple):
    among: int
    finished: bool
    place: int | None = None  # This is from 1. A word that has not been ranked has none.
    expected_guesses: float | None = None


def rank_of(position: Position, word: str) -> Rank | None:
    """Return at once how a word ranks, or None if there is no ranking yet."""
    try:
        ranked = ranked_so_far(position)
    except NotReadyError:
        return None
    if not ranked:
        return None
    for place, plan in enumerate(ranked.openers, 1):
        if plan.word == word:
            return Rank(ranked.searched, ranked.finished, place, plan.expected_guesses)
    return Rank(ranked.searched, ranked.finished)


def _search(ranking: OpenerRanking) -> None:
    try:
        ranking.search(pause=turns.wait_for_quiet)
    except Exception:
        _failures[ranking.path] = True
        raise


def study(position: Position, word: str, patience: float) -> Study:
    name = plan_name(position, "study", word)
    return _studies.cached(name, lambda: study_opener(position, word), patience)
