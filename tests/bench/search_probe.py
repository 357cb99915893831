"""One measurement for search.py, made by whichever version of the site is on the path.

Usage: search_probe.py MATRIX_FOLDER JOB [POSITIONS]. It prints its figures as JSON.
It keeps to the few names that every release has, so it plays its games by itself.
"""

import csv
import json
import sys
import time
from functools import cache
from pathlib import Path

from solver.engine.board import Board
from solver.engine.content import ListContent
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import score
from solver.engine.position import Position
from solver.engine.spelling import Spelling

try:
    from solver.engine.search.plans import best_plan, exact_plan
except ImportError:  # Release 1 has them here.
    from solver.engine.plans import best_plan, exact_plan


GUESSES = 6


def position(words, rows, hard):
    return Position(words, Board.parse(rows, 5, Spelling()), hard)


def lexicon(folder, *names):
    parts = (Path(f"solver/data/{name}.txt").read_text().split() for name in names)
    words = Lexicon(ListContent(*map(frozenset, parts)), Path(folder))
    best_plan(position(words, ["salet:00011"], hard=True))  # This loads the compiled code.
    return words


def guesses_taken(answer, pick):
    """A lost game counts as one guess more than the game has."""
    rows = ()
    while len(rows) < GUESSES and (guess := pick(rows)) != answer:
        rows += (f"{guess}:{''.join(map(str, score(guess, answer)))}",)
    return len(rows) + 1


def from_tarse(folder, hard):
    likely = lexicon(folder, "likely-answers", "accepted")

    @cache
    def pick(rows):
        return best_plan(position(likely, rows, hard)).word if rows else "tarse"

    taken = [guesses_taken(likely.words[answer], pick) for answer in likely.answers]
    return {"guesses": sum(taken), "lost": taken.count(GUESSES + 1)}


def picks(folder, planner, path):
    original = lexicon(folder, "original-answers", "original-guesses")
    seconds, proven, optimal = [], 0, 0
    for line in csv.DictReader(Path(path).read_text().splitlines()):
        start = time.process_time()
        asked = position(original, line["rows"].split(","), line["hard"] == "1")
        plan = planner(asked)
        seconds.append(time.process_time() - start)
        proven += plan.proven
        optimal += round(plan.expected_guesses * len(asked.remaining)) == int(line["optimal_total"])
    return {"seconds": seconds, "proven": proven, "optimal": optimal}


if __name__ == "__main__":
    folder, job, *positions = sys.argv[1:]
    if positions:
        print(json.dumps(picks(folder, exact_plan if job == "exact" else best_plan, *positions)))
    else:
        print(json.dumps(from_tarse(folder, hard=job == "hard")))
