"""Colours as people write them."""

from solver.language import gettext

from .boards import NO_PATTERN, UNSEEN, Patterns, split_patterns
from .patterns import GREEN, GREY, YELLOW, Colours
from .spelling import Spelling, composed
from .types import InputError

# The high-contrast game shows orange for green, and blue for yellow.
SQUARES = {"⬛": GREY, "⬜": GREY, "🟨": YELLOW, "🟦": YELLOW, "🟩": GREEN, "🟧": GREEN}
KEYS = dict.fromkeys("0-._xb", GREY) | dict.fromkeys("1y", YELLOW) | dict.fromkeys("2g", GREEN)
VARIATION_SELECTORS = dict.fromkeys([0xFE0E, 0xFE0F])


def squares(colours: Colours) -> str:
    return "".join("⬛🟨🟩"[colour] for colour in colours)


def parse_colours(text: str, length: int) -> Colours:
    marks = "".join(composed(text).lower().split())
    marks = marks.translate(VARIATION_SELECTORS)
    known = SQUARES | KEYS
    if len(marks) != length or not set(marks) <= known.keys():
        raise InputError(
            gettext(
                "Give %(length)s colours: 0 or - for grey, 1 or y for yellow, 2 or g for green.",
                length=length,
            )
        )
    return tuple(known[mark] for mark in marks)


def keys_in(text: str, length: int) -> list[Colours]:
    """Read text that is only colours, for any number of rows, such as `-y--g/01000`, or nothing."""
    marks = composed(text).lower().replace("/", " ").split()
    runs = [run for run in marks if run not in (NO_PATTERN, UNSEEN)]
    if any(len(run) % length or not set(run) <= KEYS.keys() for run in runs):
        return []
    line = "".join(runs)
    return [parse_colours(line[at : at + length], length) for at in range(0, len(line), length)]


def parse_patterns(text: str, length: int) -> Patterns:
    """Read the colours for one board, or for several: `00102/-/01000`."""
    parts = split_patterns(text)
    return tuple(None if part is None else parse_colours(part, length) for part in parts)


def parse_guess(text: str, length: int, spelling: Spelling) -> tuple[str, Patterns]:
    """Read `crane`, which has no patterns, or `crane:00102` with its colours."""
    word, colon, colours = text.partition(":")
    guess = spelling.typed_word(word, length)
    return guess, parse_patterns(colours, length) if colon else ()
