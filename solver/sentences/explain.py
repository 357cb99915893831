"""The answer to "Why this word?": what it does, and then how it stands beside the site's pick."""

from solver.engine.advice import Advice, BitsPick, Strategy
from solver.engine.analysis.rating import Rating, Split
from solver.engine.analysis.review import A_SHADE
from solver.engine.position import Position
from solver.engine.strategies.letters import LettersPick
from solver.language import gettext
from solver.language.formats import listed
from solver.wording import percent

from .lesson_choice import is_riskier


def what_it_does(position: Position, word: str, ends_game: bool = True) -> str:
    """Say what a word does on a board. Solving it is no win if there are others to solve."""
    name, chance = position.lexicon.spelling.capitals(word), position.chance_of(word)
    if chance and len(position.remaining) == 1:
        return gettext("%(word)s is the only word that fits.", word=name)
    if position.board.guesses_left == 1:
        return _as_last_guess(name, chance, ends_game)
    if chance > 0.99:
        return gettext("%(word)s is almost certainly the answer.", word=name)
    if narrowing := _narrowing(position, word):
        return f"{narrowing} {_prospect(chance)}" if position.board.clues else narrowing
    if chance:
        idle = gettext("%(word)s does not narrow down the likeliest words.", word=name)
        return f"{idle} {_prospect(chance)}"
    return gettext(
        "%(word)s cannot be the answer, and does not narrow down the likeliest words.", word=name
    )


def _as_last_guess(word: str, chance: float, ends_game: bool) -> str:
    if not chance:
        return gettext("This is the last guess, and %(word)s cannot win.", word=word)
    if ends_game:
        return gettext(
            "This is the last guess, and the chance that %(word)s wins is %(chance)s.",
            word=word,
            chance=percent(chance),
        )
    return gettext(
        "This is the last guess, and the chance that %(word)s is the answer is %(chance)s.",
        word=word,
        chance=percent(chance),
    )


def _prospect(chance: float) -> str:
    if chance:
        # Translators: this follows a sentence about a word.
        return gettext("Its chance of being the answer is %(chance)s.", chance=percent(chance))
    # Translators: this follows a sentence about how a word narrows down the others.
    return gettext("It cannot be the answer itself.")


def _narrowing(position: Position, word: str) -> str:
    count, split = len(position.in_the_running), Split.of(position, word)
    if count == 1 or split.most_left == count:
        return ""
    name, left = position.lexicon.spelling.capitals(word), round(split.expected_left)
    values = {"word": name, "count": count, "left": left}
    if split.most_left <= 1 and position.has_both_kinds:
        return gettext(
            "%(word)s tells the %(count)s likely words apart, whatever its colours.", **values
        )
    if split.most_left <= 1:
        return gettext("%(word)s tells the %(count)s words apart, whatever its colours.", **values)
    if position.has_both_kinds:
        return gettext(
            "%(word)s cuts the %(count)s likely words to about %(left)s, on average.", **values
        )
    return gettext("%(word)s cuts the %(count)s words to about %(left)s, on average.", **values)


def how_it_stands(advice: Advice, word: str, rating: Rating | None) -> str:
    """Say why a word is the card's pick, or why it is not. `rating` is None if it is not ready."""
    pick, capitals = advice.best, advice.lexicon.spelling.capitals
    if pick and pick.word == word:
        return f"{_why_picked(advice)} {_beside_the_best(rating)}".strip()
    if not pick or not rating:
        return ""
    if rating.best.word == word:
        # Translators: "It" is the word that is being explained.
        is_best = gettext("It is the best play.")
        return f"{is_best} {_why_shown(capitals(pick.word), advice.options.strategy)}"
    own, best = rating.own.plan, rating.best.plan
    if round(own.expected_guesses, 2) < round(best.expected_guesses, 2):
        return _catch(advice.position, rating)
    return _beside_the_best(rating)


def _why_picked(advice: Advice) -> str:
    position, pick = advice.position, advice.best
    if len(position.remaining) == 1:
        return ""
    if isinstance(pick, LettersPick):
        return gettext(
            "It is the commonest word with %(letters)s, chosen in turn as the commonest letters.",
            letters=listed(position.lexicon.spelling.capitals(letter) for letter in pick.letters),
        )
    if position.board.guesses_left == 1:
        return gettext("No word that may be suggested is likelier.")
    if isinstance(pick, BitsPick):
        # Translators: "It" is the word that is being explained.
        return gettext("It reveals the most right now.")
    return gettext(
        "Looking ahead to the end of the game, it is the quickest safe way that we found."
    )


def _why_shown(word: str, strategy: Strategy) -> str:
    if strategy is Strategy.BITS:
        # Translators: the card is the box with the suggestion. Name the strategy as Options does.
        return gettext(
            "The card shows %(word)s, as the strategy in your options is Most bits.", word=word
        )
    if strategy is Strategy.LETTERS:
        # Translators: the card is the box with the suggestion. Name the strategy as Options does.
        return gettext(
            "The card shows %(word)s, as the strategy in your options is Letters.", word=word
        )
    return gettext("The card shows %(word)s, as the look-ahead was not ready.", word=word)


def _beside_the_best(rating: Rating | None) -> str:
    if not rating or rating.breaks_hard_mode or rating.own.word == rating.best.word:
        return ""
    best = rating.spelling.capitals(rating.best.word)
    if rating.skill == 100:
        return gettext("It is as good as the best play, %(best)s.", best=best)
    if rating.last_guess:
        return gettext("%(best)s is likelier to win.", best=best)
    if is_riskier(rating):
        return gettext("The best play, %(best)s, is less likely to run out of guesses.", best=best)
    if rating.skill >= A_SHADE:
        return gettext("The best play, %(best)s, finishes a shade sooner.", best=best)
    return gettext("The best play, %(best)s, finishes sooner.", best=best)


def _catch(position: Position, rating: Rating) -> str:
    """Say why the look-ahead passes over a word with fewer expected guesses."""
    own, best = rating.own.plan, rating.spelling.capitals(rating.best.word)
    number = position.lexicon.index.get(own.word)
    if number is None:
        return gettext(
            "It takes fewer guesses than %(best)s, but it is not on this word list.", best=best
        )
    if rating.breaks_hard_mode:
        return gettext(
            "It takes fewer guesses than %(best)s, but hard mode does not allow it.", best=best
        )
    if own.word in position.refused:
        return gettext(
            "It takes fewer guesses than %(best)s, but your game does not accept it.", best=best
        )
    if not position.allowed_if_any_word[number]:
        return gettext(
            "It takes fewer guesses than %(best)s, but this site never suggests it.", best=best
        )
    if own.win_chance < rating.best.plan.win_chance - 1e-9:
        return gettext(
            "It takes fewer guesses than %(best)s, but it is riskier: "
            "it loses %(chance)s of games from here.",
            best=best,
            chance=percent(1 - own.win_chance),
        )
    if not position.allowed[number]:
        return gettext(
            "It takes fewer guesses than %(best)s, but it is an unusual word, "
            "which is suggested only with “Any word” on in the options.",
            best=best,
        )
    return gettext(
        "It takes fewer guesses than %(best)s, but the search has time for only "
        "the most promising words, and missed it: do play it.",
        best=best,
    )
