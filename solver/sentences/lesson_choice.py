"""Which lesson a weak guess has. Nothing here is worded, so it is the same in every language.

Kept games store the lessons' names, so those never change.
"""

from collections.abc import Callable

from solver.engine.analysis.hints import is_vowel
from solver.engine.analysis.known import Known
from solver.engine.analysis.rating import Play, Rating
from solver.engine.analysis.review import Turn
from solver.engine.board import Clue

WORTH_A_TRY = 0.15  # With this chance of winning, a word's chance is part of why it is best.
NOTICEABLE_RISK = 0.01
LONG_SHOT, TELLING = 0.1, 0.25  # These are a letter's chances of being in the answer.
FAMILY = 3  # This many words that differ in one place are a trap.
MOST_NAMED = 4


def lesson_name(rating: Rating) -> str:
    """Name the lesson on one board. The first that holds is the plainest."""
    return next(
        name
        for name, holds in ON_ONE_BOARD.items()
        if (name not in _OF_NARROWING or _tells_more(rating)) and holds(rating)
    )


def lesson_name_of(turn: Turn) -> str:
    """Letters that are wasted on one board may serve another, so several have other lessons."""
    if turn.alone:
        return lesson_name(turn.rating)
    return next(name for name, holds in ON_SEVERAL_BOARDS.items() if holds(turn))


def sure_boards(turn: Turn) -> list[int]:
    """Return the boards that were down to the best play."""
    return [each.board for each in turn.outcomes if each.before.count == 1 and each.best_clue.won]


def left_in_play(turn: Turn) -> tuple[int, int]:
    """Return the words that the guess leaves on average, and those that the best play does."""
    own = round(sum(each.rating.own.split.expected_left for each in turn.outcomes))
    return own, round(sum(each.rating.best.split.expected_left for each in turn.outcomes))


def _solves_less(turn: Turn) -> bool:
    own, better = turn.chances
    return better >= max(WORTH_A_TRY, 1.5 * own) or turn.is_too_late


def _tells_less(turn: Turn) -> bool:
    own, better = left_in_play(turn)
    return better < own


def _tells_more(rating: Rating) -> bool:
    """A guess's letters are at fault only if the best play's leave fewer words, and that counts."""
    own, best = rating.own.split, rating.best.split
    return best.expected_left < own.expected_left and not rating.last_guess


def is_riskier(rating: Rating) -> bool:
    return rating.best.plan.win_chance - rating.own.plan.win_chance >= NOTICEABLE_RISK


def _used_before(rating: Rating) -> bool:
    return rating.own.used and not rating.best.used and _less_likely(rating)


def _could_not_win(rating: Rating) -> bool:
    return not rating.own.chance and (rating.best.chance >= WORTH_A_TRY or rating.last_guess)


def _less_likely(rating: Rating) -> bool:
    return rating.best.chance >= max(WORTH_A_TRY, 1.5 * rating.own.chance) or rating.last_guess


def open_places(rating: Rating) -> list[int]:
    """Return the places where the words that the guess cannot tell apart differ."""
    columns = zip(*rating.lumped, strict=True)
    return [place for place, letters in enumerate(columns) if len(set(letters)) > 1]


def tested_at(rating: Rating, place: int) -> list[str]:
    """Return the letters which those words have there, and the best play tries."""
    letters = {word[place] for word in rating.lumped}
    return [letter for letter in _new(rating, rating.best) if letter in letters]


def _family(rating: Rating) -> bool:
    places = open_places(rating)
    is_a_family = len(rating.lumped) >= FAMILY and len(places) == 1
    return is_a_family and len(tested_at(rating, places[0])) >= FAMILY - 1


def ruled_out(rating: Rating, play: Play) -> list[str]:
    return list(filter(Known(rating.board).is_ruled_out, play.word))


def misplaced(rating: Rating, play: Play) -> list[str]:
    known = Known(rating.board)
    return [letter for letter in known.retested(play.word) if known.shown[letter]]


def kept_greens(rating: Rating, play: Play) -> list[str]:
    greens = Known(rating.board).greens.items()
    return [letter for place, letter in greens if play.word[place] == letter]


def _excess(wasted: Callable[[Rating, Play], list[str]], rating: Rating) -> int:
    """Count how many more letters the guess wastes in some way than the best play does."""
    return len(wasted(rating, rating.own)) - len(wasted(rating, rating.best))


def doubled_letter(rating: Rating) -> str:
    word = rating.own.word
    doubled = [letter for letter in _new(rating, rating.own) if word.count(letter) > 1]
    return max(doubled, key=word.count, default="")


def new_vowels(rating: Rating) -> list[str]:
    return list(filter(is_vowel, _new(rating, rating.own)))


def better_consonants(rating: Rating) -> list[str]:
    return [letter for letter in only_in_best(rating) if not is_vowel(letter)]


def _vowels(rating: Rating) -> bool:
    too_many = len(new_vowels(rating)) >= max(len(rating.own.word) - 1, 3)
    return too_many and bool(better_consonants(rating))


def _lumps(rating: Rating) -> bool:
    words = rating.lumped
    apart = {Clue.against(rating.best.word, word) for word in words}
    return 1 < len(words) <= MOST_NAMED and len(apart) == len(words)


def long_shot(rating: Rating) -> str:
    """Of the letters that only the guess tries, return the least likely, if it is a long shot."""
    own = [letter for letter in _new(rating, rating.own) if letter not in rating.best.word]
    rarest = min(own, key=lambda letter: rating.letters.get(letter, 0), default="")
    return rarest if rating.letters.get(rarest, 0) < LONG_SHOT else ""


def _opening(rating: Rating) -> bool:
    own, better = (round(play.split.expected_left) for play in (rating.own, rating.best))
    return not rating.board.clues and own != better and bool(only_in_best(rating))


def _new(rating: Rating, play: Play) -> list[str]:
    """Return the letters of a word that no earlier row had tried."""
    tried = "".join(rating.board.guesses)
    return [letter for letter in dict.fromkeys(play.word) if letter not in tried]


def only_in_best(rating: Rating) -> list[str]:
    return [letter for letter in _new(rating, rating.best) if letter not in rating.own.word]


def telling_letter(rating: Rating) -> str:
    """Of the letters that only the best play tries, return the one nearest to an even chance."""

    def doubt(letter: str) -> float:
        chance = rating.letters.get(letter, 0)
        return min(chance, 1 - chance)

    telling = [letter for letter in only_in_best(rating) if doubt(letter) >= TELLING]
    return max(telling, key=doubt, default="")


def _tries_more(rating: Rating) -> bool:
    return len(_new(rating, rating.best)) > len(_new(rating, rating.own))


_OF_NARROWING: dict[str, Callable[[Rating], bool]] = {
    "family": _family,
    "retested": lambda rating: _excess(ruled_out, rating) > 0,
    "same-place": lambda rating: _excess(misplaced, rating) > 0,
    "kept-greens": lambda rating: _excess(kept_greens, rating) >= 2 and _tries_more(rating),
    "doubled": lambda rating: bool(doubled_letter(rating)) and _tries_more(rating),
    "vowels": _vowels,
    "lumps": _lumps,
    "long-shot": lambda rating: bool(long_shot(rating) and telling_letter(rating)),
    "opening": _opening,
    "untried": lambda rating: bool(telling_letter(rating)),
    "separates": lambda rating: rating.best.split.most_left < rating.own.split.most_left,
}
ON_ONE_BOARD: dict[str, Callable[[Rating], bool]] = {
    "used": _used_before,
    "cannot-win": _could_not_win,
    "less-likely": _less_likely,
    **_OF_NARROWING,
    "riskier": is_riskier,
    "slower": lambda rating: True,
}
ON_SEVERAL_BOARDS: dict[str, Callable[[Turn], bool]] = {
    "sure-board": lambda turn: bool(sure_boards(turn)) and not turn.solved,
    "solves-less": _solves_less,
    "tells-less": _tells_less,
    "spare-guesses": lambda turn: is_riskier(turn.rating),
    "slower": lambda turn: True,
}
