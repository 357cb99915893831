"""From guesses typed in one line to a link that always gives one review."""

import re
from dataclasses import replace
from datetime import date

from solver.days import today
from solver.engine.advice import Advice, Pick, advise
from solver.engine.analysis.answers import answers_shown, check_fits, finished_game
from solver.engine.analysis.review import opener_of
from solver.engine.boards import Boards
from solver.engine.lexicon import Lexicon
from solver.engine.look_ahead import Opening, is_opening, look_ahead
from solver.engine.types import InputError
from solver.game.game import Game
from solver.game.rows import Source, rows_of
from solver.game.screen import Screen
from solver.language import gettext, ngettext

from .link import Link

Words = tuple[str, ...]


def typed_link(screen: Screen, line: str, answers_line: str = "") -> Link:
    """A typed game is the one on the board, with its id and its date, or else the next one."""
    game, words = screen.game, words_in(line, screen.lexicon)
    if game.boards.only:
        boards, answers = _with_answer_last(game, screen.lexicon, words)
    else:
        boards, answers = _with_answers_apart(screen, words, words_in(answers_line, screen.lexicon))
    if not _is_on_the_board(boards, game):
        game = game.restart()
    elif len(game.rows) == 1 and not game.over:  # Many games start with the same opening.
        game = game.not_begun()
    game = screen.begin(replace(game, rows=rows_of(boards, Source.TYPED)))
    return Link.to_review(game, answers, screen.state.preferences)


def words_in(line: str, lexicon: Lexicon) -> Words:
    return tuple(lexicon.spelling.clean(word) for word in re.split(r"[\s,;]+", line) if word)


def pinned(link: Link, lexicon: Lexicon) -> Link:
    """Put what the site knows now into a link that lacks it."""
    if link.opener:
        return link
    known_through = link.game.known_through or lexicon.model.history.through or date.min
    link = replace(link, game=replace(link.game, known_through=known_through))
    start = advise(lexicon, link.game.boards.first(0), replace(link.options, refused=frozenset()))
    opening = None if link.game.rules.given else _opening_at_hand(start)
    return replace(link, opener=opener_of(opening, link.game.boards))


def _opening_at_hand(start: Advice) -> Pick | None:
    """Return the day's best opening, or else today's, or else the card's stand-in. None waits."""
    if not is_opening(start.planned):  # On so short a list, it is a search like any other.
        return look_ahead(start.planned)
    of_today = advise(start.lexicon, start.boards, replace(start.options, day=today()))
    stored = (Opening(each.planned).stored() for each in (start, of_today))
    return next(filter(None, stored), None) or start.by_bits()


def reviewable(link: Link, lexicon: Lexicon) -> Boards:
    """A review goes by the answers, whatever colours were tapped."""
    return finished_game(lexicon, link.game.boards.guesses, link.answers, link.game.rules)


def _with_answer_last(game: Game, lexicon: Lexicon, words: Words) -> tuple[Boards, Words]:
    own = tuple(game.boards.guesses)
    if not words:
        raise InputError(gettext("Type your guesses, with the answer last."))
    if game.over and not game.boards.won and words == own:
        raise InputError(gettext("Add the answer after your last guess."))
    guesses = words[:-1] if len(words) > game.rules.guesses else words
    boards = finished_game(lexicon, guesses, words[-1:], game.rules)
    adds_the_answer = words[:-1] == own and not game.uncoloured
    if adds_the_answer and len(own) > 1:  # One row alone may be another game's opening.
        check_fits(game.boards, words[-1:], lexicon.spelling)
    return boards, words[-1:]


def _with_answers_apart(screen: Screen, guesses: Words, answers: Words) -> tuple[Boards, Words]:
    """The guesses alone do not say which of them were answers, or on which boards."""
    lexicon, rules, finished = screen.lexicon, screen.game.rules, screen.game.finished
    if not guesses:
        raise InputError(gettext("Type your guesses, in order."))
    if len(guesses) > rules.guesses:
        raise InputError(
            ngettext(
                "That is too many words: this game has %(count)s guess.",
                "That is too many words: this game has %(count)s guesses.",
                rules.guesses,
            )
        )
    own = finished if finished and list(guesses) == finished.guesses else None
    if own and not answers:
        answers = answers_shown(advise(lexicon, own, screen.options))
    boards = finished_game(lexicon, guesses, answers, rules)
    if not boards.over:
        missed = lexicon.spelling.capitals(answers[boards.in_play[0]])
        raise InputError(
            gettext("That game is not over: %(word)s is not among its guesses.", word=missed)
        )
    if own and not boards.won:
        check_fits(own, answers, lexicon.spelling)
    return boards, answers


def _is_on_the_board(typed: Boards, game: Game) -> bool:
    """It has the board's words, if perhaps with a slip in their colours, or goes on from them."""
    if typed.guesses == game.boards.guesses:
        return True
    return len(game.rows) <= len(typed.rows) and all(
        row.guess in ("", guess) and row.patterns == patterns
        for row, (guess, patterns) in zip(game.rows, typed.rows, strict=False)
    )
