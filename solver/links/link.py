"""The token in a share or review link.

Format 1 is "1", and then the text `list;hard;rows;date;answer`, as scramble.py hides it.

The later formats start with their own digit, and add to the text. A link is written in the earliest
that can hold it, which for a Wordle's board is format 1.

- Format 2 adds `;vocabulary`. Without it, that is any word.
- Format 3 adds `;strategy;day assumed;known through;opener` to that, so that a review's result
  does not change as the site learns more.
- Format 4 adds `;boards;guesses` to that. Its rows may have a pattern for each of several boards.
- Format 5 adds `;refused;game;number` to that. The refused words have commas between. The game is
  named only if its rules say more than the other parts do. Several boards' answers have commas
  between.
"""

from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from solver.days import today
from solver.engine.advice import Options, Strategy, Vocabulary
from solver.engine.boards import Boards
from solver.engine.games import name_for_rules, named
from solver.engine.rules import Rules
from solver.engine.spelling import Spelling, check_letters
from solver.engine.types import InputError
from solver.game import stored
from solver.game.game import Game
from solver.game.rows import Source, rows_of
from solver.game.state import Preferences
from solver.language import gettext
from solver.reading import MAX_LENGTH

from .scramble import DAMAGED, STRAY, scramble, unscramble

LONGEST_TOKEN = 4000
PARTS_BY_FORMAT = {"1": 5, "2": 6, "3": 10, "4": 12, "5": 15}
DEFAULT_PARTS = ["", "0", "", "", "", "any", "best", "0", "", "", "1", "6", "", "", ""]
NO_HISTORY = "none"


@dataclass(frozen=True)
class Link:
    game: Game
    answers: tuple[str, ...] = ()  # A review needs these, as a lost game does not show them all.
    vocabulary: Vocabulary = Vocabulary.ANY
    strategy: Strategy = Strategy.BEST
    opener: str = ""  # This was the best opening when the game was played.

    @classmethod
    def to_board(cls, game: Game) -> Self:
        """The board as it stands, for somebody else to go on with."""
        return cls(Game(game.word_list, game.rules, game.rows, day=game.day, number=game.number))

    @classmethod
    def to_review(cls, game: Game, answers: tuple[str, ...], preferences: Preferences) -> Self:
        game = replace(game, refused=game.refused.difference(answers))
        return cls(game, answers, preferences.vocabulary, preferences.strategy)

    @property
    def day_assumed(self) -> bool:
        return self.game.rules.past_answers and bool(self.game.started) and not self.game.day

    @property
    def options(self) -> Options:
        return Options(
            strategy=self.strategy,
            vocabulary=self.vocabulary,
            day=self.game.puzzle_day or today(),
            known_through=self.game.known_through,
            refused=self.game.refused,
        )

    @property
    def token(self) -> str:
        game, rules = self.game, self.game.rules
        day = game.puzzle_day if rules.past_answers else NO_HISTORY
        parts = [game.word_list, int(rules.hard), game.boards, day, ",".join(self.answers)]
        parts += [self.vocabulary, self.strategy]
        parts += [int(self.day_assumed), game.known_through, self.opener]
        parts += [rules.boards, rules.guesses, ",".join(sorted(game.refused))]
        parts += [name_for_rules(game.word_list, rules), game.number]
        texts = ["" if part is None else str(part) for part in parts]
        version, length = next(
            (version, length)
            for version, length in PARTS_BY_FORMAT.items()
            if texts[length:] == DEFAULT_PARTS[length:]
        )
        return version + scramble(";".join(texts[:length]))


def read_link(token: str) -> Link:
    if token[:1] in "6789" and len(token) > 20:
        raise InputError(
            gettext("This link is damaged, or was made by a newer version of the site.")
        )
    try:
        return _read(token.rstrip(STRAY))
    except ValueError as error:
        raise InputError(str(DAMAGED)) from error


def _read(token: str) -> Link:
    version = token[:1]
    if version not in PARTS_BY_FORMAT or len(token) > LONGEST_TOKEN:
        raise ValueError
    parts = unscramble(token[1:]).split(";") + DEFAULT_PARTS[PARTS_BY_FORMAT[version] :]
    slug, hard, rows, day, answer, vocabulary, *later = parts
    strategy, assumed, known_through, opener, boards, guesses, refused, name, number = later
    length = len(rows.partition(":")[0])
    if not slug or length > MAX_LENGTH:
        raise ValueError

    def word(text: str) -> str:
        return text and check_letters(Spelling().clean(text), length)

    rules = Rules.of(int(boards), int(guesses), hard=hard == "1", past_answers=day != NO_HISTORY)
    rules = named(name).rules if name else rules
    game = Game(
        slug,
        rules,
        rows_of(Boards.parse(rows.split(","), length, Spelling(), rules), Source.SHARED),
        frozenset(filter(None, refused.split(","))),
        day=None if assumed == "1" else _day(day),
        number=int(number) if number else None,
        started=_day(day) if assumed == "1" else None,
        known_through=_day(known_through),
    )
    stored.check(game)
    answers = tuple(map(word, answer.split(","))) if answer else ()
    return Link(game, answers, Vocabulary(vocabulary), Strategy(strategy), word(opener))


def _day(text: str) -> date | None:
    return None if text in ("", NO_HISTORY) else date.fromisoformat(text)
