"""The word lists that come with the site, read from solver/data/."""

from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solver.engine.content import ListContent, Tiers, Usage, Weighing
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
REVISED = ("es", "fr", "de", "pt")  # Their released files are only for the upgrade to read.
SELDOM_COUNT = 5  # On those lists, a word has this if it is in use, but was hardly ever counted.
NAMES = AT_START | {slug: source.name for slug, source in ON_DEMAND.items()}


def read(name: str) -> list[str]:
    return (DATA / f"{name}.txt").read_text(encoding="utf-8").splitlines()


def words_file(slug: str) -> str:
    return f"{slug}-2" if slug in REVISED else slug


def _entries(slug: str) -> list[str]:
    return read(f"languages/{words_file(slug)}")


def spellings(slug: str) -> dict[str, str]:
    """Of the shipped lists' games, only Termo shows accents."""
    return ON_DEMAND[slug].spelling.by_word(_accented(slug)) if slug in ON_DEMAND else {}


def _accented(slug: str) -> list[str]:
    return read("languages/pt-spellings") if slug == "pt" else []


def usage(language: str, counts: Mapping[str, float]) -> Usage:
    """What is known of a language's words. It follows a list that is copied, edited or exported."""
    if language not in REVISED:
        return Usage()
    entries = (line.partition(" ") for line in _entries(language))
    least = (word for word, _, count in entries if count == str(SELDOM_COUNT))
    return Usage(
        seldom=frozenset(word for word in least if counts.get(word) == SELDOM_COUNT),
        often_refused=frozenset(read("languages/fr-conjugated") if language == "fr" else ()),
    )


@cache
def tiers() -> Tiers:
    return Tiers(frozenset(read("original-answers")), frozenset(read("likely-answers")))


def on_demand_columns(slug: str) -> dict[str, str]:
    """A list's words as the database would hold them. A line of its file may lack a count."""
    lines = _entries(slug)
    return {
        "answers": "".join(f"{line.partition(' ')[0]}\n" for line in lines),
        "counts": "".join(f"{line}\n" for line in lines if " " in line),
        "spellings": "".join(f"{spelt}\n" for spelt in _accented(slug)),
    }


def has_word(slug: str, typed: str) -> bool:
    """Look a word up in a list that has not been built."""
    source = ON_DEMAND[slug]
    word = source.spelling.clean(typed)
    return len(word) == source.length and word.isalpha() and f" {word} " in _joined_words(slug)


@cache
def _joined_words(slug: str) -> str:
    """One string takes far less memory than a set, and is searched quickly enough."""
    return f" {' '.join(_entries(slug))} "


def content(slug: str) -> ListContent:
    return _on_demand_content(slug) if slug in ON_DEMAND else _at_start_content(slug)


def _on_demand_content(slug: str) -> ListContent:
    entries = [line.partition(" ") for line in _entries(slug)]
    counts = {word: float(count) for word, _, count in entries if count}
    return ListContent(
        answers=frozenset(word for word, _, _ in entries),
        counts=counts,
        weighing=Weighing.SOFTENED,
        tiers=tiers(),
        spelling=ON_DEMAND[slug].spelling,
        spellings=spellings(slug),
        usage=usage(ON_DEMAND[slug].language, counts),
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
