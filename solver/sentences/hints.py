"""Hints, and the verdict on a player's own idea. Nothing here names a word that was not typed."""

from solver.engine.advice import Advice
from solver.engine.analysis.hints import Ask, Hint, Hints
from solver.engine.analysis.known import Known
from solver.engine.analysis.rating import Rating
from solver.engine.hard import breaches
from solver.engine.position import Position
from solver.language import gettext, gettext_lazy, ngettext
from solver.language.formats import as_percent
from solver.wording import CERTAIN

OFFERS = {
    Ask.VOWELS: gettext_lazy("How many vowels?"),
    Ask.REPEAT: gettext_lazy("Does a letter repeat?"),
    # Translators: a button that asks for a hint. "It" is the answer.
    Ask.LETTER: gettext_lazy("A letter that is in it"),
    Ask.FIRST: gettext_lazy("The first letter"),
    Ask.GUESS: gettext_lazy("A good next guess"),
}
AS_GOOD_AS_BEST, VERY_GOOD, GOOD, FAIR = 100, 90, 70, 40  # Each grade needs this much skill.


def warning(ask: Ask, hints: Hints) -> str:
    if ask is Ask.GUESS and hints.guess_may_give_it_away:
        # Translators: small print on the button "A good next guess". "It" is the answer.
        return gettext("may give it away")
    return ""


def statement(hint: Hint) -> str:
    """Say a hint, and how sure it is. What is less likely than not must not read as a fact."""
    chance = as_percent(hint.chance)
    if hint.chance >= CERTAIN:
        # Translators: the hint is a sentence with no full stop, such as "It starts with B".
        return gettext("%(hint)s (certainly).", hint=_claim(hint))
    if hint.chance > 0.99:
        return gettext("%(hint)s (almost certainly).", hint=_claim(hint))
    if round(hint.chance, 2) > 0.5:
        return gettext("%(hint)s (probably, %(chance)s).", hint=_claim(hint), chance=chance)
    return gettext("%(hint)s (possibly, %(chance)s).", hint=_possibility(hint), chance=chance)


def fact(hint: Hint) -> str:
    """Say a hint about a word that the site knows."""
    return f"{_claim(hint)}."


def _claim(hint: Hint) -> str:
    match hint.ask, hint.value:
        case Ask.VOWELS, 0:
            # Translators: a hint, with no full stop. "It" is the answer.
            return gettext("It has no vowels, not counting Y")
        case Ask.VOWELS, int(count):
            # Translators: a hint, with no full stop. "It" is the answer.
            return ngettext(
                "It has %(count)s vowel, not counting Y",
                "It has %(count)s vowels, not counting Y",
                count,
            )
        case Ask.REPEAT, repeats if repeats:
            return gettext("It has a repeated letter")
        case Ask.REPEAT, _:
            return gettext("It has no repeated letter")
        case Ask.LETTER, _:
            return gettext("It has the letter %(letter)s", letter=_letter(hint))
    return gettext("It starts with %(letter)s", letter=_letter(hint))


def _possibility(hint: Hint) -> str:
    match hint.ask, hint.value:
        case Ask.VOWELS, 0:
            # Translators: a hint, with no full stop. "It" is the answer.
            return gettext("It might have no vowels, not counting Y")
        case Ask.VOWELS, int(count):
            return ngettext(
                "It might have %(count)s vowel, not counting Y",
                "It might have %(count)s vowels, not counting Y",
                count,
            )
        case Ask.REPEAT, repeats if repeats:
            return gettext("It might have a repeated letter")
        case Ask.REPEAT, _:
            return gettext("It might have no repeated letter")
        case Ask.LETTER, _:
            return gettext("It might have the letter %(letter)s", letter=_letter(hint))
    return gettext("It might start with %(letter)s", letter=_letter(hint))


def _letter(hint: Hint) -> str:
    return hint.spelling.capitals(str(hint.value))


def idea_verdict(position: Position, word: str, rating: Rating | None) -> str:
    """Rate a word and say whether it fits. With no rating, the search could not be had."""
    return f"{_grade(position.lexicon.spelling.capitals(word), rating)} {_fit(position, word)}"


def remark_in_practice(before: Advice, word: str, rating: Rating) -> str:
    """Say how good a guess was. Naming a better one might give away the answer."""
    spelling = before.lexicon.spelling
    grade = _grade_afterwards(spelling.capitals(word), rating.skill)
    if rating.skill >= VERY_GOOD or not before.alone:
        return grade
    if reason := Known(before.alone.board).misfit(word, spelling):
        # Translators: "It" is the player's guess. The reason is such as "letter 3 must be G".
        note = gettext("It could not have been the answer: %(reason)s.", reason=reason)
        return f"{grade} {note}"
    return grade


def breach_of(rating: Rating) -> str:
    """Say how a guess breaks hard mode. A rating is cached, and so cannot hold this language."""
    return next(breaches(rating.board, rating.own.word, rating.spelling))


def _grade(word: str, rating: Rating | None) -> str:
    if not rating:
        return gettext("%(word)s cannot be rated just now, so try again shortly.", word=word)
    if rating.breaks_hard_mode:
        reason = breach_of(rating)
        return gettext("%(word)s breaks hard mode: %(reason)s.", word=word, reason=reason)
    if rating.last_guess and not rating.own.chance:
        return gettext("%(word)s would lose the game.", word=word)
    if rating.skill >= AS_GOOD_AS_BEST:
        return gettext("%(word)s is as good as the best play.", word=word)
    if rating.skill >= VERY_GOOD:
        return gettext("%(word)s is a very good guess.", word=word)
    if rating.skill >= GOOD:
        return gettext("%(word)s is a good guess.", word=word)
    if rating.skill >= FAIR:
        return gettext("%(word)s is a fair guess, but there are better ones.", word=word)
    return gettext("%(word)s is a weak guess.", word=word)


def _grade_afterwards(word: str, skill: int) -> str:
    if skill >= AS_GOOD_AS_BEST:
        return gettext("%(word)s was as good as the best play.", word=word)
    if skill >= VERY_GOOD:
        return gettext("%(word)s was a very good guess.", word=word)
    if skill >= GOOD:
        return gettext("%(word)s was a good guess.", word=word)
    if skill >= FAIR:
        return gettext("%(word)s was a fair guess, but there are better ones.", word=word)
    return gettext("%(word)s was a weak guess.", word=word)


def unlisted() -> str:
    # Translators: "It" is a word that the player typed.
    return gettext("It is not on this word list.")


def _fit(position: Position, word: str) -> str:
    number = position.lexicon.index.get(word)
    if reason := Known(position.board).misfit(word, position.lexicon.spelling):
        # Translators: "It" is a word that the player typed. The reason is such as "it lacks G".
        misfit = gettext("It cannot be the answer: %(reason)s.", reason=reason)
        return f"{misfit} {unlisted()}" if number is None else misfit
    if number is None:
        return gettext("It is not on this word list, so your game may refuse it.")
    if word in position.refused:
        return gettext("Your game does not accept it.")
    if not position.chance_of(word):
        return gettext("It is never the answer on this word list.")
    was_used, is_rare = position.prior.used[number], position.prior.rare[number]
    if position.board.clues:
        if was_used:
            return gettext("It still fits, though it has been an answer before.")
        if is_rare:
            return gettext("It still fits, though it is a rare word.")
        # Translators: the word that the player typed fits all the colours so far.
        return gettext("It still fits.")
    if was_used:
        return gettext("It could be the answer, though it has been an answer before.")
    if is_rare:
        return gettext("It could be the answer, though it is a rare word.")
    return gettext("It could be the answer.")
