"""The text that a game's Share button gives, as people paste it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from solver.engine.boards import Patterns
from solver.engine.colour_text import SQUARES, VARIATION_SELECTORS
from solver.engine.patterns import GREEN, Colours
from solver.engine.rules import MOST_GUESSES, WORDLE, Rules
from solver.engine.types import InputError

from .paired_grids import paired_rows

NAMES = {2: "Dordle", 4: "Quordle", 8: "Octordle"}
LONGEST = 4000  # characters
KEYCAP = "\N{COMBINING ENCLOSING KEYCAP}"
# Slack and forums write a square by its name.
CODES = {"black": "⬛", "white": "⬜", "yellow": "🟨", "blue": "🟦", "green": "🟩", "orange": "🟧"}
CODE = re.compile(rf":(?:large_)?({'|'.join(CODES)})_(?:large_)?square:")
RUN = re.compile(f"[{''.join(SQUARES)}]{{3,}}")  # A square or two is only chat.
# In Sutom and its like, red is placed, a yellow circle is misplaced, and blue is absent.
SUTOM_RUN = re.compile("[🟥🟡🟦]{4,}")
FROM_SUTOM = str.maketrans("🟥🟡🟦", "🟩🟨⬛")
SCORE = re.compile(r"(?<!\w)(?:\d\d?|x)/(\d\d?)(?![\d/])(\\?\*)?", re.I)
WORDLE_HEADING = re.compile(
    r"wordle\s{1,3}#?(\d{1,2}[,.'’ ]\d{3}|\d{1,5})(?!\d)[^\w\n]{1,8}([1-6x])/6(\\?\*)?", re.I
)


@dataclass(frozen=True)
class Result:
    rows: tuple[Patterns, ...]
    rules: Rules = WORDLE
    number: int | None = None
    hard: bool = False


def is_a_result(text: str) -> bool:
    return bool(CODE.search(text) or SUTOM_RUN.search(text) or {*SQUARES, KEYCAP} & set(text))


def read_result(text: str, length: int, own: Rules = WORDLE) -> Result:
    """`own` is the rules of the player's game, which fill in what the text does not say."""
    if len(text) > LONGEST:
        raise InputError("That is too long to be a result.")
    text = unicodedata.normalize("NFKC", text).translate(VARIATION_SELECTORS)
    text = CODE.sub(lambda code: CODES[code[1]], text)
    if heading := WORDLE_HEADING.search(text):
        return _wordle(heading, _colours(text[heading.end() :], length), own)
    score = SCORE.search(text)
    if boards := _boards_named(text) or _boards_side_by_side(text, length):
        return _several(text, length, own if own.boards == boards else Rules.of(boards))
    if own.boards > 1 and not score:
        return _several(text, length, own)
    rows = _colours(text.translate(FROM_SUTOM) if _is_sutom(text) else text, length)
    if score and WORDLE.guesses < len(rows) <= int(score[1]) <= MOST_GUESSES:
        own = Rules(1, int(score[1]))
    return replace(one_board(rows, own), hard=bool(score and score[2]))


def one_board(rows: Sequence[Colours], own: Rules) -> Result:
    rules = own if own.boards == 1 else WORDLE
    if any(set(row) == {GREEN} for row in rows[:-1]):
        raise InputError(
            "That holds more than one game or board. Paste just one, with its heading."
        )
    if len(rows) > rules.guesses:
        raise InputError(
            f"That has {len(rows)} rows, and your game only {rules.guesses}. "
            "Paste just one result, or set more guesses in Options."
        )
    return Result(tuple((row,) for row in rows), rules)


def _wordle(heading: re.Match[str], rows: Sequence[Colours], own: Rules) -> Result:
    number, score, star = heading.groups()
    result = one_board(rows, own)
    if len(rows) != (expected := int(score) if score.isdecimal() else WORDLE.guesses):
        raise InputError(f"That result should have {expected} rows, but has {len(rows)}.")
    if (set(rows[-1]) == {GREEN}) != score.isdecimal():
        outcome = "a win, but its last row is not" if score.isdecimal() else "a loss, but ends"
        raise InputError(f"That result says {score.upper()}/6, which is {outcome} all green.")
    return replace(result, number=int(re.sub(r"\D", "", number)), hard=bool(star))


def _several(text: str, length: int, rules: Rules) -> Result:
    if not RUN.search(text):
        raise InputError("That result has no grids of squares, so it has no colours to give.")
    return Result(paired_rows(_colours(text, length), rules), rules)


def _boards_named(text: str) -> int:
    named = (boards for boards, name in NAMES.items() if name.lower() in text.lower())
    return next((boards for boards in named if boards > 1), 0)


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
        raise InputError("That is not a Wordle result: it has no rows of coloured squares.")
    if odd := [run for run in runs if len(run) % length]:
        raise InputError(
            f"That result has a row of {len(odd[0])} squares; these words have {length}."
        )
    colours = [SQUARES[square] for square in "".join(runs)]
    return [tuple(colours[start : start + length]) for start in range(0, len(colours), length)]
