"""The token in a share link. Links never expire, so every format must stay readable.

Format 1 is "1", and then the text `list;hard;rows;date;answer`, as scramble.py hides it.

The later formats start with their own digit, and add to the text. A link is written in the earliest
that can hold it, which for a board is format 1.

- Format 2 adds `;vocabulary`. Without it, that is any word.
- Format 3 adds `;strategy;day assumed;known through;opener` to that, so that a review's result
  does not change as the site learns more.
- Format 4 adds `;boards;guesses` to that. Its rows may have a pattern for each of several boards.
"""

import re
from dataclasses import dataclass
from datetime import date

from solver.days import today
from solver.engine.advice import Options, Strategy, Vocabulary
from solver.engine.boards import Boards
from solver.engine.rules import Rules
from solver.engine.spelling import Spelling, check_letters
from solver.engine.types import InputError
from solver.reading import MAX_LENGTH

from .scramble import DAMAGED, STRAY, scramble, unscramble

LONGEST_TOKEN = 2500
PARTS_BY_FORMAT = {"1": 5, "2": 6, "3": 10, "4": 12}
DEFAULT_PARTS = ["", "0", "", "", "", "any", "best", "0", "", "", "1", "6"]
SLUG = re.compile(r"[-\w]{1,40}", re.ASCII)


@dataclass(frozen=True)
class Shared:
    list: str
    boards: Boards
    hard: bool = False
    day: date | None = None
    no_history: bool = False
    answer: str = ""  # A review needs this, as a lost game does not show it.
    vocabulary: Vocabulary = Vocabulary.ANY
    strategy: Strategy = Strategy.BEST
    day_assumed: bool = False
    known_through: date | None = None  # The past answers ended here when the game was played.
    opener: str = ""  # This was the best opening then.

    @property
    def options(self) -> Options:
        day = None if self.no_history else self.day or today()
        return Options(
            self.hard, self.strategy, day, self.known_through, vocabulary=self.vocabulary
        )

    @property
    def token(self) -> str:
        day = "none" if self.no_history else self.day or ""
        parts = [self.list, int(self.hard), self.boards, day, self.answer, self.vocabulary]
        parts += [self.strategy, int(self.day_assumed), self.known_through or "", self.opener]
        parts += [self.boards.rules.boards, self.boards.rules.guesses]
        texts = list(map(str, parts))
        version, length = next(
            (version, length)
            for version, length in PARTS_BY_FORMAT.items()
            if texts[length:] == DEFAULT_PARTS[length:]
        )
        return version + scramble(";".join(texts[:length]))


def read_token(token: str) -> Shared:
    if token[:1] in "56789" and len(token) > 20:
        raise InputError("This link is damaged, or was made by a newer version of the site.")
    try:
        return _read(token.rstrip(STRAY))
    except ValueError as error:
        raise InputError(DAMAGED) from error


def _read(token: str) -> Shared:
    version = token[:1]
    if version not in PARTS_BY_FORMAT or len(token) > LONGEST_TOKEN:
        raise ValueError
    parts = unscramble(token[1:]).split(";") + DEFAULT_PARTS[PARTS_BY_FORMAT[version] :]
    slug, hard, rows, day, answer, vocabulary, *later = parts
    strategy, assumed, known_through, opener, boards, guesses = later
    length = len(rows.partition(":")[0])
    if not SLUG.fullmatch(slug) or length > MAX_LENGTH:
        raise ValueError
    return Shared(
        list=slug,
        boards=Boards.parse(rows.split(","), length, Spelling(), Rules(int(boards), int(guesses))),
        hard=hard == "1",
        day=date.fromisoformat(day) if day not in ("", "none") else None,
        no_history=day == "none",
        answer=answer and check_letters(Spelling().clean(answer), length),
        vocabulary=Vocabulary(vocabulary),
        strategy=Strategy(strategy),
        day_assumed=assumed == "1",
        known_through=date.fromisoformat(known_through) if known_through else None,
        opener=opener and check_letters(Spelling().clean(opener), length),
    )
