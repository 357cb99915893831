"""A game as its shared result tells it: with no words, and perhaps with no colours."""

from typing import NamedTuple

from solver.engine.boards import NO_PATTERN, Patterns, patterns_text


class Daily(NamedTuple):
    game: str  # This is a named game's name.
    number: int | None
    solved_in: int | None  # A lost game has None.
    colours: str = ""  # These are its rows, as `colours_text` writes them.


def colours_text(rows: list[Patterns] | tuple[Patterns, ...]) -> str:
    """Write rows in the usual notation, but without their words: `00102/01000,22222/00000`."""
    return ",".join(map(patterns_text, rows))


def colours_in(text: str) -> list[Patterns]:
    return [
        tuple(None if part == NO_PATTERN else tuple(map(int, part)) for part in row.split("/"))
        for row in text.split(",")
        if row
    ]
