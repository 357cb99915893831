"""The word lists that come with the site, read from solver/data/."""

from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from .engine.content import Tiers, Weighing
from .engine.history import PastAnswer

DATA = Path(__file__).parent / "data"
SNAPSHOT = date(2025, 9, 29)  # the last day in past-answers.txt
SLUGS = ("nyt", "original", "dictionary")


def read(name: str) -> str:
    return (DATA / f"{name}.txt").read_text(encoding="utf-8")


@cache
def tiers() -> Tiers:
    return Tiers(
        frozenset(read("original-answers").split()), frozenset(read("likely-answers").split())
    )


def past_answers(slug: str) -> tuple[PastAnswer, ...]:
    words = read("past-answers").split() if slug == "nyt" else []
    return tuple(PastAnswer(SNAPSHOT, word, dated=False) for word in words)


def fields(slug: str) -> dict[str, Any]:
    """A shipped list, as values for the WordList model."""
    name, weighing, answers, guesses = {
        "nyt": ("New York Times", Weighing.NYT, "accepted", None),
        "original": ("Original Wordle", Weighing.EQUAL, "original-answers", "original-guesses"),
        "dictionary": ("Dictionary", Weighing.EQUAL, "dictionary", None),
    }[slug]
    words = {"answers": read(answers), "guesses": read(guesses) if guesses else ""}
    known = set("".join(words.values()).split())
    counts = [line for line in read("counts").splitlines(True) if line.split()[0] in known]
    return {
        "name": name,
        "weighing": weighing.value,
        "length": len(next(iter(known))),
        "counts": "".join(counts),
        **words,
    }
