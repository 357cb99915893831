"""The coach's searches on a server. They share the cache of plans with the game page."""

from collections.abc import Sequence
from dataclasses import replace

from solver.engine import look_ahead
from solver.engine.advice import Options, advise
from solver.engine.analysis.rating import Rating, rate
from solver.engine.analysis.review import Review, review
from solver.engine.boards import Boards
from solver.engine.lexicon import Lexicon
from solver.engine.replay import Follower
from solver.engine.search.planner import Plan
from solver.engine.search.plans import is_long_opening, plan_name

from . import searches

# A review is a dozen searches. In queues of their own, these hold up nobody's best play.
# Each has room for every request that can be waiting, so none is turned away.
_reviews = searches.SearchQueue(capacity=15, after_taps=True)
_ratings = searches.SearchQueue(capacity=15, after_taps=True)


def rating(positions: look_ahead.Positions, guess: str, patience: float) -> Rating:
    """Rate a guess for all these boards. What is said of its letters is of the first."""

    def waited_for(word: str) -> Plan:
        name = _name_after(positions, word)
        return _ratings.cached(name, lambda: look_ahead.plan_after(positions, word), patience)

    best = searches.planner(patience)(positions)
    # Such a search was far larger than the guess's will be, or of another kind.
    if best and (is_long_opening(positions[0]) or len(positions) > 1):
        best = waited_for(best.word)
    return rate(positions[0], best if best and best.word == guess else waited_for(guess), best)


def reviewed(
    lexicon: Lexicon,
    game: Boards,
    answers: Sequence[str],
    options: Options,
    opener: str,
    patience: float,
) -> Review:
    def search() -> Review:
        keeping = replace(options, planner=_best_plan)
        return review(lexicon, game, answers, keeping, opener, _plan_after)

    start = advise(lexicon, game.first(0), options).position
    accented = lexicon.spelling.accented  # A review carries the spelling with which it is shown.
    name = plan_name(start, "review", game, answers, options.strategy, opener, accented)
    return _reviews.cached(name, search, patience)


def solvers_game(
    lexicon: Lexicon, start: Boards, answer: str, options: Options, opener: str, patience: float
) -> Boards:
    """Have the solver play a day's puzzle. Everybody who has that day shares the result."""

    def search() -> Boards:
        solver = Follower(lexicon, replace(options, planner=_best_plan), opener)
        return solver.play([answer], start, options.day)

    name = plan_name(advise(lexicon, start, options).position, "solver", answer, opener)
    return _reviews.cached(name, search, patience)


def _best_plan(positions: look_ahead.Positions) -> Plan | None:
    return searches.kept(look_ahead.plan_name(positions), lambda: look_ahead.look_ahead(positions))


def _plan_after(positions: look_ahead.Positions, guess: str) -> Plan:
    name = _name_after(positions, guess)
    return searches.kept(name, lambda: look_ahead.plan_after(positions, guess))


def _name_after(positions: look_ahead.Positions, guess: str) -> str:
    return plan_name(positions[0], look_ahead.plan_name(positions), guess)
