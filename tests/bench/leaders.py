"""Whether the ranking misses a word that a full search of all would put in its top 20."""

import random

from solver.days import today
from solver.engine.board import Board
from solver.engine.openers.playing import plan_of
from solver.engine.openers.ranking import OpenerRanking, standing
from solver.engine.openers.table import Table
from solver.engine.openers.threads import in_threads
from solver.engine.position import Position, Vocabulary
from solver.engine.search.pause import carry_on
from solver.engine.search.prover import Prover
from solver.runtime.cores import CORES

from .measure import header, lexicon, row

TOP = 20
LISTS = [("original", Vocabulary.ANY), ("nyt", Vocabulary.FAMILIAR), ("nyt", Vocabulary.ANY)]


def others(table, most):
    """Every word that was not searched, or else half the next by estimate and half at random."""
    words = [place.opener for place in table.places(table.ranked.searched, table.count)]
    if most is None or most >= len(words):
        return words
    return words[: most // 2] + random.Random(0).sample(words[most // 2 :], most - most // 2)


def unrefuted(position, words, last):
    """With equal chances, a proof with a cutoff rules most words out far sooner than a search."""
    if not position.equal_chances:
        return words
    prover = Prover(position, carry_on)
    cutoff = round(last.expected_guesses * len(position.remaining)) + 1
    return [word for word in words if prover.cost_of(position.lexicon.index[word], cutoff) < cutoff]


def missed(position, words, last):
    def search(word, pause):
        return plan_of([position], word, pause)

    with in_threads(search, unrefuted(position, words, last), len(CORES)) as plans:
        return [p.word.upper() for p in plans if standing(position, p) < standing(position, last)]


def run(options):
    header("list", "vocabulary", "searched", "20th", "others checked", "missed")
    for slug, vocabulary in LISTS:
        position = Position(lexicon(slug), Board(), day=today(), vocabulary=vocabulary)
        ranked = OpenerRanking([position]).search(len(CORES))
        last, words = ranked.openers[TOP - 1], others(Table([position], 1, ranked), options.others)
        twentieth = f"{last.word.upper()} {last.expected_guesses:.4f}"
        found = ", ".join(missed(position, words, last)) or "none"
        row(slug, vocabulary, ranked.searched, twentieth, len(words), found)
