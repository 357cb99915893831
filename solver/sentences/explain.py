"""The answer to "Why this word?": what it does, and then how it stands beside the site's pick."""

from solver.engine.advice import Advice, BitsPick, Strategy
from solver.engine.analysis.rating import Rating, Split
from solver.engine.analysis.review import A_SHADE
from solver.engine.position import Position
from solver.engine.strategies.letters import LettersPick
from solver.english import counted
from solver.language.formats import listed
from solver.wording import a_percent, percent

from .lessons import is_riskier

STRATEGY_NAMES = {Strategy.BITS: "Most bits", Strategy.LETTERS: "Letters"}


def what_it_does(position: Position, word: str, ends_game: bool = True) -> str:
    """Say what a word does on a board. Solving it is no win if there are others to solve."""
    name, chance = position.lexicon.spelling.capitals(word), position.chance_of(word)
    if chance and len(position.remaining) == 1:
        return f"{name} is the only word that fits."
    outcome = "cannot be the answer"
    if chance:
        outcome = (
            f"has {a_percent(chance)} chance {'to win' if ends_game else 'of being the answer'}"
        )
    if position.board.guesses_left == 1:
        return f"This is the last guess, and {name} {outcome if chance else 'cannot win'}."
    if chance > 0.99:
        return f"{name} is almost certainly the answer."
    narrowing = _narrowing(position, word)
    if not narrowing:
        return f"{name} {outcome}, and does not narrow down the likeliest words."
    if not position.board.clues:
        return f"{name} {narrowing}."
    if chance:
        return f"{name} has {a_percent(chance)} chance of being the answer, and {narrowing}."
    return f"{name} cannot be the answer, but it {narrowing}."


def _narrowing(position: Position, word: str) -> str:
    count, split = len(position.in_the_running), Split.of(position, word)
    kind = "likely word" if position.has_both_kinds else "word"
    if count == 1 or split.most_left == count:
        return ""
    if split.most_left <= 1:
        return f"tells the {counted(count, kind)} apart, whatever its colours"
    about = round(split.expected_left)
    return f"cuts the {counted(count, kind)} to about {about:,}, on average"


def how_it_stands(advice: Advice, word: str, rating: Rating | None) -> str:
    """Say why a word is the card's pick, or why it is not. `rating` is None if it is not ready."""
    pick, capitals = advice.best, advice.lexicon.spelling.capitals
    if pick and pick.word == word:
        return f"{_why_picked(advice)} {_beside_the_best(rating)}".strip()
    if not pick or not rating:
        return ""
    if rating.best.word == word:
        return f"It is the best play. The card shows {capitals(pick.word)}, as {_because(advice)}."
    own, best = rating.own.plan, rating.best.plan
    if round(own.expected_guesses, 2) < round(best.expected_guesses, 2):
        return f"It takes fewer guesses than {capitals(best.word)}, but {_catch(advice, rating)}."
    return _beside_the_best(rating)


def _why_picked(advice: Advice) -> str:
    position, pick = advice.position, advice.best
    if len(position.remaining) == 1:
        return ""
    if isinstance(pick, LettersPick):
        letters = listed([position.lexicon.spelling.capitals(letter) for letter in pick.letters])
        return f"It is the commonest word with {letters}, chosen in turn as the commonest letters."
    if position.board.guesses_left == 1:
        return "No word that may be suggested is likelier."
    if isinstance(pick, BitsPick):
        return "It reveals the most right now."
    return "Looking ahead to the end of the game, it is the quickest safe way that we found."


def _because(advice: Advice) -> str:
    if name := STRATEGY_NAMES.get(advice.options.strategy):
        return f"the strategy in your options is {name}"
    return "the look-ahead was not ready"


def _beside_the_best(rating: Rating | None) -> str:
    if not rating or rating.breach or rating.own.word == rating.best.word:
        return ""
    name = rating.spelling.capitals(rating.best.word)
    if rating.skill == 100:
        return f"It is as good as the best play, {name}."
    if rating.last_guess:
        return f"{name} is likelier to win."
    if is_riskier(rating):
        return f"The best play, {name}, is less likely to run out of guesses."
    return f"The best play, {name}, finishes {'a shade ' if rating.skill >= A_SHADE else ''}sooner."


def _catch(advice: Advice, rating: Rating) -> str:
    """Say why the look-ahead passes over a word with fewer expected guesses."""
    position, own, best = advice.position, rating.own.plan, rating.best.plan
    number = position.lexicon.index.get(own.word)
    if number is None:
        return "it is not on this word list"
    if rating.breach:
        return "hard mode does not allow it"
    if own.word in position.refused:
        return "your game does not accept it"
    if not position.lexicon.suggestible[number]:
        return "this site never suggests it"
    if own.win_chance < best.win_chance - 1e-9:
        return f"it is riskier: it loses {percent(1 - own.win_chance)} of games from here"
    if not position.allowed[number]:
        return "it is an unusual word, which is suggested only with “Any word” on in the options"
    return "the search has time for only the most promising words, and missed it: do play it"
