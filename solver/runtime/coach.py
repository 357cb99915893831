"""The coach's searches on a server. They share the cache of plans with the game page."""

from dataclasses import replace

from solver.engine import look_ahead
from solver.engine.advice import Options, advise
from solver.engine.analysis.rating import Rating, rate
from solver.engine.analysis.review import Review, review
from solver.engine.boards import Boards
from solver.engine.lexicon import Lexicon
from solver.engine.position import Position
from solver.engine.search.planner import Plan
from solver.engine.search.plans import is_long_opening, plan_after, plan_name

from . import searches

# A review is a dozen searches. In queues of their own, these hold up nobody's best play.
# Each has room for every request that can be waiting, so none is turned away.
_reviews = searches.SearchQueue(capacity=15, after_taps=True)
_ratings = searches.SearchQueue(capacity=15, after_taps=True)


def rating(position: Position, guess: str, patience: float) -> Rating:
    def waited_for(position: Position, guess: str) -> Plan:
        name = plan_name(position, guess)
        return _ratings.cached(name, lambda: plan_after(position, guess), patience)

    best = searches.planner(patience)([position])
    if best and is_long_opening(position):  # Its search was far larger than the guess's will be.
        best = waited_for(position, best.word)
    return rate(position, guess, best, waited_for)


def reviewed(
    lexicon: Lexicon, game: Boards, answer: str, options: Options, opener: str, patience: float
) -> Review:
    def search() -> Review:
        keeping = replace(options, planner=_best_plan)
        return review(lexicon, game, answer, keeping, opener, _plan_after)

    start = advise(lexicon, game.first(0), options).position
    name = plan_name(start, "review", game, answer, options.strategy, opener)
    return _reviews.cached(name, search, patience)


def _best_plan(positions: look_ahead.Positions) -> Plan | None:
    return searches.kept(look_ahead.plan_name(positions), lambda: look_ahead.look_ahead(positions))


def _plan_after(position: Position, guess: str) -> Plan:
    return searches.kept(plan_name(position, guess), lambda: plan_after(position, guess))
