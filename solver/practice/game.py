"""A practice game, and its moves. The hidden word is only ever in the server's session."""

import random
from copy import copy
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

import numpy as np

from solver.engine.analysis.hints import Ask, Hints
from solver.engine.board import Board, Clue
from solver.engine.hard import breaches
from solver.engine.lexicon import Lexicon
from solver.engine.position import Position, Vocabulary
from solver.engine.spelling import check_letters
from solver.engine.types import InputError
from solver.game.game import Game
from solver.game.rows import Row, Source, new_key, rows_of
from solver.game.state import Preferences
from solver.links.link import Link
from solver.links.review import reviewable
from solver.sentences.hints import fact

FACTS = (Ask.VOWELS, Ask.REPEAT, Ask.LETTER, Ask.FIRST)


class Help(StrEnum):
    NONE = "none"
    REMARKS = "remarks"
    HINTS = "hints"  # Stored games may have this. It is as NONE, since hints are always offered.


@dataclass(frozen=True)
class Practice:
    game: Game  # A hidden word is drawn without the past answers, so they play no part.
    word: str = ""  # It is hidden at the first guess, so that looking at the page stores nothing.
    told: tuple[str, ...] = ()  # These are the hints that have been given.
    given_up: bool = False
    challenge: bool = False
    rival: Board | None = None  # These are the colours of the friend who sent the challenge.
    retried_from: int | None = None  # A second try starts with this many rows of the first.
    preferences: Preferences = Preferences()  # noqa: RUF009

    @classmethod
    def second_try(cls, link: Link, turn: int, lexicon: Lexicon) -> Self:
        """Return a finished game as it stood after `turn` rows, to be reviewed as that one was."""
        first_try = reviewable(link, lexicon)
        if not 0 <= turn < len(first_try.rows):
            raise InputError("That game has no such turn.")
        rows = rows_of(first_try.first(turn), Source.DEDUCED)
        game = replace(link.game, rows=rows, id=new_key())
        preferences = Preferences(link.strategy, link.vocabulary)
        return cls(game, link.answer, retried_from=turn, preferences=preferences)

    @property
    def is_second_try(self) -> bool:
        return self.retried_from is not None

    @property
    def is_under_way(self) -> bool:
        has_begun = self.challenge or len(self.game.rows) > (self.retried_from or 0)
        return has_begun and not self.over

    def is_the_same_challenge(self, other: "Practice") -> bool:
        is_alike = (self.game.word_list, self.word) == (other.game.word_list, other.word)
        return self.challenge and other.challenge and is_alike

    def suits(self, lexicon: Lexicon) -> bool:
        """A second try's word is the player's own, so it need not be one that the site hides."""
        return (_is_answer if self.is_second_try else can_be_hidden)(self.word, lexicon)

    @property
    def board(self) -> Board:
        [board] = self.game.boards.each
        return board

    @property
    def over(self) -> bool:
        return self.given_up or self.board.over

    def position(self, lexicon: Lexicon, rows: int | None = None) -> Position:
        board = self.board if rows is None else self.board.first(rows)
        return Position(lexicon, board, self.game.rules.hard, vocabulary=Vocabulary.FAMILIAR)

    def play(self, typed: str, lexicon: Lexicon, played: frozenset[str]) -> Self:
        spelling = lexicon.spelling
        guess = check_letters(spelling.clean(typed), lexicon.length)
        name = spelling.capitals(guess)
        if guess not in lexicon.index:
            raise InputError(f"{name} is not on this word list. It is not counted.")
        if guess in self.board.guesses:
            raise InputError(f"You have played {name} already. It is not counted.")
        if self.game.rules.hard and (breach := next(breaches(self.board, guess, spelling), None)):
            raise InputError(f"{name} breaks hard mode: {breach}. It is not counted.")
        word = self.word or hide_word(lexicon, played)
        row = Row(new_key(), guess, (Clue.against(guess, word).colours,), Source.DEDUCED)
        return replace(self, game=self.game.add(row), word=word)

    def hints_left(self, lexicon: Lexicon) -> dict[Ask, str]:
        """The hints that would tell something new. Unlike the solver's, they are all true."""
        if not self.game.rows or self.over:
            return {}
        knowing = copy(self.position(lexicon))
        knowing.remaining = np.array([lexicon.index[self.word]], np.int32)
        knowing.chances = np.ones(1)
        said = {hint.ask: fact(hint) for hint in Hints(knowing, FACTS).given}
        return {ask: sentence for ask, sentence in said.items() if sentence not in self.told}

    def hint(self, ask: str, lexicon: Lexicon) -> Self:
        new = [sentence for name, sentence in self.hints_left(lexicon).items() if name == ask]
        return replace(self, told=(*self.told, *new))

    @property
    def review_link(self) -> Link:
        return Link.to_review(self.game, self.word, self.preferences)


def _is_answer(word: str, lexicon: Lexicon) -> bool:
    return lexicon.index.get(word, len(lexicon.words)) < len(lexicon.answers)


def can_be_hidden(word: str, lexicon: Lexicon) -> bool:
    return _is_answer(word, lexicon) and bool(lexicon.suggestible[lexicon.index[word]])


def hide_word(lexicon: Lexicon, played: frozenset[str]) -> str:
    """Draw a likely word by its chance, so that the review judges the game that was played.

    One that the player has had would not be counted, so it comes only when no other is left.
    """
    prior = lexicon.chances(None)
    likely = np.flatnonzero(~prior.rare & lexicon.suggestible[lexicon.answers])
    if not len(likely):
        raise InputError("This word list has no word that may be hidden.")
    numbers = [n for n in likely.tolist() if lexicon.words[n] not in played] or likely.tolist()
    number: int
    [number] = random.SystemRandom().choices(numbers, prior.weights[numbers].tolist())
    return lexicon.words[number]
