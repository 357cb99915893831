"""A review: its verdict, and what there is to say of each row."""

from solver.engine.analysis.review import Outcome, Review, Turn, WordsLeft
from solver.english import counted
from solver.wording import a_percent

from .lessons import WORTH_A_TRY, lesson_of

PLAY = {100: "Flawless", 90: "Strong", 70: "Sound", 40: "Mixed", 0: "Shaky"}
LUCKY = 0.6  # Luck is spoken of when it saved or cost this many guesses.
GRADES = {100: "Spot on", 95: "Excellent", 80: "Good", 60: "Fair", 0: "Costly"}
EVEN = "Even luck"
LUCK = {66: "Lucky", 56: "A little lucky", 45: EVEN, 35: "A little unlucky", 0: "Unlucky"}


def verdict(review: Review) -> str:
    """Sum up a game in one sentence."""
    # Easy last guesses lift the mean, so the worst guess counts as much again.
    worst = min(turn.skill for turn in review.turns if turn.skill is not None)
    play = f"{_named((review.skill + worst) / 2, PLAY)} play"
    if not review.game.over:
        return f"{play}, until you gave up: {_solvers_game(review, 'the solver')}."
    if review.skill == 100 and any(turn.advised for turn in review.turns):
        return f"True to the site’s advice: {_solvers_game(review, 'Best play')}."
    return f"{play}{_luck(review)}: {_solvers_game(review, 'the solver')}."


def _luck(review: Review) -> str:
    if review.guesses_saved_by_luck >= LUCKY:
        return ", helped by luck"
    return ", with bad luck" if review.guesses_saved_by_luck <= -LUCKY else ""


def _solvers_game(review: Review, solver: str) -> str:
    own, solvers = review.game.won_at, review.solver.won_at
    if review.game.guesses == review.solver.guesses:
        return f"{solver} plays the very same game"
    if not solvers:
        return f"{solver} runs out of guesses{'' if own else ' too'}"
    if not own:
        if review.game.only:
            return f"{solver} finds it in {solvers}"
        return f"{solver} finds them all in {solvers}"
    if own == solvers:
        return f"{solver} also needs {counted(own, 'guess')}"
    return f"{solver} needs {'' if own < solvers else 'only '}{counted(solvers, 'guess')}"


def key_turn(review: Review) -> str:
    """Name the turn that mattered most, and say why it did."""
    turn = review.key_turn
    capitals = turn.rating.spelling.capitals
    name = f"Guess {turn.number}, {capitals(turn.guess)}, mattered most"
    if review.lessons:
        though = "it won, but " if turn.won else ""
        return f"{name}: {though}{capitals(turn.rating.best.word)} was the better play."
    if not (alone := turn.alone):
        before = counted(turn.words_before, "word")
        return f"{name}: it took you from {before} in play to {_left(turn):,}."
    before = how_many(alone.before, review)
    if turn.won:
        return f"{name}: it found the answer{f' among {before}' if alone.before.count > 1 else ''}."
    return f"{name}: it took you from {before} to {how_many(alone.after, review)}."


def praise(review: Review) -> str:
    if not review.well_played:
        return ""
    if not review.game.won:
        return "Well played, and hard luck: there is nothing here to mend."
    if review.skill == 100 and not any(turn.advised for turn in review.turns):
        return "Beautifully played: no guess could have been better."
    return "Well played: every guess was the best, or close to it."


def headline(turn: Turn, review: Review) -> str:
    """Sum up a row in a word or two."""
    if turn is review.key_turn:
        return "Turning point" if review.lessons else "Key guess"
    if turn.skill is None:
        return "No skill score"
    if turn.solved and not turn.is_weak:
        return "Solved" if review.game.only else f"Solved board {turn.solved[0]}"
    return "As advised" if turn.advised else _named(turn.skill, GRADES)


def _named(score: float, names: dict[int, str]) -> str:
    return next(name for least, name in names.items() if score >= least)


def remark(turn: Turn, review: Review) -> str:
    rating = turn.rating
    if rating.breach:
        return f"It breaks hard mode, so it gets no skill score: {rating.breach}."
    if turn not in review.tests:
        return "That word was forced, so it does not count towards your scores."
    if turn.advised:
        return "It was one of the site’s own picks."
    if not has_rival(turn):
        return "That was the best play."
    if turn.skill == 100:
        return "That was as good as the best play."
    if turn not in review.lessons:
        return "That was a good guess." if turn.is_weak else "That was within a shade of the best."
    _, lesson = lesson_of(turn)
    return f"It won, but was not the best bet. {lesson}" if turn.won else lesson


def has_rival(turn: Turn) -> bool:
    return turn.rating.best.word != turn.guess


def comparison(turn: Turn, review: Review) -> str:
    """Say what a row left, beside what the best play would have left for the same answers."""
    if not (row := turn.alone):
        return _comparison_on_several(turn)
    if not has_rival(turn):
        return f"{_narrowing(row, review)}."
    if row.best_clue.won:
        outcome = "won"
    elif row.clue.won or _kind(row.after, review) != _kind(row.after_best, review):
        outcome = f"left {how_many(row.after_best, review)}"
    else:
        also = " too" if row.after_best.count == row.after.count else ""
        outcome = f"left {row.after_best.count:,}{also}"
    best = turn.rating.spelling.capitals(turn.rating.best.word)
    return f"{_narrowing(row, review)}; {best} would have {outcome}."


def _comparison_on_several(turn: Turn) -> str:
    if not turn.solved:
        own = f"It left {counted(_left(turn), 'word')} in play."
    elif _left(turn):
        own = f"It solved board {turn.solved[0]}, and left {counted(_left(turn), 'word')} in play."
    else:
        own = f"It solved board {turn.solved[0]}."
    if not has_rival(turn):
        return own
    best = turn.rating.spelling.capitals(turn.rating.best.word)
    if solved := [each.board for each in turn.outcomes if each.best_clue.won]:
        return f"{own} {best} would have solved board {solved[0]}."
    return f"{own} {best} would have left {sum(each.after_best.count for each in turn.outcomes):,}."


def _left(turn: Turn) -> int:
    return turn.words_after - len(turn.solved)


def luck(turn: Turn) -> str:
    """Set what came of a row beside what was to be expected of it."""
    own, name = turn.rating.own, _named(round(turn.luck), LUCK)
    if not (row := turn.alone):
        return "That took no luck." if turn.words_before == len(turn.outcomes) else f"{name}."
    word = turn.rating.spelling.capitals(own.word)
    odds = f"{word} had {a_percent(own.chance)} chance to win"
    if row.clue.won and (own.chance > 0.99 or row.before.count == 1):
        return "That took no luck."
    if row.clue.won:
        return f"{name}: {odds}."
    if row.before.likely_count and not row.after.likely_count:
        return f"{name}: the answer was a rare word."
    if own.chance >= 0.5 or own.split.most_left == 1:
        return f"{name}: {odds if own.chance else f'{word} never leaves more'}."
    left, usual, is_lucky = row.after.count, round(own.split.expected_left), turn.luck > 50
    if name == EVEN or (left < usual if is_lucky else left > usual):
        return f"{name}: on average {word} leaves {usual:,}."
    # Luck goes by the chances of the words that are left, which their number does not always show.
    if is_lucky:
        return f"{name}: {word} usually reveals less."
    return f"{name}: {odds if own.chance >= WORTH_A_TRY else f'{word} usually reveals more'}."


def unlisted_note(turn: Turn) -> str:
    name = turn.rating.spelling.capitals(turn.guess)
    return "" if turn.rating.own.listed else f"{name} is not on this word list."


def _narrowing(row: Outcome, review: Review) -> str:
    """Say what a row did to the words that fit."""
    if row.clue.won and row.before.likely == (row.clue.guess,):
        return f"It was the only {'likely ' if row.before.rare_count else ''}word left"
    if row.clue.won:
        return f"It was chosen from {how_many(row.before, review)}"
    return f"It left {how_many(row.after, review)}"


def how_many(words: WordsLeft, review: Review) -> str:
    """Count words as the game page does: the likely ones, or the rare if there are no others."""
    return counted(words.count, _kind(words, review))


def _kind(words: WordsLeft, review: Review) -> str:
    if not review.has_rare_words:
        return "word"
    return "likely word" if words.likely_count else "rare word"
