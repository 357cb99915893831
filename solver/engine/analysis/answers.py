"""A game's answers: those that its colours show, and whether typed ones can be right."""

from collections.abc import Sequence

from solver.language import gettext

from ..advice import Advice
from ..board import Clue
from ..boards import Boards
from ..lexicon import Lexicon
from ..position import Position
from ..rules import Rules
from ..spelling import AS_WRITTEN, Spelling, check_letters
from ..types import InputError


def finished_game(
    lexicon: Lexicon, guesses: Sequence[str], answers: Sequence[str], rules: Rules
) -> Boards:
    """Return a game with its colours worked out, even on boards that were never seen."""
    if len(guesses) > rules.guesses:
        raise InputError(
            gettext(
                "That is too many words: at most %(most)s, and then the answer.", most=rules.guesses
            )
        )
    if len(guesses) <= rules.given:
        raise InputError(
            gettext(
                "The first %(given)s rows are given, so there is nothing to review.",
                given=rules.given,
            )
        )
    for guess in guesses:
        check_letters(guess, lexicon.length)
    _check_answers(lexicon, answers, rules)
    game = Boards.new(rules)
    for guess in guesses:
        if game.won:
            last = lexicon.spelling.capitals(game.guesses[-1])
            raise InputError(
                gettext("The game ended at %(word)s: leave out the words after it.", word=last)
            )
        game = game.played(guess, answers)
    return game


def _check_answers(lexicon: Lexicon, answers: Sequence[str], rules: Rules) -> None:
    if len(answers) != rules.boards or not all(answers):
        raise InputError(gettext("A review needs the answer of every board."))
    for answer in answers:
        name = lexicon.spelling.capitals(check_letters(answer, lexicon.length))
        if lexicon.index.get(answer, len(lexicon.words)) >= len(lexicon.answers):
            raise InputError(gettext("%(word)s cannot be the answer on this word list.", word=name))
        if answers.count(answer) > 1:
            raise InputError(gettext("%(word)s cannot be the answer of two boards.", word=name))


def check_fits(game: Boards, answers: Sequence[str], spelling: Spelling = AS_WRITTEN) -> None:
    """Refuse an answer that would have given its board other colours."""
    capitals = spelling.capitals
    for board, answer in zip(game.each, answers, strict=True):
        for number, row in enumerate(board.clues, 1):
            if Clue.against(row.guess, answer) != row:
                raise InputError(
                    gettext(
                        "%(answer)s does not fit the colours of row %(row)s, %(word)s. "
                        "Check the answer, and that row on your board.",
                        answer=capitals(answer),
                        row=number,
                        word=capitals(row.guess),
                    )
                )


def answers_shown(advice: Advice) -> tuple[str, ...]:
    """Return each board's answer, or nothing for a board whose colours do not settle it."""
    return tuple(map(_answer_shown, advice.each))


def _answer_shown(position: Position) -> str:
    if won_at := position.board.won_at:
        return position.board.guesses[won_at - 1]
    return (position.only_word or "") if len(position.remaining) == 1 else ""
