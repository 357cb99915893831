"""What is said of a reviewed row's skill and luck."""

from typing import TypeVar

from solver.engine.analysis.review import Outcome, Review, Turn
from solver.language import gettext, ngettext, pgettext, pgettext_lazy
from solver.wording import percent

from ..hints import breach_of
from ..lesson_choice import WORTH_A_TRY
from ..lessons import lesson_of

T = TypeVar("T")

GRADES = {
    100: pgettext_lazy("a guess's grade", "Spot on"),
    95: pgettext_lazy("a guess's grade", "Excellent"),
    80: pgettext_lazy("a guess's grade", "Good"),
    60: pgettext_lazy("a guess's grade", "Fair"),
    0: pgettext_lazy("a guess's grade", "Costly"),
}
EVEN = pgettext_lazy("a guess's luck", "Even luck")
LUCK = {
    66: pgettext_lazy("a guess's luck", "Lucky"),
    56: pgettext_lazy("a guess's luck", "A little lucky"),
    45: EVEN,
    35: pgettext_lazy("a guess's luck", "A little unlucky"),
    0: pgettext_lazy("a guess's luck", "Unlucky"),
}


def by_score(score: float, by_least_score: dict[int, T]) -> T:
    return next(each for least, each in by_least_score.items() if score >= least)


def headline(turn: Turn, review: Review) -> str:
    """Sum up a row in a word or two."""
    if turn is review.key_turn and review.lessons:
        return pgettext("a guess's grade", "Turning point")
    if turn is review.key_turn:
        return pgettext("a guess's grade", "Key guess")
    if turn.skill is None:
        return pgettext("a guess's grade", "No skill score")
    if turn.solved and not turn.is_weak:
        if review.game.only:
            return pgettext("a guess's grade", "Solved")
        return pgettext("a guess's grade", "Solved board %(board)s", board=turn.solved[0])
    if turn.advised:
        return pgettext("a guess's grade", "As advised")
    return str(by_score(turn.skill, GRADES))


def remark(turn: Turn, review: Review) -> str:
    if turn.rating.breaks_hard_mode:
        # Translators: "It" is the player's guess. The reason is such as "letter 3 must be G".
        return gettext(
            "It breaks hard mode, so it gets no skill score: %(reason)s.",
            reason=breach_of(turn.rating),
        )
    if turn not in review.tests:
        # Translators: it was the only word left, so the player had no choice.
        return gettext("That word was forced, so it does not count towards your scores.")
    if turn.advised:
        return gettext("It was one of the site’s own picks.")
    if not has_rival(turn):
        return gettext("That was the best play.")
    if turn.skill == 100:
        return gettext("That was as good as the best play.")
    if not turn.is_weak:
        return gettext("That was within a shade of the best.")
    if turn not in review.lessons:
        return gettext("That was a good guess.")
    if turn.won:
        # Translators: "It" is the player's guess.
        even_so = gettext("It won, but was not the best bet.")
        return f"{even_so} {lesson_of(turn)}"
    return lesson_of(turn)


def has_rival(turn: Turn) -> bool:
    return turn.rating.best.word != turn.guess


def luck(turn: Turn) -> str:
    """Set what came of a row beside what was to be expected of it."""
    if _took_no_luck(turn):
        return gettext("That took no luck.")
    grade = by_score(round(turn.luck), LUCK)
    if not turn.alone:
        return f"{grade}."
    reason = _expectation(turn, turn.alone, is_even=grade is EVEN)
    return gettext("%(grade)s: %(reason)s.", grade=grade, reason=reason)


def _took_no_luck(turn: Turn) -> bool:
    if row := turn.alone:
        return row.clue.won and (turn.rating.own.chance > 0.99 or row.before.count == 1)
    return turn.words_before == len(turn.outcomes)


def _expectation(turn: Turn, row: Outcome, is_even: bool) -> str:
    own = turn.rating.own
    word = turn.rating.spelling.capitals(own.word)
    if row.clue.won:
        return _odds(word, own.chance)
    if row.before.likely_count and not row.after.likely_count:
        # Translators: this follows a colon, after such as "Unlucky".
        return gettext("the answer was a rare word")
    if own.chance >= 0.5 or (own.chance and own.split.most_left == 1):
        return _odds(word, own.chance)
    if own.split.most_left == 1:
        # Translators: this follows a colon. The guess never leaves more words than it did here.
        return gettext("%(word)s never leaves more", word=word)
    left, usual, is_lucky = row.after.count, round(own.split.expected_left), turn.luck > 50
    if is_even or (left < usual if is_lucky else left > usual):
        # Translators: this follows a colon, after such as "Lucky". The number is of words.
        return ngettext(
            "on average %(word)s leaves %(count)s",
            "on average %(word)s leaves %(count)s",
            usual,
            word=word,
        )
    # Luck goes by the chances of the words that are left, which their number does not always show.
    if is_lucky:
        # Translators: this follows a colon, after such as "Lucky".
        return gettext("%(word)s usually reveals less", word=word)
    if own.chance >= WORTH_A_TRY:
        return _odds(word, own.chance)
    # Translators: this follows a colon, after such as "Unlucky".
    return gettext("%(word)s usually reveals more", word=word)


def _odds(word: str, chance: float) -> str:
    # Translators: this follows a colon, after such as "Lucky".
    return gettext("%(word)s’s chance to win was %(chance)s", word=word, chance=percent(chance))


def unlisted_note(turn: Turn) -> str:
    if turn.rating.own.listed:
        return ""
    word = turn.rating.spelling.capitals(turn.guess)
    return gettext("%(word)s is not on this word list.", word=word)
