"""The word lists that come with the site, read from solver/data/."""

from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solver.engine.content import ListContent, Tiers, Weighing
from solver.engine.history import UsedWord
from solver.engine.spelling import Spelling

DATA = Path(__file__).parent
SNAPSHOT = date(2025, 9, 29)  # the last day in past-answers.txt
NYT = "nyt"


class OnDemand(NamedTuple):
    """A list in languages/, which takes no room in the data folder until someone uses it."""

    name: str
    language: str
    length: int
    spelling: Spelling = Spelling()


ON_DEMAND = {
    "en4": OnDemand("English, 4 letters", "en", 4),
    "en6": OnDemand("English, 6 letters", "en", 6),
    "en7": OnDemand("English, 7 letters", "en", 7),
    "en8": OnDemand("English, 8 letters", "en", 8),
    "es": OnDemand("Español", "es", 5, Spelling(fold_accents=True, keep="ñ")),
    "fr": OnDemand("Français", "fr", 5, Spelling(fold_accents=True, keep="", spell_out="œæ")),
    "de": OnDemand("Deutsch", "de", 5, Spelling(fold_accents=True, keep="", spell_out="äöüß")),
    "pt": OnDemand("Português", "pt", 5, Spelling(fold_accents=True, keep="")),
}
AT_START = {NYT: "New York Times", "original": "Original Wordle", "dictionary": "Dictionary"}
NAMES = AT_START | {slug: source.name for slug, source in ON_DEMAND.items()}


def read(name: str) -> list[str]:
    return (DATA / f"{name}.txt").read_text(encoding="utf-8").splitlines()


@cache
def tiers() -> Tiers:
    return Tiers(frozenset(read("original-answers")), frozenset(read("likely-answers")))


def on_demand_columns(slug: str) -> dict[str, str]:
    """A list's words as the database would hold them. A line of its file may lack a count."""
    lines = read(f"languages/{slug}")
    return {
        "answers": "".join(f"{line.partition(' ')[0]}\n" for line in lines),
        "counts": "".join(f"{line}\n" for line in lines if " " in line),
    }


def has_word(slug: str, typed: str) -> bool:
    """Look a word up in a list that has not been built."""
    source = ON_DEMAND[slug]
    word = source.spelling.clean(typed)
    return len(word) == source.length and word.isalpha() and f" {word} " in _joined_words(slug)


@cache
def _joined_words(slug: str) -> str:
    """One string takes far less memory than a set, and is searched quickly enough."""
    return f" {' '.join(read(f'languages/{slug}'))} "


def content(slug: str) -> ListContent:
    return _on_demand_content(slug) if slug in ON_DEMAND else _at_start_content(slug)


def _on_demand_content(slug: str) -> ListContent:
    entries = [line.partition(" ") for line in read(f"languages/{slug}")]
    return ListContent(
        answers=frozenset(word for word, _, _ in entries),
        counts={word: float(count) for word, _, count in entries if count},
        weighing=Weighing.SOFTENED,
        tiers=tiers(),
        spelling=ON_DEMAND[slug].spelling,
    )


def _at_start_content(slug: str) -> ListContent:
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
