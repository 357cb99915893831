"""How the solver does on the days whose games have no answer, and so no review.

The answer comes from the list's past answers, which never include a day that is still on anywhere.
"""

import time
from contextlib import suppress
from dataclasses import replace
from datetime import date

from django.db.models import QuerySet

from solver.days import last_ended_day, today
from solver.engine.advice import NotNowError, Options, Vocabulary, advise
from solver.engine.boards import Boards
from solver.engine.games import GAMES, NamedGame
from solver.models import KeptGame, PastAnswer
from solver.runtime import coach, lexicons, searches

from .kinds import Kind
from .results import dailies
from .scoring import guesses_taken, waiting

AT_A_TIME = 20  # These are days. Only one is in the reviews' queue at once.


def uncompared(games: QuerySet[KeptGame], kind: Kind) -> QuerySet[KeptGame]:
    named = GAMES.get(kind.game)
    if not named or not named.rules.past_answers:
        return games.none()
    return waiting(dailies(games)).filter(answer="", day__in=_answers(named).values("day"))


def compare_some(games: QuerySet[KeptGame], kind: Kind, deadline: float) -> None:
    """Store the newest days that are ready by a monotonic time. The next one is started."""
    days = uncompared(games, kind).order_by("-day").values_list("day", flat=True).distinct()
    with suppress(NotNowError):
        for day in days[:AT_A_TIME]:
            took = _solver_took(GAMES[kind.game], day, deadline)
            uncompared(games, kind).filter(day=day).update(reviewed=True, solver_took=took)


def _answers(named: NamedGame) -> QuerySet[PastAnswer]:
    ended = PastAnswer.objects.filter(dated=True, day__lte=last_ended_day())
    return ended.filter(word_list__slug=named.word_list)


def _solver_took(named: NamedGame, day: date, deadline: float) -> int | None:
    """It opens as it does today, since a search for each day's opening would take far too long."""
    listing, past = lexicons.find(named.word_list), _answers(named).filter(day=day).first()
    if not past or not lexicons.prepare(listing):
        raise NotNowError
    lexicon, start = lexicons.load(listing), Boards.new(named.rules)
    answer = lexicon.spelling.clean(past.word)
    if lexicon.index.get(answer, len(lexicon.words)) >= len(lexicon.answers):
        return None
    options = Options(vocabulary=Vocabulary.FAMILIAR, day=today())
    if not (opening := searches.planner(_left(deadline))(advise(lexicon, start, options).planned)):
        return None
    then = replace(options, day=day)
    return guesses_taken(
        coach.solvers_game(lexicon, start, answer, then, opening.word, _left(deadline))
    )


def _left(deadline: float) -> float:
    return max(deadline - time.monotonic(), 0)
