"""The one thing to learn from a guess that was not the best play."""

from collections.abc import Callable, Collection, Iterable

from solver.engine.analysis.hints import is_vowel
from solver.engine.analysis.known import Known
from solver.engine.analysis.rating import Rating
from solver.engine.analysis.review import Turn
from solver.engine.board import Clue
from solver.english import counted
from solver.language.formats import listed
from solver.wording import a_percent, percent, whole_percent

WORTH_A_TRY = 0.15  # With this chance of winning, a word's chance is part of why it is best.
NOTICEABLE_RISK = 0.01
LONG_SHOT, TELLING = 0.1, 0.25  # These are a letter's chances of being in the answer.
FAMILY = 3  # This many words that differ in one place are a trap.
MOST_NAMED = 4


def lesson(rating: Rating) -> str:
    """Say why the best play beats a guess. The first reason that holds is the plainest."""
    return _REASONS[lesson_name(rating)](rating, rating.spelling.capitals(rating.best.word))


def lesson_name(rating: Rating) -> str:
    """Name a weak guess's lesson. Kept games store these names, so they never change."""
    return next(
        name
        for name, reason in _REASONS.items()
        if (name not in _OF_NARROWING or _tells_more(rating)) and reason(rating, rating.best.word)
    )


def lesson_of(turn: Turn) -> tuple[str, str]:
    """Return a weak turn's lesson, after its name.

    Letters that are wasted on one board may serve another, so several boards have other lessons.
    """
    if turn.alone:
        return lesson_name(turn.rating), lesson(turn.rating)
    best = turn.rating.spelling.capitals(turn.rating.best.word)
    lessons = ((name, reason(turn, best)) for name, reason in _ON_SEVERAL_BOARDS.items())
    return next((name, text) for name, text in lessons if text)


def _sure_board(turn: Turn, best: str) -> str:
    sure = [each.board for each in turn.outcomes if each.before.count == 1 and each.best_clue.won]
    if not sure or turn.solved:
        return ""
    return f"Board {sure[0]} was down to {best}, which would have solved it and given clues too."


def _solves_less(turn: Turn, best: str) -> str:
    own, better = turn.chances
    if better < max(WORTH_A_TRY, 1.5 * own) and not turn.is_too_late:
        return ""
    return f"{best} was likelier to solve a board: {percent(better)} against {percent(own)}."


def _tells_less(turn: Turn, best: str) -> str:
    own = round(sum(each.rating.own.split.expected_left for each in turn.outcomes))
    better = round(sum(each.rating.best.split.expected_left for each in turn.outcomes))
    if better >= own:
        return ""
    return f"On average it leaves {counted(own, 'word')} in play. {best} leaves {better:,}."


def _tells_more(rating: Rating) -> bool:
    """A guess's letters are at fault only if the best play's leave fewer words, and that counts."""
    own, best = rating.own.split, rating.best.split
    return best.expected_left < own.expected_left and not rating.last_guess


def is_riskier(rating: Rating) -> bool:
    return rating.best.plan.win_chance - rating.own.plan.win_chance >= NOTICEABLE_RISK


def _used_before(rating: Rating, best: str) -> str:
    if not rating.own.used or rating.best.used or not _less_likely(rating, best):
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


def _family(rating: Rating, best: str) -> str:
    words = rating.lumped
    columns = [set(letters) for letters in zip(*words, strict=True)]
    open_places = [place for place, letters in enumerate(columns) if len(letters) > 1]
    if len(words) < FAMILY or len(open_places) != 1:
        return ""
    [place] = open_places
    tested = [letter for letter in _new(rating, rating.best.word) if letter in columns[place]]
    if len(tested) < FAMILY - 1:
        return ""
    shape = rating.spelling.capitals(f"{words[0][:place]}_{words[0][place + 1 :]}")
    return (
        f"It could not choose among {len(words)} words of the form {shape}. "
        f"{best} tests {_names(rating, tested)} at once."
    )


def _retested(rating: Rating, best: str) -> str:
    known = Known(rating.board)
    own, bests = (list(filter(known.is_ruled_out, play.word)) for play in (rating.own, rating.best))
    if len(own) <= len(bests):
        return ""
    letters = _names(rating, dict.fromkeys(own))
    return f"It spent {_tiles(own)} on {letters}, already ruled out. {_tries(rating, best)}"


def _same_place(rating: Rating, best: str) -> str:
    known = Known(rating.board)
    own, bests = (
        [letter for letter in known.retested(play.word) if known.shown[letter]]
        for play in (rating.own, rating.best)
    )
    if len(own) <= len(bests):
        return ""
    where = "where it was known not to go" if len(own) == 1 else "where they were known not to go"
    return f"It put {_names(rating, own)} {where}. {_tries(rating, best)}"


def _kept_greens(rating: Rating, best: str) -> str:
    greens = Known(rating.board).greens.items()
    own, bests = (
        [letter for place, letter in greens if play.word[place] == letter]
        for play in (rating.own, rating.best)
    )
    if len(own) < len(bests) + 2 or not _tries_more(rating):
        return ""
    return f"It spent {_tiles(own)} on greens that you already had. {_tries(rating, best)}"


def _doubled(rating: Rating, best: str) -> str:
    word = rating.own.word
    letter = max(_new(rating, word), key=word.count, default="")
    if not letter or word.count(letter) == 1 or not _tries_more(rating):
        return ""
    return (
        f"It spent {word.count(letter)} tiles on {_names(rating, letter)}, "
        f"when one would show if it is there. {_tries(rating, best)}"
    )


def _vowels(rating: Rating, best: str) -> str:
    vowels = list(filter(is_vowel, _new(rating, rating.own.word)))
    consonants = [letter for letter in _only_in_best(rating) if not is_vowel(letter)]
    if len(vowels) < max(len(rating.own.word) - 1, 3) or not consonants:
        return ""
    return (
        f"It tried {len(vowels)} vowels, but consonants do more to tell words apart. "
        f"{best} tries {_names(rating, consonants)}."
    )


def _long_shot(rating: Rating, best: str) -> str:
    own = [letter for letter in _new(rating, rating.own.word) if letter not in rating.best.word]
    rarest = min(own, key=lambda letter: rating.letters.get(letter, 0), default="")
    chance, better = rating.letters.get(rarest, 0), _telling_letter(rating)
    if not rarest or chance >= LONG_SHOT or not better:
        return ""
    odds = f"a long shot, at {whole_percent(chance)}" if chance else "in no word that was left"
    return (
        f"{_names(rating, rarest)} was {odds}. {best} tries {_names(rating, better)}, "
        f"which had {a_percent(rating.letters[better])} chance."
    )


def _opening(rating: Rating, best: str) -> str:
    own, better = (round(play.split.expected_left) for play in (rating.own, rating.best))
    if rating.board.clues or own == better or not _only_in_best(rating):
        return ""
    return (
        f"As an opening it leaves {counted(own, 'word')} on average. {best}, with "
        f"{_names(rating, _only_in_best(rating))}, leaves {better:,}."
    )


def _untried(rating: Rating, best: str) -> str:
    if not (letter := _telling_letter(rating)):
        return ""
    return (
        f"It did not try {_names(rating, letter)}, which had "
        f"{a_percent(rating.letters[letter])} chance of being in the answer. {best} does."
    )


def _lumps(rating: Rating, best: str) -> str:
    words = rating.lumped
    apart = {Clue.against(rating.best.word, word) for word in words}
    if not 1 < len(words) <= MOST_NAMED or len(apart) < len(words):
        return ""
    return f"{_names(rating, words)} would give it the same colours. {best} tells them apart."


def _less_likely(rating: Rating, best: str) -> str:
    tempting = rating.best.chance >= max(WORTH_A_TRY, 1.5 * rating.own.chance)
    return f"{best} was likelier{_chances(rating)}." if tempting or rating.last_guess else ""


def _separates(rating: Rating, best: str) -> str:
    own, better = rating.own.split.most_left, rating.best.split.most_left
    if better <= 1 < own:
        return f"{best} would have separated all the words that were left, whatever its colours."
    if better >= own:
        return ""
    return f"At worst it leaves {counted(own, 'word')}. {best} never leaves more than {better:,}."


def _riskier(rating: Rating, best: str) -> str:
    risk = a_percent(1 - rating.own.plan.win_chance)
    return f"It left {risk} risk of losing. {best} was safer." if is_riskier(rating) else ""


def _slower(rating: Rating, best: str) -> str:
    played = len(rating.board.clues)
    own, better = (played + play.plan.expected_guesses for play in (rating.own, rating.best))
    return f"{best} sets up a quicker finish: {better:.2f} guesses on average, against {own:.2f}."


def _new(rating: Rating, word: str) -> list[str]:
    """Return the letters of a word that no earlier row had tried."""
    tried = "".join(rating.board.guesses)
    return [letter for letter in dict.fromkeys(word) if letter not in tried]


def _only_in_best(rating: Rating) -> list[str]:
    return [letter for letter in _new(rating, rating.best.word) if letter not in rating.own.word]


def _telling_letter(rating: Rating) -> str:
    """Of the letters that only the best play tries, return the one nearest to an even chance."""

    def doubt(letter: str) -> float:
        chance = rating.letters.get(letter, 0)
        return min(chance, 1 - chance)

    telling = [letter for letter in _only_in_best(rating) if doubt(letter) >= TELLING]
    return max(telling, key=doubt, default="")


def _tries_more(rating: Rating) -> bool:
    return len(_new(rating, rating.best.word)) > len(_new(rating, rating.own.word))


def _tries(rating: Rating, best: str) -> str:
    letters = _only_in_best(rating)
    return f"{best} tries {_names(rating, letters)}." if letters else f"{best} finds out more."


def _tiles(letters: Collection[str]) -> str:
    return "a tile" if len(letters) == 1 else f"{len(letters)} tiles"


def _names(rating: Rating, parts: Iterable[str]) -> str:
    return listed([rating.spelling.capitals(part) for part in parts])


def _chances(rating: Rating) -> str:
    """Set the two chances side by side, unless they would look the same."""
    better, own = percent(rating.best.chance), percent(rating.own.chance)
    return f": {better} against {own}" if better != own else ""


_OF_NARROWING = {
    "family": _family,
    "retested": _retested,
    "same-place": _same_place,
    "kept-greens": _kept_greens,
    "doubled": _doubled,
    "vowels": _vowels,
    "lumps": _lumps,
    "long-shot": _long_shot,
    "opening": _opening,
    "untried": _untried,
    "separates": _separates,
}
_REASONS = {
    "used": _used_before,
    "cannot-win": _could_not_win,
    "less-likely": _less_likely,
    **_OF_NARROWING,
    "riskier": _riskier,
    "slower": _slower,
}
_ON_SEVERAL_BOARDS: dict[str, Callable[[Turn, str], str]] = {
    "sure-board": _sure_board,
    "solves-less": _solves_less,
    "tells-less": _tells_less,
    "spare-guesses": lambda turn, best: _riskier(turn.rating, best),
    "slower": lambda turn, best: _slower(turn.rating, best),
}
