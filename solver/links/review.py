"""From guesses typed in one line to a link that always gives one review."""

import re
from dataclasses import replace
from datetime import date

from solver.engine.advice import advise
from solver.engine.analysis.review import check_fits, finished_game, opener_of
from solver.engine.boards import Boards
from solver.engine.lexicon import Lexicon
from solver.engine.rules import WORDLE
from solver.engine.types import InputError
from solver.game.game import Game
from solver.game.rows import Source, rows_of
from solver.game.screen import Screen
from solver.runtime import searches

from .link import Link


def typed_link(screen: Screen, line: str) -> Link:
    """A typed game is the one on the board, with its id and its date, or else the next one."""
    game = own_wordle(screen.game)
    boards, answer = _typed_game(game, screen.lexicon, line)
    if not _is_on_the_board(boards, game):
        game = game.restart()
    elif len(game.rows) == 1 and not game.over:  # Many games start with the same opening.
        game = game.not_begun()
    game = screen.begin(replace(game, rows=rows_of(boards, Source.TYPED)))
    return Link.to_review(game, answer, screen.state.preferences)


def own_wordle(game: Game) -> Game:
    """The player's game if it can be reviewed, or else an empty Wordle with their options."""
    return game if game.boards.only else game.resized(WORDLE.boards, WORDLE.guesses)


def pinned(link: Link, lexicon: Lexicon, patience: float) -> Link:
    """Put what the site knows now into a link that lacks it."""
    if link.opener:
        return link
    known_through = link.game.known_through or lexicon.model.history.through or date.min
    link = replace(link, game=replace(link.game, known_through=known_through))
    start = advise(lexicon, link.game.boards.first(0), replace(link.options, refused=frozenset()))
    opening = searches.patient_plan(start.in_play, patience)
    return replace(link, opener=opener_of(opening, link.game.boards))


def reviewable(link: Link, lexicon: Lexicon) -> Boards:
    """A review goes by the answer, whatever colours were tapped."""
    return finished_game(lexicon, link.game.boards.guesses, link.answer, link.game.rules)


def _typed_game(game: Game, lexicon: Lexicon, line: str) -> tuple[Boards, str]:
    [own] = game.boards.each
    words = [lexicon.spelling.clean(word) for word in re.split(r"[\s,;]+", line) if word]
    if not words:
        raise InputError("Type your guesses, with the answer last.")
    if game.over and not own.won and words == own.guesses:
        raise InputError("Add the answer after your last guess.")
    answer = words[-1]
    guesses = words[:-1] if len(words) > own.max_guesses else words
    boards = finished_game(lexicon, guesses, answer, game.rules)
    adds_the_answer = words[:-1] == own.guesses and not game.uncoloured
    if adds_the_answer and len(own.clues) > 1:  # One row alone may be another game's opening.
        check_fits(own, answer, lexicon.spelling)
    return boards, answer


def _is_on_the_board(typed: Boards, game: Game) -> bool:
    """It has the board's words, if perhaps with a slip in their colours, or goes on from them."""
    if typed.guesses == game.boards.guesses:
        return True
    return len(game.rows) <= len(typed.rows) and all(
        row.guess in ("", guess) and row.patterns == patterns
        for row, (guess, patterns) in zip(game.rows, typed.rows, strict=False)
    )
