"""The one thing to learn from a guess that was not the best play, in words."""

from collections.abc import Callable, Iterable

from solver.engine.analysis.known import Known
from solver.engine.analysis.rating import Rating
from solver.engine.analysis.review import Turn
from solver.language import gettext, ngettext
from solver.language.formats import figure, listed
from solver.wording import percent, whole_percent

from . import lesson_choice as choice


def lesson(rating: Rating) -> str:
    """Say why the best play beats a guess on one board."""
    best = rating.spelling.capitals(rating.best.word)
    return ON_ONE_BOARD[choice.lesson_name(rating)](rating, best)


def lesson_of(turn: Turn) -> str:
    if turn.alone:
        return lesson(turn.rating)
    best = turn.rating.spelling.capitals(turn.rating.best.word)
    return ON_SEVERAL_BOARDS[choice.lesson_name_of(turn)](turn, best)


def _sure_board(turn: Turn, best: str) -> str:
    return gettext(
        "Board %(board)s was down to %(best)s, which would have solved it and given clues too.",
        board=choice.sure_boards(turn)[0],
        best=best,
    )


def _solves_less(turn: Turn, best: str) -> str:
    own, better = map(percent, turn.chances)
    return gettext(
        "%(best)s was likelier to solve a board: %(best_chance)s against %(chance)s.",
        best=best,
        best_chance=better,
        chance=own,
    )


def _tells_less(turn: Turn, best: str) -> str:
    own, better = choice.left_in_play(turn)
    # Translators: "it" is the player's guess. The words in play are those that fit any board.
    fault = ngettext(
        "On average it leaves %(count)s word in play.",
        "On average it leaves %(count)s words in play.",
        own,
    )
    # Translators: the number is of words.
    remedy = ngettext("%(best)s leaves %(count)s.", "%(best)s leaves %(count)s.", better, best=best)
    return f"{fault} {remedy}"


def _used_before(rating: Rating, best: str) -> str:
    own, better = percent(rating.own.chance), percent(rating.best.chance)
    if own == better:
        # Translators: "It" is the player's guess.
        return gettext("It had been an answer before, so %(best)s was likelier.", best=best)
    return gettext(
        "It had been an answer before, so %(best)s was likelier: "
        "%(best_chance)s against %(chance)s.",
        best=best,
        best_chance=better,
        chance=own,
    )


def _less_likely(rating: Rating, best: str) -> str:
    own, better = percent(rating.own.chance), percent(rating.best.chance)
    if own == better:
        # Translators: it was likelier than the player's guess to be the answer.
        return gettext("%(best)s was likelier.", best=best)
    return gettext(
        "%(best)s was likelier: %(best_chance)s against %(chance)s.",
        best=best,
        best_chance=better,
        chance=own,
    )


def _could_not_win(rating: Rating, best: str) -> str:
    if reason := Known(rating.board).misfit(rating.own.word, rating.spelling):
        # Translators: "It" is the player's guess. The reason is such as "letter 3 must be G".
        fault = gettext("It could not have won: %(reason)s.", reason=reason)
    else:
        fault = gettext("It could not have won: it is never the answer on this word list.")
    if rating.best.chance > 0.99:
        remedy = gettext("%(best)s was all but certain.", best=best)
    else:
        chance = percent(rating.best.chance)
        remedy = gettext("%(best)s had a chance of %(chance)s.", best=best, chance=chance)
    return f"{fault} {remedy}"


def _family(rating: Rating, best: str) -> str:
    [place], word = choice.open_places(rating), rating.lumped[0]
    # Translators: "It" is the player's guess. The shape is such as _OUND. Both are of 2 or more.
    return gettext(
        "It could not choose among %(count)s words of the form %(shape)s. "
        "%(best)s tests %(letters)s at once.",
        count=len(rating.lumped),
        shape=rating.spelling.capitals(f"{word[:place]}_{word[place + 1 :]}"),
        best=best,
        letters=_names(rating, choice.tested_at(rating, place)),
    )


def _retested(rating: Rating, best: str) -> str:
    tiles = choice.ruled_out(rating, rating.own)
    letters = dict.fromkeys(tiles)
    if len(tiles) == 1:
        # Translators: "It" is the player's guess.
        fault = gettext(
            "It spent a tile on %(letter)s, already ruled out.", letter=_names(rating, letters)
        )
    else:
        # Translators: the form goes by the number of letters. There are 2 or more tiles.
        fault = ngettext(
            "It spent %(tiles)s tiles on %(letters)s, already ruled out.",
            "It spent %(tiles)s tiles on %(letters)s, already ruled out.",
            len(letters),
            tiles=len(tiles),
            letters=_names(rating, letters),
        )
    return f"{fault} {_tries(rating, best)}"


def _same_place(rating: Rating, best: str) -> str:
    letters = choice.misplaced(rating, rating.own)
    # Translators: the first "It" is the player's guess. The form goes by the number of letters.
    fault = ngettext(
        "It put %(letters)s where it was known not to go.",
        "It put %(letters)s where they were known not to go.",
        len(letters),
        letters=_names(rating, letters),
    )
    return f"{fault} {_tries(rating, best)}"


def _kept_greens(rating: Rating, best: str) -> str:
    count = len(choice.kept_greens(rating, rating.own))
    # Translators: "It" is the player's guess, and greens are green letters. The count is 2 or more.
    fault = gettext("It spent %(count)s tiles on greens that you already had.", count=count)
    return f"{fault} {_tries(rating, best)}"


def _doubled(rating: Rating, best: str) -> str:
    letter = choice.doubled_letter(rating)
    # Translators: the first "It" is the player's guess. The count is 2 or more.
    fault = gettext(
        "It spent %(count)s tiles on %(letter)s, when one would show if it is there.",
        count=rating.own.word.count(letter),
        letter=_names(rating, letter),
    )
    return f"{fault} {_tries(rating, best)}"


def _vowels(rating: Rating, best: str) -> str:
    # Translators: "It" is the player's guess. The count is 3 or more.
    fault = gettext(
        "It tried %(count)s vowels, but consonants do more to tell words apart.",
        count=len(choice.new_vowels(rating)),
    )
    return f"{fault} {_tries_these(rating, best, choice.better_consonants(rating))}"


def _long_shot(rating: Rating, best: str) -> str:
    rarest, better = choice.long_shot(rating), choice.telling_letter(rating)
    letter = _names(rating, rarest)
    if chance := rating.letters.get(rarest, 0):
        # Translators: the letter had only a small chance of being in the answer.
        fault = gettext(
            "%(letter)s was a long shot, at %(chance)s.",
            letter=letter,
            chance=whole_percent(chance),
        )
    else:
        fault = gettext("%(letter)s was in no word that was left.", letter=letter)
    remedy = gettext(
        "%(best)s tries %(letter)s, which had a chance of %(chance)s.",
        best=best,
        letter=_names(rating, better),
        chance=percent(rating.letters[better]),
    )
    return f"{fault} {remedy}"


def _opening(rating: Rating, best: str) -> str:
    # Translators: "it" is the player's first guess.
    fault = ngettext(
        "As an opening it leaves %(count)s word on average.",
        "As an opening it leaves %(count)s words on average.",
        round(rating.own.split.expected_left),
    )
    # Translators: the number is of words.
    remedy = ngettext(
        "%(best)s, with %(letters)s, leaves %(count)s.",
        "%(best)s, with %(letters)s, leaves %(count)s.",
        round(rating.best.split.expected_left),
        best=best,
        letters=_names(rating, choice.only_in_best(rating)),
    )
    return f"{fault} {remedy}"


def _untried(rating: Rating, best: str) -> str:
    letter = choice.telling_letter(rating)
    # Translators: "It" is the player's guess. The best play does try that letter.
    return gettext(
        "It did not try %(letter)s, whose chance of being in the answer was %(chance)s. "
        "%(best)s does.",
        letter=_names(rating, letter),
        chance=percent(rating.letters[letter]),
        best=best,
    )


def _lumps(rating: Rating, best: str) -> str:
    # Translators: "it" is the player's guess. There are 2 to 4 words, any of them the answer.
    return gettext(
        "%(words)s would give it the same colours. %(best)s tells them apart.",
        words=_names(rating, rating.lumped),
        best=best,
    )


def _separates(rating: Rating, best: str) -> str:
    own, better = rating.own.split.most_left, rating.best.split.most_left
    if better <= 1 < own:
        return gettext(
            "%(best)s would have separated all the words that were left, whatever its colours.",
            best=best,
        )
    # Translators: "it" is the player's guess. Both numbers are of words.
    return ngettext(
        "At worst it leaves %(count)s word. %(best)s never leaves more than %(fewer)s.",
        "At worst it leaves %(count)s words. %(best)s never leaves more than %(fewer)s.",
        own,
        best=best,
        fewer=better,
    )


def _riskier(rating: Rating, best: str) -> str:
    # Translators: "it" is the player's guess.
    return gettext(
        "After it, the risk of losing was %(chance)s. %(best)s was safer.",
        chance=percent(1 - rating.own.plan.win_chance),
        best=best,
    )


def _slower(rating: Rating, best: str) -> str:
    played = len(rating.board.clues)
    own, better = (played + play.plan.expected_guesses for play in (rating.own, rating.best))
    # Translators: both figures have decimals, such as 3.42.
    return gettext(
        "%(best)s sets up a quicker finish: %(best_mean)s guesses on average, against %(mean)s.",
        best=best,
        best_mean=figure(better, 2),
        mean=figure(own, 2),
    )


def _tries(rating: Rating, best: str) -> str:
    if letters := choice.only_in_best(rating):
        return _tries_these(rating, best, letters)
    return gettext("%(best)s finds out more.", best=best)


def _tries_these(rating: Rating, best: str, letters: list[str]) -> str:
    return gettext("%(best)s tries %(letters)s.", best=best, letters=_names(rating, letters))


def _names(rating: Rating, parts: Iterable[str]) -> str:
    return listed([rating.spelling.capitals(part) for part in parts])


ON_ONE_BOARD: dict[str, Callable[[Rating, str], str]] = {
    "used": _used_before,
    "cannot-win": _could_not_win,
    "less-likely": _less_likely,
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
    "riskier": _riskier,
    "slower": _slower,
}
ON_SEVERAL_BOARDS: dict[str, Callable[[Turn, str], str]] = {
    "sure-board": _sure_board,
    "solves-less": _solves_less,
    "tells-less": _tells_less,
    "spare-guesses": lambda turn, best: _riskier(turn.rating, best),
    "slower": lambda turn, best: _slower(turn.rating, best),
}
