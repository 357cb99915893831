"""The text that a game's Share button gives, as people paste it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from solver.engine.boards import Patterns
from solver.engine.colour_text import SQUARES
from solver.engine.games import NamedGame
from solver.engine.patterns import GREEN, Colours
from solver.engine.rules import MOST_GUESSES, WORDLE, Rules
from solver.engine.spelling import composed
from solver.engine.types import InputError
from solver.game.daily import Daily, colours_text
from solver.language import gettext, ngettext

from .headings import KEYCAP, Heading, heading_in
from .paired_grids import paired_rows

LONGEST = 4000  # characters
# Slack and forums write a square by its name.
CODES = {"black": "⬛", "white": "⬜", "yellow": "🟨", "blue": "🟦", "green": "🟩", "orange": "🟧"}
CODE = re.compile(rf":(?:large_)?({'|'.join(CODES)})_(?:large_)?square:")
VARIATION_SELECTOR = re.compile("[\ufe0e\ufe0f]")
RUN = re.compile(f"[{''.join(SQUARES)}]{{3,}}")  # A square or two is only chat.
# In Sutom and its like, red is placed, a yellow circle is misplaced, and blue is absent.
SUTOM_RUN = re.compile("[🟥🟡🟦]{4,}")
FROM_SUTOM = str.maketrans("🟥🟡🟦", "🟩🟨⬛")
SCORE = re.compile(r"(?<!\w)(?:\d\d?|x)/(\d\d?)(?![\d/])(\\?\*)?", re.I)
# These share squares too, but not a word's. Most of the rest point the way with an arrow.
OTHER_GAME = re.compile(
    r"\b(worldle|connections|strands|nerdle|mathler|heardle|framed|globle|flagle|tradle)\b"
    r"|[🟩🟨⬛⬜][🟪🟫⬅-⬇➡↖-↙]",
    re.I,
)


@dataclass(frozen=True)
class Result:
    rows: tuple[Patterns, ...]  # There are none if the text has only the score.
    rules: Rules = WORDLE
    game: NamedGame | None = None  # The heading gives this and the rest.
    number: int | None = None
    hard: bool = False
    solved_in: tuple[int | None, ...] = ()

    def as_daily(self, game: NamedGame) -> Daily | None:
        """Return what Progress keeps, unless the squares stop before the game's end."""
        turns = self.solved_in or tuple(map(_won_at, zip(*self.rows, strict=True)))
        if not all(turns) and 0 < len(self.rows) < game.rules.guesses:
            return None
        solved_in = max(filter(None, turns)) if all(turns) else None
        return Daily(game.name, self.number, solved_in, colours_text(self.rows))


def is_a_result(text: str) -> bool:
    has_marks = CODE.search(text) or SUTOM_RUN.search(text) or {*SQUARES, KEYCAP} & set(text)
    return bool(has_marks or (SCORE.search(text) and heading_in(text[:LONGEST])))


def tidied(text: str) -> str:
    """Spell a result in one way, whichever app it has been through."""
    text = VARIATION_SELECTOR.sub("", composed(text))
    return CODE.sub(lambda code: CODES[code[1]], text)


def read_result(text: str, length: int, own: Rules = WORDLE) -> Result:
    """`length` and `own` are of the player's game, and fill in what the text does not say."""
    if len(text) > LONGEST:
        raise InputError(
            gettext("That is too long to be one result. Progress can import a whole chat.")
        )
    text = tidied(text)
    if heading := heading_in(text):
        below = text[heading.end :]
        if not any(len(run) % heading.game.length for run in RUN.findall(below)):
            return result_under(heading, below)
    if OTHER_GAME.search(text):
        raise InputError(
            gettext("That is the result of another kind of game, with no words to solve.")
        )
    return _unnamed(text, length, own)


def result_under(heading: Heading, text: str) -> Result:
    game, solved_in = heading.game, heading.solved_in
    rows: tuple[Patterns, ...] = ()
    if max(filter(None, solved_in), default=0) > game.rules.guesses:
        raise InputError(
            gettext(
                "That score is too high for %(game)s's %(guesses)s guesses.",
                game=game.title,
                guesses=game.rules.guesses,
            )
        )
    if RUN.search(text) or not solved_in:
        colours = _colours(text, game.length)
        if game.rules.boards > 1:
            rows = paired_rows(colours, game.rules)
            solved_in = tuple(map(_won_at, zip(*rows, strict=True)))
        else:
            rows = one_board(colours, game.rules).rows
            _check_score(colours, solved_in[0], game.rules.guesses)
    return Result(rows, game.rules, game, heading.number, heading.hard, solved_in)


def _won_at(column: Patterns) -> int | None:
    return next((turn for turn, row in enumerate(column, 1) if row and set(row) == {GREEN}), None)


def _unnamed(text: str, length: int, own: Rules) -> Result:
    score = SCORE.search(text)
    boards = _boards_side_by_side(text, length) or (1 if score else own.boards)
    if boards > 1:
        rules = own if own.boards == boards else Rules.of(boards)
        return Result(paired_rows(_colours(text, length), rules), rules)
    rows = _colours(text.translate(FROM_SUTOM) if _is_sutom(text) else text, length)
    if score and WORDLE.guesses < len(rows) <= int(score[1]) <= MOST_GUESSES:
        own = Rules(1, int(score[1]))
    return replace(one_board(rows, own), hard=bool(score and score[2]))


def one_board(rows: Sequence[Colours], own: Rules) -> Result:
    rules = own if own.boards == 1 else WORDLE
    if any(set(row) == {GREEN} for row in rows[:-1]):
        raise InputError(
            gettext("That holds more than one game or board. Paste just one, with its heading.")
        )
    if len(rows) > rules.guesses:
        raise InputError(
            gettext(
                "That has %(rows)s rows, and your game only %(guesses)s. "
                "Paste just one result, or set more guesses in Options.",
                rows=len(rows),
                guesses=rules.guesses,
            )
        )
    return Result(tuple((row,) for row in rows), rules)


def _check_score(rows: Sequence[Colours], solved_in: int | None, guesses: int) -> None:
    if len(rows) != (expected := solved_in or guesses):
        raise InputError(
            ngettext(
                "That result should have %(count)s row, but has %(rows)s.",
                "That result should have %(count)s rows, but has %(rows)s.",
                expected,
                rows=len(rows),
            )
        )
    ends_green = set(rows[-1]) == {GREEN}
    if solved_in and not ends_green:
        raise InputError(
            gettext(
                "That result says %(score)s, which is a win, but its last row is not all green.",
                score=f"{solved_in}/{guesses}",
            )
        )
    if ends_green and not solved_in:
        raise InputError(
            gettext(
                "That result says %(score)s, which is a loss, but ends all green.",
                score=f"X/{guesses}",
            )
        )


def _boards_side_by_side(text: str, length: int) -> int:
    """Count the grids of a result with no heading, if each of its lines runs across two."""
    lines = [runs for line in text.splitlines() if (runs := RUN.findall(line))]
    if len(lines) < 2 or any(list(map(len, runs)) != [length, length] for runs in lines):
        return 0
    return 2 * sum(1 for part in re.split(r"\n\s*\n", text) if RUN.search(part))


def _is_sutom(text: str) -> bool:
    """Blue alone does not tell, as it stands for yellow in Wordle's high contrast."""
    return "sutom" in text.lower() or any(run.strip("🟦") for run in SUTOM_RUN.findall(text))


def _colours(text: str, length: int) -> list[Colours]:
    runs = RUN.findall(text)
    if not runs:
        raise InputError(
            gettext("That is not a game's result: it has no rows of coloured squares.")
        )
    if odd := [run for run in runs if len(run) % length]:
        raise InputError(
            gettext(
                "That result has a row of %(squares)s squares; these words have %(length)s.",
                squares=len(odd[0]),
                length=length,
            )
        )
    return [_row(run[at : at + length]) for run in runs for at in range(0, len(run), length)]


@lru_cache(maxsize=2000)  # A chat has the same few rows many thousands of times.
def _row(squares: str) -> Colours:
    return tuple(SQUARES[square] for square in squares)
