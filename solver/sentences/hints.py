"""Hints, and the verdict on a player's own idea. Nothing here names a word that was not typed."""

from solver.engine.advice import Advice
from solver.engine.analysis.hints import Ask, Hint, Hints
from solver.engine.analysis.known import Known
from solver.engine.analysis.rating import Rating
from solver.engine.position import Position
from solver.english import counted
from solver.wording import CERTAIN

OFFERS = {
    Ask.VOWELS: "How many vowels?",
    Ask.REPEAT: "Does a letter repeat?",
    Ask.LETTER: "A letter that is in it",
    Ask.FIRST: "The first letter",
    Ask.GUESS: "A good next guess",
}
GRADES = {
    100: "as good as the best play",
    90: "a very good guess",
    70: "a good guess",
    40: "a fair guess, but there are better ones",
    0: "a weak guess",
}


def warning(ask: Ask, hints: Hints) -> str:
    return "may give it away" if ask is Ask.GUESS and hints.guess_may_give_it_away else ""


def statement(hint: Hint) -> str:
    """Say a hint, and how sure it is."""
    return f"{_claim(hint)} ({_sureness(hint.chance)})."


def fact(hint: Hint) -> str:
    """Say a hint about a word that the site knows."""
    return f"{_claim(hint)}."


def _claim(hint: Hint) -> str:
    # What is less likely than not must not read as a fact.
    sure = _is_probable(hint.chance)
    has = "It has" if sure else "It might have"
    match hint.ask, hint.value:
        case Ask.VOWELS, int(count):
            return f"{has} {counted(count, 'vowel') if count else 'no vowels'}, not counting Y"
        case Ask.REPEAT, repeats:
            return f"{has} {'a' if repeats else 'no'} repeated letter"
        case Ask.LETTER, letter:
            return f"{has} the letter {hint.spelling.capitals(str(letter))}"
    starts = "It starts" if sure else "It might start"
    return f"{starts} with {hint.spelling.capitals(str(hint.value))}"


def _is_probable(chance: float) -> bool:
    return round(chance, 2) > 0.5


def _sureness(chance: float) -> str:
    if chance >= CERTAIN:
        return "certainly"
    if chance > 0.99:
        return "almost certainly"
    return f"{'probably' if _is_probable(chance) else 'possibly'}, {chance:.0%}"


def idea_verdict(position: Position, word: str, rating: Rating | None) -> str:
    """Rate a word and say whether it fits. With no rating, the search could not be had."""
    return f"{position.lexicon.spelling.capitals(word)} {_grade(rating)}. {_fit(position, word)}"


def remark_in_practice(before: Advice, word: str, rating: Rating) -> str:
    """Say how good a guess was. Naming a better one might give away the answer."""
    spelling = before.lexicon.spelling
    grade = next(grade for least, grade in GRADES.items() if rating.skill >= least)
    misfit = before.alone and Known(before.alone.board).misfit(word, spelling)
    note = f" It could not have been the answer: {misfit}." if misfit and rating.skill < 90 else ""
    return f"{spelling.capitals(word)} was {grade}.{note}"


def _grade(rating: Rating | None) -> str:
    if not rating:
        return "cannot be rated just now, so try again shortly"
    if rating.breach:
        return f"breaks hard mode: {rating.breach}"
    if rating.last_guess and not rating.own.chance:
        return "would lose the game"
    return "is " + next(grade for least, grade in GRADES.items() if rating.skill >= least)


def _fit(position: Position, word: str) -> str:
    number = position.lexicon.index.get(word)
    if misfit := Known(position.board).misfit(word, position.lexicon.spelling):
        unlisted = " It is not on this word list." if number is None else ""
        return f"It cannot be the answer: {misfit}.{unlisted}"
    if number is None:
        return "It is not on this word list, so your game may refuse it."
    if word in position.refused:
        return "Your game does not accept it."
    if not position.chance_of(word):
        return "It is never the answer on this word list."
    fits = "It still fits" if position.board.clues else "It could be the answer"
    if position.prior.used[number]:
        return f"{fits}, though it has been an answer before."
    return f"{fits}, though it is a rare word." if position.prior.rare[number] else f"{fits}."
