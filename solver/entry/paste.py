"""Giving a pasted result's colours to the words that a player types."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from solver.engine.advice import advise
from solver.engine.analysis.repair import can_happen
from solver.engine.board import Clue
from solver.engine.boards import Patterns
from solver.engine.colour_text import squares
from solver.engine.games import NamedGame
from solver.engine.spelling import capitals
from solver.engine.types import InputError
from solver.game.game import Game
from solver.game.history import Move
from solver.game.puzzles import day_of
from solver.game.rows import Covered, Row, Source, new_key
from solver.game.screen import Screen
from solver.language import gettext, gettext_lazy, ngettext

from .results import Result, read_result

NO_COLOURS = gettext_lazy("That result has only a score. For a review, enter the game.")
SPOILER = re.compile(r"\|\|(\w+)\|\|")  # In Discord, people hide each row's word like this.


def paste(screen: Screen, text: str) -> Screen:
    try:
        result = read_result(text, screen.lexicon.length, screen.game.rules)
        game = screen.game
        is_left = game.pasted and not game.played  # Its words were never typed.
        if is_left or (game.over and not is_result_of(screen, result)):
            game = game.restart()
        game = with_result(_picked(screen, game, result), result)
        pasted = screen.moving(Move.PASTE, _with_spoilers(screen, game, result, text))
    except InputError as error:
        return replace(screen, error=str(error))
    return pasted if result.rows or pasted.game.over else pasted.noting(str(NO_COLOURS))


def _with_spoilers(screen: Screen, game: Game, result: Result, text: str) -> Game:
    """Take the words that came with a result, if there is one for each row and they all fit."""
    listing = screen.listings.get(game.word_list, screen.listing)
    words, lexicon = SPOILER.findall(text), screen.lexicon
    if game.played or len(words) != len(game.rows) or listing != screen.listing:
        return game
    try:
        words = [lexicon.spelling.typed_word(word, lexicon.length) for word in words]
        rows = (row._replace(guess=word) for row, word in zip(game.rows, words, strict=True))
        return with_result(replace(game, rows=tuple(rows)), result)
    except InputError:
        return game


def _picked(screen: Screen, game: Game, result: Result) -> Game:
    """Move to the game that a result names, with any words that were typed ahead of it."""
    named = result.game
    if not named or not _is_another_game(screen, named):
        return game
    agree = (
        row.source is Source.UNCOLOURED or row.patterns == patterns
        for row, patterns in zip_longest(game.played.values(), result.rows[: len(game.played)])
    )
    if game.played and (named.rules.boards != game.rules.boards or not all(agree)):
        raise InputError(
            gettext(
                "That result is of %(game)s, and you have another game in play. "
                "Paste it as a new game.",
                game=named.title,
            )
        )
    return replace(game.as_named(named), rows=tuple(game.played.values()))


def _is_another_game(screen: Screen, named: NamedGame) -> bool:
    """A player who chose a list of their own keeps it, for any game that it could be."""
    game, own, theirs = screen.game, screen.listing, screen.listings.get(named.word_list)
    if not theirs or game.named is named:
        return False
    is_alike = own.language in ("", theirs.language) and own.length == named.length
    is_their_own = not game.named and own != theirs
    return not (is_their_own and is_alike and game.rules.boards == named.rules.boards)


def is_result_of(screen: Screen, result: Result) -> bool:
    """Tell whether a result is a finished game's. On that game's day it may mend a tile."""
    game = screen.game
    if result.game and _is_another_game(screen, result.game):
        return False
    if not result.rows:
        return result.solved_in == tuple(board.won_at for board in game.boards.each)
    try:
        pasted = with_result(game, result)
    except InputError:
        return False
    ends_alike = pasted.over and not pasted.blanks and pasted.boards.won_at == game.boards.won_at
    if not ends_alike or pasted.boards.each == game.boards.each:
        return ends_alike
    # A loss shows no answer to check its colours by, so some word of the list has to fit them.
    positions = advise(screen.lexicon, pasted.boards, screen.options).each
    is_possible = all(position.board.won or not position.dead_row for position in positions)
    return is_possible and game.started == screen.today


def with_result(game: Game, result: Result) -> Game:
    """Colour the rows that are typed, and add a blank for each of the others."""
    game = _numbered(_ready_for(game, result), result)
    if not result.rows:
        return game
    if any(row.guess for row in game.rows[len(result.rows) :]):
        raise InputError(
            gettext(
                "Your board has %(rows)s rows, and that result only %(fewer)s.",
                rows=len(game.rows),
                fewer=len(result.rows),
            )
        )
    typed = game.rows[: len(result.rows)]
    rows = tuple(_pasted(row, patterns) for row, patterns in zip_longest(typed, result.rows))
    for board in range(game.rules.boards):
        _check_answer([clue for row in rows if row.guess and (clue := row.on(board))])
    return replace(game, rows=rows)


def _numbered(game: Game, result: Result) -> Game:
    hard, past_answers = game.rules.hard or result.hard, game.rules.past_answers
    rules = game.rules.with_mode(hard=hard, past_answers=past_answers)
    named = result.game or game.named
    game = replace(game, rules=rules, pasted=result.as_daily(named) if named else None)
    if not named or result.number is None or named is not game.named:
        return game
    return replace(game, day=day_of(named, result.number) or game.day, number=result.number)


def _ready_for(game: Game, result: Result) -> Game:
    """A result of another game switches to that game, unless this one is still in play."""
    boards = result.rules.boards
    if boards != game.rules.boards and game.played and not game.boards.over:
        raise InputError(
            ngettext(
                "That result has %(count)s board, and your game has %(yours)s. "
                "Press New game, and paste it again.",
                "That result has %(count)s boards, and your game has %(yours)s. "
                "Press New game, and paste it again.",
                boards,
                yours=game.rules.boards,
            )
        )
    return game.resized(boards, result.rules.guesses)


def _pasted(row: Row | None, patterns: Patterns) -> Row:
    if not row:
        return Row(new_key(), "", patterns, Source.PASTED)
    if row.guess:
        _check_colours(row.guess, patterns)
    covered = row.covered if row.source is Source.PASTED else Covered(row.patterns, row.source)
    return Row(row.key, row.guess, patterns, Source.PASTED, covered=covered)


def filling(blank: Row, key: str, guess: str, typed: Patterns) -> Row:
    """Give a blank its word. Colours that are typed with the word overrule the pasted ones."""
    if not typed:
        _check_colours(guess, blank.patterns)
    return Row(key, guess, typed or blank.patterns, Source.PASTED)


def forgotten(game: Game) -> Game:
    """Drop the blanks, and bring back the colours, mode and date that the paste covered."""
    if not game.blanks:
        return game
    rows = tuple(map(_uncovered, game.played.values()))
    return replace(
        game if rows else game.restart(), rows=rows, chosen=game.chosen, number=None, pasted=None
    ).as_chosen()


def _uncovered(row: Row) -> Row:
    """A word that was typed into a blank keeps its colours."""
    if row.source is not Source.PASTED:
        return row
    patterns, source = row.covered or (row.patterns, Source.TYPED)
    return Row(row.key, row.guess, patterns, source)


def _check_colours(guess: str, patterns: Patterns) -> None:
    for colours in filter(None, patterns):
        if not can_happen(Clue(guess, colours)):
            raise InputError(
                gettext(
                    "%(word)s cannot have got the pasted colours, %(squares)s.",
                    word=capitals(guess),
                    squares=squares(colours),
                )
            )


def _check_answer(clues: Sequence[Clue]) -> None:
    for answer in (clue.guess for clue in clues if clue.won):
        if any(clue != Clue.against(clue.guess, answer) for clue in clues):
            raise InputError(
                gettext(
                    "Your words would not get those colours from %(answer)s.",
                    answer=capitals(answer),
                )
            )
