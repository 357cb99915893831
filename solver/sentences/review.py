"""A review: its verdict, and what there is to say of each row."""

from solver.engine.analysis.review import Review, Turn, WordsLeft
from solver.wording import counted

from .lessons import lesson

PLAY = {100: "Flawless", 90: "Strong", 70: "Sound", 40: "Mixed", 0: "Shaky"}
LUCKY = 0.6  # Luck is spoken of when it saved or cost this many guesses.


def verdict(review: Review) -> str:
    """Sum up a game in one sentence."""
    play = next(f"{name} play" for least, name in PLAY.items() if review.skill >= least)
    if not review.board.over:
        return f"{play}, until you gave up: {_solvers_game(review, 'the solver')}."
    if review.skill == 100 and any(turn.advised for turn in review.turns):
        return f"True to the site’s advice: {_solvers_game(review, 'Best play')}."
    return f"{play}{_luck(review)}: {_solvers_game(review, 'the solver')}."


def _luck(review: Review) -> str:
    if review.guesses_saved_by_luck >= LUCKY:
        return ", helped by luck"
    return ", with bad luck" if review.guesses_saved_by_luck <= -LUCKY else ""


def _solvers_game(review: Review, solver: str) -> str:
    own, solvers = review.board.won_at, review.solver.won_at
    if review.board == review.solver:
        return f"{solver} plays the very same game"
    if not solvers:
        return f"{solver} runs out of guesses{'' if own else ' too'}"
    if not own:
        return f"{solver} finds it in {solvers}"
    if own == solvers:
        return f"{solver} also needs {counted(own, 'guess')}"
    gap = counted(abs(own - solvers), "guess")
    return f"{solver} needs {gap} {'more' if own < solvers else 'fewer'}"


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
    return (
        f"It won, but was not the best bet. {lesson(rating)}" if turn.clue.won else lesson(rating)
    )


def unlisted_note(turn: Turn) -> str:
    name = turn.rating.spelling.capitals(turn.clue.guess)
    return "" if turn.rating.own.listed else f"{name} is not on this word list."


def narrowing(turn: Turn, review: Review) -> str:
    """Say what a row did to the words that fit."""
    if turn.clue.won and turn.before.likely == (turn.clue.guess,):
        return f"It was the only {'likely ' if turn.before.rare_count else ''}word left"
    if turn.clue.won:
        return f"It was chosen from {how_many(turn.before, review)}"
    return f"It left {how_many(turn.after, review)}"


def how_many(words: WordsLeft, review: Review) -> str:
    """Count words as the game page does: the likely ones, or the rare if there are no others."""
    if not review.has_rare_words:
        return counted(words.likely_count, "word")
    if words.likely_count:
        return counted(words.likely_count, "likely word")
    return counted(words.rare_count, "rare word")
