"""A practice game, and its moves. The hidden words are only ever in the server's session."""

from copy import copy
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

import numpy as np

from solver.engine.advice import Advice, Options, advise
from solver.engine.analysis.hints import Ask, Hints
from solver.engine.boards import Boards
from solver.engine.hard import breaches
from solver.engine.lexicon import Lexicon
from solver.engine.position import Vocabulary
from solver.engine.replay import begun
from solver.engine.rules import Rules
from solver.engine.types import InputError
from solver.game.game import Game
from solver.game.rows import Source, new_key, rows_of
from solver.game.state import Preferences
from solver.language import gettext
from solver.links.link import Link
from solver.links.review import reviewable

FACTS = (Ask.VOWELS, Ask.REPEAT, Ask.LETTER, Ask.FIRST)


class Help(StrEnum):
    NONE = "none"
    REMARKS = "remarks"
    HINTS = "hints"  # Stored games may have this. It is as NONE, since hints are always offered.


class Fact(NamedTuple):
    """A hint that is true. It is put into words only when it is shown."""

    ask: Ask
    value: int | str


@dataclass(frozen=True)
class Practice:
    game: Game  # A hidden word is drawn without the past answers, so they play no part.
    # They are hidden at the first row, so that looking at an empty page stores nothing.
    words: tuple[str, ...] = ()
    facts: tuple[Fact, ...] = ()  # These are the hints that have been given.
    given_up: bool = False
    challenge: bool = False
    rival: Boards | None = None  # These are the colours of the friend who sent the challenge.
    retried_from: int | None = None  # A second try starts with this many rows of the first.
    preferences: Preferences = Preferences()  # noqa: RUF009

    @classmethod
    def second_try(cls, link: Link, turn: int, lexicon: Lexicon) -> Self:
        """Return a finished game as it stood after `turn` rows, to be reviewed as that one was."""
        first_try = reviewable(link, lexicon)
        if not first_try.rules.given <= turn < len(first_try.rows):
            raise InputError(gettext("That game has no such turn."))
        rows = rows_of(first_try.first(turn), Source.DEDUCED)
        game = replace(link.game, rows=rows, id=new_key())
        preferences = Preferences(link.strategy, link.vocabulary)
        return cls(game, link.answers, retried_from=turn, preferences=preferences)

    @property
    def is_second_try(self) -> bool:
        return self.retried_from is not None

    @property
    def is_under_way(self) -> bool:
        has_begun = self.challenge or len(self.game.rows) > self._first_turn
        return has_begun and not self.over

    @property
    def has_own_rows(self) -> bool:
        return len(self.game.rows) > self.game.rules.given

    @property
    def _first_turn(self) -> int:
        return self.retried_from or self.game.rules.given

    def is_the_same_challenge(self, other: "Practice") -> bool:
        is_alike = (self.game.word_list, self.words) == (other.game.word_list, other.words)
        return self.challenge and other.challenge and is_alike

    def suits(self, lexicon: Lexicon) -> bool:
        """A second try's word is the player's own, so it need not be one that the site hides."""
        will_do = _is_answer if self.is_second_try else can_be_hidden
        return all(will_do(word, lexicon) for word in self.words)

    @property
    def boards(self) -> Boards:
        """The boards as the player may see them: one that is still to come is empty."""
        return self.game.boards

    @property
    def over(self) -> bool:
        return self.given_up or self.boards.over

    def advice(self, lexicon: Lexicon, rows: int | None = None) -> Advice:
        boards = self.boards if rows is None else self.boards.first(rows)
        return advise(lexicon, boards, Options(vocabulary=Vocabulary.FAMILIAR))

    def dealt(self, lexicon: Lexicon, played: frozenset[str]) -> Self:
        """Hide the words, unless that is done, and play the rows that the game gives."""
        if self.words:
            return self
        words = hide_words(lexicon, self.game.rules, played)
        start = begun(lexicon, self.game.rules, words, np.random.default_rng())
        return replace(self, words=words)._with_guesses(start.guesses)

    def play(self, typed: str, lexicon: Lexicon, played: frozenset[str]) -> Self:
        spelling, board = lexicon.spelling, self.boards.in_play[0]
        guess = spelling.typed_word(typed, lexicon.length)
        name = spelling.capitals(guess)
        if guess not in lexicon.index:
            raise InputError(
                gettext("%(word)s is not on this word list. It is not counted.", word=name)
            )
        if guess in self.boards.guesses:
            raise InputError(
                gettext("You have played %(word)s already. It is not counted.", word=name)
            )
        breach = next(breaches(self.boards.each[board], guess, spelling), None)
        if self.game.rules.hard and breach:
            raise InputError(
                gettext(
                    "%(word)s breaks hard mode: %(reason)s. It is not counted.",
                    word=name,
                    reason=breach,
                )
            )
        practice = self.dealt(lexicon, played)
        practice = practice._with_guesses([*practice.boards.guesses, guess])
        # The hints were about that board, so they go once it is solved.
        return replace(practice, facts=()) if guess == practice.words[board] else practice

    def _with_guesses(self, guesses: list[str]) -> Self:
        """The rows have every board's colours, ready for when a sequence shows the next."""
        boards = Boards.new(self.game.rules)
        for guess in guesses:
            boards = boards.played(guess, self.words)
        return replace(self, game=replace(self.game, rows=rows_of(boards, Source.DEDUCED)))

    def hints_left(self, lexicon: Lexicon) -> list[Fact]:
        """What is new of the first unsolved board. Unlike the solver's hints, these are true."""
        if not self.game.rows or self.over:
            return []
        board = self.boards.in_play[0]
        knowing = copy(self.advice(lexicon).each[board])
        knowing.remaining = np.array([lexicon.index[self.words[board]]], np.int32)
        knowing.chances = np.ones(1)
        facts = (Fact(hint.ask, hint.value) for hint in Hints(knowing, FACTS).given)
        return [fact for fact in facts if fact not in self.facts]

    def hint(self, ask: str, lexicon: Lexicon) -> Self:
        new = [fact for fact in self.hints_left(lexicon) if fact.ask == ask]
        return replace(self, facts=(*self.facts, *new))

    @property
    def review_link(self) -> Link:
        return Link.to_review(self.game, self.words, self.preferences)


def _is_answer(word: str, lexicon: Lexicon) -> bool:
    return lexicon.index.get(word, len(lexicon.words)) < len(lexicon.answers)


def can_be_hidden(word: str, lexicon: Lexicon) -> bool:
    return _is_answer(word, lexicon) and bool(lexicon.suggestible[lexicon.index[word]])


def hide_words(lexicon: Lexicon, rules: Rules, played: frozenset[str]) -> tuple[str, ...]:
    """Draw likely words by their chance, so that the review judges the game that was played.

    One that the player has had would not be counted, so it comes only when too few others are left.
    """
    prior = lexicon.chances(None, pool=rules.pool)
    likely = np.flatnonzero(lexicon.familiar(prior) & lexicon.suggestible[lexicon.answers]).tolist()
    if len(likely) < rules.boards:
        raise InputError(gettext("This word list has too few words that may be hidden."))
    fresh = [number for number in likely if lexicon.words[number] not in played]
    numbers = fresh if len(fresh) >= rules.boards else likely
    chances = prior.weights[numbers] / prior.weights[numbers].sum()
    drawn = np.random.default_rng().choice(numbers, rules.boards, replace=False, p=chances)
    return tuple(lexicon.words[number] for number in drawn)
