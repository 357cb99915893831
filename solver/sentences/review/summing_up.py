"""What is said of a reviewed game as a whole."""

from typing import NamedTuple

from solver.engine.analysis.review import Review, Turn
from solver.language import Lazy, gettext, gettext_lazy, ngettext

from .rows import by_score
from .words_left import achievement

LUCKY = 0.6  # Luck is spoken of when it saved or cost this many guesses.


class _Play(NamedTuple):
    plain: Lazy
    lucky: Lazy
    unlucky: Lazy
    given_up: Lazy


PLAY = {
    100: _Play(
        # Translators: how well a game was played. The grades go down to "Shaky play".
        gettext_lazy("Flawless play"),
        gettext_lazy("Flawless play, helped by luck"),
        gettext_lazy("Flawless play, with bad luck"),
        gettext_lazy("Flawless play, until you gave up"),
    ),
    90: _Play(
        gettext_lazy("Strong play"),
        gettext_lazy("Strong play, helped by luck"),
        gettext_lazy("Strong play, with bad luck"),
        gettext_lazy("Strong play, until you gave up"),
    ),
    70: _Play(
        # Translators: solid, the third of five grades for how well a game was played.
        gettext_lazy("Sound play"),
        gettext_lazy("Sound play, helped by luck"),
        gettext_lazy("Sound play, with bad luck"),
        gettext_lazy("Sound play, until you gave up"),
    ),
    40: _Play(
        # Translators: uneven, the fourth of five grades for how well a game was played.
        gettext_lazy("Mixed play"),
        gettext_lazy("Mixed play, helped by luck"),
        gettext_lazy("Mixed play, with bad luck"),
        gettext_lazy("Mixed play, until you gave up"),
    ),
    0: _Play(
        gettext_lazy("Shaky play"),
        gettext_lazy("Shaky play, helped by luck"),
        gettext_lazy("Shaky play, with bad luck"),
        gettext_lazy("Shaky play, until you gave up"),
    ),
}


def verdict(review: Review) -> str:
    """Sum up a game in one sentence."""
    if review.game.over and review.skill == 100 and any(turn.advised for turn in review.turns):
        return _as_advised(review)
    # Translators: such as "Strong play: the solver needs 4 guesses."
    return gettext("%(grade)s: %(reason)s.", grade=_grade(review), reason=_solvers_game(review))


def _grade(review: Review) -> Lazy:
    # Easy last guesses lift the mean, so the worst guess counts as much again.
    worst = min(turn.skill for turn in review.turns if turn.skill is not None)
    play = by_score((review.skill + worst) / 2, PLAY)
    if not review.game.over:
        return play.given_up
    if review.guesses_saved_by_luck >= LUCKY:
        return play.lucky
    return play.unlucky if review.guesses_saved_by_luck <= -LUCKY else play.plain


def _solvers_game(review: Review) -> str:
    """Each of these follows a colon."""
    own, solvers = review.game.won_at, review.solver.won_at
    if review.game.guesses == review.solver.guesses:
        # Translators: this follows a colon, as do the others that start with "the solver".
        return gettext("the solver plays the very same game")
    if not solvers and own:
        return gettext("the solver runs out of guesses")
    if not solvers:
        return gettext("the solver runs out of guesses too")
    if not own and review.game.only:
        # Translators: "it" is the answer, and the number is of guesses.
        return ngettext(
            "the solver finds it in %(count)s", "the solver finds it in %(count)s", solvers
        )
    if not own:
        # Translators: "them" is the answers, and the number is of guesses.
        return gettext("the solver finds them all in %(count)s", count=solvers)
    if own == solvers:
        return ngettext(
            "the solver also needs %(count)s guess", "the solver also needs %(count)s guesses", own
        )
    if own < solvers:
        return gettext("the solver needs %(count)s guesses", count=solvers)
    return ngettext(
        "the solver needs only %(count)s guess", "the solver needs only %(count)s guesses", solvers
    )


def _as_advised(review: Review) -> str:
    """The player followed one of the site's strategies, so the solver's goes by its name."""
    own, solvers = review.game.won_at, review.solver.won_at
    if review.game.guesses == review.solver.guesses:
        # Translators: "Best play" is a strategy. Name it as Options does.
        return gettext("True to the site’s advice: Best play plays the very same game.")
    if not solvers and own:
        return gettext("True to the site’s advice: Best play runs out of guesses.")
    if not solvers:
        return gettext("True to the site’s advice: Best play runs out of guesses too.")
    if not own and review.game.only:
        # Translators: "it" is the answer, and the number is of guesses.
        return ngettext(
            "True to the site’s advice: Best play finds it in %(count)s.",
            "True to the site’s advice: Best play finds it in %(count)s.",
            solvers,
        )
    if not own:
        # Translators: "them" is the answers, and the number is of guesses.
        return gettext(
            "True to the site’s advice: Best play finds them all in %(count)s.", count=solvers
        )
    if own == solvers:
        return ngettext(
            "True to the site’s advice: Best play also needs %(count)s guess.",
            "True to the site’s advice: Best play also needs %(count)s guesses.",
            own,
        )
    if own < solvers:
        return gettext(
            "True to the site’s advice: Best play needs %(count)s guesses.", count=solvers
        )
    return ngettext(
        "True to the site’s advice: Best play needs only %(count)s guess.",
        "True to the site’s advice: Best play needs only %(count)s guesses.",
        solvers,
    )


def key_turn(review: Review) -> str:
    """Name the turn that mattered most, and say why it did."""
    turn = review.key_turn
    # Translators: the reason is such as "it found the answer".
    return gettext(
        "Guess %(number)s, %(word)s, mattered most: %(reason)s.",
        number=turn.number,
        word=turn.rating.spelling.capitals(turn.guess),
        reason=_slip(turn) if review.lessons else achievement(turn, review),
    )


def _slip(turn: Turn) -> str:
    best = turn.rating.spelling.capitals(turn.rating.best.word)
    if turn.won:
        # Translators: this follows "Guess 2, CRANE, mattered most:".
        return gettext("it won, but %(best)s was the better play", best=best)
    # Translators: this follows "Guess 2, CRANE, mattered most:".
    return gettext("%(best)s was the better play", best=best)


def praise(review: Review) -> str:
    if not review.well_played:
        return ""
    if not review.game.won:
        return gettext("Well played, and hard luck: there is nothing here to mend.")
    if review.skill == 100 and not any(turn.advised for turn in review.turns):
        return gettext("Beautifully played: no guess could have been better.")
    return gettext("Well played: every guess was the best, or close to it.")
