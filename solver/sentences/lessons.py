"""The one thing to learn from a guess that was not the best play."""

from solver.engine.analysis.known import Known
from solver.engine.analysis.rating import Rating
from solver.wording import a_percent, counted, listed, percent

A_SHADE = 95  # From this skill up, there is nothing to learn.
WORTH_A_TRY = 0.15  # With this chance of winning, a word's chance is part of why it is best.
NOTICEABLE_RISK = 0.01


def lesson(rating: Rating) -> str:
    """Say why the best play beats a guess. The first reason that holds is the plainest."""
    best = rating.spelling.capitals(rating.best.word)
    if rating.skill >= A_SHADE:
        return f"Very close: {best} was only a shade better."
    return _REASONS[lesson_name(rating)](rating, best)


def lesson_name(rating: Rating) -> str:
    """Name a guess's lesson, if it has one. Kept games store these names, so they never change."""
    if rating.skill >= A_SHADE:
        return ""
    return next(name for name, reason in _REASONS.items() if reason(rating, rating.best.word))


def is_riskier(rating: Rating) -> bool:
    return rating.best.plan.win_chance - rating.own.plan.win_chance >= NOTICEABLE_RISK


def _used_before(rating: Rating, best: str) -> str:
    if not rating.own.used or rating.own.chance >= rating.best.chance or rating.best.used:
        return ""
    return f"It had been an answer before, so {best} was likelier{_chances(rating)}."


def _could_not_win(rating: Rating, best: str) -> str:
    if rating.own.chance or (rating.best.chance < WORTH_A_TRY and not rating.last_guess):
        return ""
    chance = rating.best.chance
    instead = "was all but certain" if chance > 0.99 else f"had {a_percent(chance)} chance"
    why = Known(rating.board).misfit(rating.own.word, rating.spelling)
    why = why or "it is never the answer on this word list"
    return f"It could not have won: {why}. {best} {instead}."


def _retested(rating: Rating, best: str) -> str:
    known = Known(rating.board)
    letters = known.retested(rating.own.word)
    tells_more = rating.best.split.expected_left < rating.own.split.expected_left
    if not tells_more or len(letters) <= len(known.retested(rating.best.word)):
        return ""
    names = listed([rating.spelling.capitals(letter) for letter in letters])
    what = "a known letter" if len(letters) == 1 else "known letters"
    return f"It retested {what}: {names}. {best} would usually have left fewer words."


def _less_likely(rating: Rating, best: str) -> str:
    tempting = rating.best.chance >= max(WORTH_A_TRY, 1.5 * rating.own.chance)
    return f"{best} was likelier{_chances(rating)}." if tempting or rating.last_guess else ""


def _separates(rating: Rating, best: str) -> str:
    own, better = rating.own.split, rating.best.split
    if better.most_left <= 1 < own.most_left:
        return f"{best} would have separated all the words that were left, whatever its colours."
    after_own, after_best = round(own.expected_left), round(better.expected_left)
    if after_best >= after_own:
        return ""
    return (
        f"{best} would have separated the words better, leaving about "
        f"{counted(after_best, 'word')} on average instead of {after_own:,}."
    )


def _riskier(rating: Rating, best: str) -> str:
    risk = a_percent(1 - rating.own.plan.win_chance)
    return f"It left {risk} risk of losing. {best} was safer." if is_riskier(rating) else ""


def _slower(rating: Rating, best: str) -> str:
    return f"{best} would have finished sooner, on average."


def _chances(rating: Rating) -> str:
    """Set the two chances side by side, unless they would look the same."""
    better, own = percent(rating.best.chance), percent(rating.own.chance)
    return f": {better} against {own}" if better != own else ""


_REASONS = {
    "used": _used_before,
    "cannot-win": _could_not_win,
    "retested": _retested,
    "less-likely": _less_likely,
    "separates": _separates,
    "riskier": _riskier,
    "slower": _slower,
}
HABITS = {
    "used": "Pass over words that have been the answer before: they seldom come back.",
    "cannot-win": "When few words are left, check that your guess fits every colour so far.",
    "retested": "Try new letters and new places, rather than those you know to be wrong.",
    "less-likely": "When several words fit, try the most everyday one first.",
    "separates": "Pick the guess whose letters tell the remaining words apart.",
    "riskier": "When many words differ by one letter, test several of those letters at once.",
    "slower": "Think a guess ahead: ask what you would play next for each likely answer.",
}
