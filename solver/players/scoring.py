"""Adding their reviews' scores to kept games. That waits until the player looks at them."""

import time

from django.db.models import QuerySet

from solver.engine.advice import NotNowError
from solver.engine.boards import Boards
from solver.engine.types import InputError
from solver.links.link import read_link
from solver.links.review import pinned, reviewable
from solver.models import KeptGame
from solver.runtime import coach, lexicons
from solver.sentences.lesson_choice import lesson_name_of

AT_A_TIME = 3  # The reviews' queue is shared with everyone.


def waiting(games: QuerySet[KeptGame]) -> QuerySet[KeptGame]:
    """The games that the solver has yet to see, but for those whose list cannot be used now."""
    usable = [slug for slug, each in lexicons.published().items() if not lexicons.failure(each)]
    return games.filter(reviewed=False, word_list__in=usable)


def unscored(games: QuerySet[KeptGame]) -> QuerySet[KeptGame]:
    """The games that can be reviewed now."""
    return waiting(games).exclude(answer="")


def score_some(games: QuerySet[KeptGame], patience: float) -> None:
    """Store the newest reviews that are ready within so many seconds. The others are started."""
    deadline = time.monotonic() + patience
    for kept in unscored(games).order_by("-id")[:AT_A_TIME]:
        try:
            scores = _scores(kept, max(deadline - time.monotonic(), 0))
        except NotNowError:
            continue
        except InputError:  # Its list does not have that answer.
            scores = {"skill": None, "luck": None}
        games.filter(id=kept.id, link=kept.link).update(reviewed=True, **scores)


def _scores(kept: KeptGame, patience: float) -> dict[str, object]:
    link, listing = read_link(kept.link), lexicons.find(kept.word_list)
    if not lexicons.prepare(listing):
        raise NotNowError
    lexicon = lexicons.load(listing)
    game = reviewable(link, lexicon)
    link = pinned(link, lexicon)
    review = coach.reviewed(lexicon, game, link.answers, link.options, link.opener, patience)
    lessons = " ".join(map(lesson_name_of, review.lessons))
    scores = {
        "skill": review.skill,
        "luck": review.luck,
        "solver_took": guesses_taken(review.solver),
    }
    return {"link": link.token, "lessons": lessons, **scores}


def guesses_taken(boards: Boards) -> int:
    return boards.won_at or boards.rules.guesses + 1
