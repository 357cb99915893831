"""The word lists that come with the site, read from solver/data/."""

from datetime import date
from functools import cache
from pathlib import Path

from solver.engine.content import ListContent, Tiers, Weighing
from solver.engine.history import UsedWord

DATA = Path(__file__).parent
SNAPSHOT = date(2025, 9, 29)  # the last day in past-answers.txt
NYT = "nyt"
NAMES = {NYT: "New York Times", "original": "Original Wordle", "dictionary": "Dictionary"}


def read(name: str) -> list[str]:
    return (DATA / f"{name}.txt").read_text(encoding="utf-8").splitlines()


@cache
def tiers() -> Tiers:
    return Tiers(frozenset(read("original-answers")), frozenset(read("likely-answers")))


def content(slug: str) -> ListContent:
    answers, guesses, past = {
        NYT: (read("accepted"), [], read("past-answers")),
        "original": (read("original-answers"), read("original-guesses"), []),
        "dictionary": (read("dictionary"), [], []),
    }[slug]
    return ListContent(
        answers=frozenset(answers),
        guesses=frozenset(guesses),
        counts={word: float(count) for word, count in map(str.split, read("counts"))},
        weighing=Weighing.NYT if slug == NYT else Weighing.EQUAL,
        tiers=tiers(),
        history=tuple(UsedWord(SNAPSHOT, word, dated=False) for word in past),
    )
