"""A review: its verdict, and what there is to say of each row."""

from solver.engine.coach.review import Review, Turn, WordsLeft
from solver.engine.spelling import capitals
from solver.wording import counted

from .lessons import lesson

PLAY = {100: "Flawless play", 90: "Strong play", 70: "Sound play", 40: "Mixed play", 0: "Bold play"}
LUCK = {65: "good luck", 36: "average luck", 0: "bad luck"}


def verdict(review: Review) -> str:
    play = next(name for least, name in PLAY.items() if review.skill >= least)
    luck = next(name for least, name in LUCK.items() if review.luck >= least)
    return f"{play} and {luck} {_outcome(review.board.won_at, review.solver.won_at)}."


def _outcome(own: int | None, solvers: int | None) -> str:
    if not own:
        solver = (
            f"where the solver took {solvers} guesses" if solvers else "and the solver lost too"
        )
        return f"were not enough, {solver}"
    if not solvers:
        return "found a word that the solver missed"
    if own == solvers:
        return f"matched the solver’s {counted(own, 'guess')}"
    gap = counted(abs(own - solvers), "guess")
    return f"beat the solver by {gap}" if own < solvers else f"took {gap} more than the solver"


def remark(turn: Turn) -> str:
    rating = turn.rating
    if rating.breach:
        return f"It breaks hard mode, so it gets no skill score: {rating.breach}."
    if turn.advised:
        return "It was one of the site’s own picks."
    if rating.own.word == rating.best.word:
        return "That was the best play."
    if rating.skill == 100:
        return "That was as good as the best play."
    return f"It came off. {lesson(rating)}" if turn.row.won else lesson(rating)


def unlisted_note(turn: Turn) -> str:
    return "" if turn.rating.own.listed else f"{capitals(turn.row.guess)} is not on this word list."


def narrowing(turn: Turn, review: Review) -> str:
    """Say what a row did to the words that fit."""
    if turn.row.won:
        return f"Found among {how_many(turn.before, review)}"
    return f"It left {how_many(turn.after, review)}"


def how_many(words: WordsLeft, review: Review) -> str:
    """Count words as the game page does: the likely ones, or the rare if there are no others."""
    if not review.has_rare_words:
        return counted(words.likely_count, "word")
    if words.likely_count:
        return counted(words.likely_count, "likely word")
    return counted(words.rare_count, "rare word")
